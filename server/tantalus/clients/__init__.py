"""Outside services that the owner configures."""
