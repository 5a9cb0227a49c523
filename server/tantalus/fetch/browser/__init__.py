"""An unmodified Chromium, behind the egress guard."""
