"""The environment variables. Everything else is a setting in the store.

Every command reads them, and a validation library would take longer to import than the command takes to run.
"""

import math
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Self
from urllib.parse import urlsplit

from platformdirs import user_data_path

PREFIX = "TANTALUS_"
LOOPBACK_HOSTS = frozenset({"localhost", "127.0.0.1", "::1"})
_ON, _OFF = ("1", "true", "t", "yes", "y", "on"), ("0", "false", "f", "no", "n", "off")


class BadEnvironmentError(ValueError):
    """A variable has a value that cannot be used; the text names it."""


def switch(typed: str) -> bool:
    if typed.strip().lower() not in (*_ON, *_OFF):
        raise ValueError("write 1 or 0")
    return typed.strip().lower() in _ON


def _path(typed: str) -> Path:
    return Path(typed).expanduser().absolute()


def _port(typed: str) -> int:
    if not typed.strip().isdecimal() or int(typed) > 65535:
        raise ValueError("write a port number from 0 to 65535")
    return int(typed)


def _seconds(typed: str) -> float:
    with suppress(ValueError):
        if 0 <= float(typed) < math.inf:
            return float(typed)
    raise ValueError("write a number of seconds, 0 or more")


def _hosts(typed: str) -> tuple[str, ...]:
    return tuple(typed.lower().replace(",", " ").split())


def _stand_ins(typed: str) -> dict[str, str]:
    pairs = (entry.strip().partition("=") for entry in typed.split(",") if entry.strip())
    stand_ins = {host.lower(): address for host, _, address in pairs}
    for address in map(urlsplit, stand_ins.values()):
        if address.scheme != "http" or address.hostname not in LOOPBACK_HOSTS or not address.port:
            raise ValueError("write each entry as host=http://127.0.0.1:port")
    return stand_ins


def _proxy(typed: str) -> str:
    """The error never quotes it, since it can hold a password."""
    address = typed.strip() if "://" in typed or not typed else f"http://{typed.strip()}"
    with suppress(ValueError):
        parts = urlsplit(address)
        if not address or (parts.scheme == "http" and parts.hostname and parts.port):
            return address
    raise ValueError("write it as http://host:port or http://user:password@host:port; SOCKS is not supported")


@dataclass(kw_only=True)
class Environment:
    data_dir: Path = field(default_factory=lambda: user_data_path("tantalus", appauthor=False))
    host: str = "127.0.0.1"
    port: int = 5197
    grpc_port: int = 5198
    allowed_hosts: tuple[str, ...] = ()
    notify_urls: str = field(default="", repr=False)
    scheduler: bool = True
    browser: bool = True
    offline: bool = False
    proxy: str = field(default="", repr=False)
    connect_to: dict[str, str] = field(default_factory=dict)
    host_gap_s: float | None = None
    token_file: Path | None = None
    given: frozenset[str] = frozenset()  # the fields that were set, if only to their defaults

    # The fields that have a variable, each with what reads its text.
    readers: ClassVar[Mapping[str, Callable[[str], Any]]] = {
        "data_dir": _path,
        "host": str,
        "port": _port,
        "grpc_port": _port,
        "allowed_hosts": _hosts,
        "notify_urls": str,
        "scheduler": switch,
        "browser": switch,
        "offline": switch,
        "proxy": _proxy,
        "connect_to": _stand_ins,
        "host_gap_s": _seconds,
        "token_file": _path,
    }
    reads_env_file: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if self.host_gap_s is not None and self.host_gap_s < 1 and not (self.connect_to or self.offline):
            raise BadEnvironmentError(f"{PREFIX}HOST_GAP_S below 1 is only for stand-ins; real shops need a longer gap")

    @classmethod
    def load(cls) -> Self:
        sources = (_env_file() if cls.reads_env_file else {}, os.environ)
        found = {name.upper(): value for source in sources for name, value in source.items() if value}
        return cls.of(**{name: found[key] for name in cls.readers if (key := PREFIX + name.upper()) in found})

    @classmethod
    def of(cls, **values: Any) -> Self:
        """Text is read as a variable's is."""
        problems = []
        for name, value in values.items():
            try:
                values[name] = cls.readers[name](value) if isinstance(value, str) else value
            except ValueError as error:
                problems.append(f"{PREFIX}{name.upper()}: {error}")
        if problems:
            raise BadEnvironmentError("; ".join(problems))
        return cls(**values, given=frozenset(values))

    @property
    def store_path(self) -> Path:
        return self.data_dir / "tantalus.db"

    @property
    def backups_path(self) -> Path:
        return self.data_dir / "backups"

    @property
    def admin_token_path(self) -> Path:
        return self.data_dir / "mcp-token"

    @property
    def url_path(self) -> Path:
        """Where a running daemon leaves its HTTP address."""
        return self.data_dir / "url"

    @property
    def grpc_address_path(self) -> Path:
        """Where a running daemon leaves its gRPC address."""
        return self.data_dir / "grpc-address"

    def local_address(self, port: int) -> str:
        """How a program on this machine reaches one of the daemon's ports."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def variables() -> dict[str, str]:
    """The process's variables over those in .env, for names that Environment does not list, such as secrets."""
    return {name: value for name, value in {**_env_file(), **os.environ}.items() if value}


def _env_file() -> Mapping[str, str | None]:
    if not Path(".env").exists():
        return {}
    from dotenv import dotenv_values

    return dotenv_values(".env", encoding="utf-8-sig")
