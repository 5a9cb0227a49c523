"""Marketplaces: what each one is, how it is asked, and how its answers become listings."""
