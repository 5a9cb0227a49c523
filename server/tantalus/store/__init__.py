"""The SQLite store: a module per noun, each with its table and its queries."""
