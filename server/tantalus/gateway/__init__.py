"""The HTTP door: Connect and the family hub's routes."""
