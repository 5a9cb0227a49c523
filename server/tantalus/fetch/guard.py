"""The egress guard, and offline mode."""

import ipaddress
import os
import socket
import sys
from functools import cache
from typing import Any

from aiohttp import AddrInfoType

from tantalus.domain.urls import is_public_address


class PrivateAddressError(OSError):
    """Raised instead of connecting to an address that is not public."""


class OfflineError(socket.gaierror):
    """Raised instead of looking up a name or leaving the machine while offline.

    A gaierror, because that is what libraries catch where a look-up is optional, as smtplib's of its own name is.
    """


def public_socket(address_info: AddrInfoType) -> socket.socket:
    """A socket factory. It sees the very address that is connected to, so DNS cannot slip another past it."""
    family, kind, protocol, _, address = address_info
    if not is_public_address(str(address[0])):
        # One text for all: happy eyeballs keeps the error's type only if every address fails with the same words.
        raise PrivateAddressError("the address is not public")
    return socket.socket(family, kind, protocol)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def refuse_leaving_the_machine(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook: it sees what every library does with sockets, Apprise's hundred services included."""
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = os.fsdecode(arguments[0] or "localhost")
        if not is_loopback(host) and not _is_address(host):
            raise OfflineError(f"{host} is not looked up, because TANTALUS_OFFLINE is set")
    elif event == "socket.gethostbyaddr" and not is_loopback(host := os.fsdecode(arguments[0])):
        raise OfflineError(f"{host} is not looked up, because TANTALUS_OFFLINE is set")
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = str(arguments[1][0])
        if not is_loopback(host):
            raise OfflineError(f"{host} is not contacted, because TANTALUS_OFFLINE is set")


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


@cache
def stay_on_this_machine() -> None:
    """Makes this process offline for the rest of its life."""
    os.environ["no_proxy"] = os.environ["NO_PROXY"] = "*"  # a proxy on loopback would be a way out
    sys.addaudithook(refuse_leaving_the_machine)
