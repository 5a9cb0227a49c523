"""The ready-made watchers."""
