"""Tantalus among the family's apps: the hub's notifications, bus, budgets and purchases, and the calendar."""
