"""Reading: bytes in, offers out. No I/O."""
