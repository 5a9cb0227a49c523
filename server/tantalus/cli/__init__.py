"""The command line."""

import gc

# Importing, like most of the daemon's work, makes thousands of objects and no cycles, so collecting finds nothing.
gc.set_threshold(50_000)
