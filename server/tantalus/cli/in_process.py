"""RPCs on a daemon that this very command runs."""

from typing import TYPE_CHECKING, Any

from google.protobuf.message import Message

from tantalus.contract.descriptors import rpcs

if TYPE_CHECKING:
    from tantalus.daemon import Daemon


async def call_as_owner(daemon: "Daemon", request: Message) -> Any:
    """Calls the RPC that takes this kind of request, and returns its response."""
    rpc = next(rpc for rpc in rpcs() if isinstance(request, rpc.request))
    secret = daemon.parts.environment.admin_token_path.read_text("utf-8-sig", errors="replace").strip()
    return await daemon.dispatcher.call(rpc, request, secret)
