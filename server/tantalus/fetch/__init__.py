"""Fetching as a good guest: the egress guard, robots.txt and per-host pacing."""
