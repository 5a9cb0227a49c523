"""What is derived from the protos: the tool catalogue, the JSON codec and the Python client."""
