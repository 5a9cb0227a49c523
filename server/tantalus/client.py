"""The Python client. This module and `tantalus.v1` are public; every other module is internal and may change."""

from tantalus.contract.client import CallError, Client, NoAnswerError

__all__ = ["CallError", "Client", "NoAnswerError"]
