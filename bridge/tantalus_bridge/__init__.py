"""The MCP bridge: MCP in, gRPC out. It never opens the store."""

import os

# gRPC reads these as it is imported. The bridge explains its own errors, and starts the daemon as a subprocess.
os.environ.setdefault("GRPC_VERBOSITY", "NONE")
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")
