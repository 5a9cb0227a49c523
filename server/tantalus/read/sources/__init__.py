"""Markup and data that any shop may publish, each read into claims."""
