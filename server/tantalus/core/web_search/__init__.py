"""Searches the web and the news on several engines at once."""
