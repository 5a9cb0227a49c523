"""Deals from the mail that stores send, and a report of who fills the mailbox."""
