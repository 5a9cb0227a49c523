"""Recording events, wording them and delivering them."""
