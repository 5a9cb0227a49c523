"""What the daemon does for the phone app."""
