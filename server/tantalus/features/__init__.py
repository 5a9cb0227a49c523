"""Features. Each is a folder, and none imports another."""
