"""The RPC handlers. Protobuf types stop here."""
