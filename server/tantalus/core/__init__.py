"""What features share: watchers, targets and their checks, settings, access and scheduling."""
