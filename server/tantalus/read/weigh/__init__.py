"""Sources weighed against each other, one question in each module."""
