"""Tantalus tells a household when something they want can be bought at a fair price."""

import os

__version__ = "0.1.0"

# gRPC reads this as it is imported. Its fork handlers race with the subprocesses that the daemon starts.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
