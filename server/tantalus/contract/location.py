"""Where the bridge finds its daemon: through a data folder on this machine, or at TANTALUS_URL."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import urlsplit

from tantalus.contract.client import Client, local_grpc_address
from tantalus.environment import LOOPBACK_HOSTS, PREFIX, BadEnvironmentError, Environment, switch

__all__ = ["LOOPBACK_HOSTS", "BadEnvironmentError", "Location"]


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0):
        raise ValueError("write it like http://127.0.0.1:5197")
    return url


@dataclass(kw_only=True)
class Location(Environment):
    url: str = ""
    bridge_autostart: bool = True

    readers: ClassVar[Mapping[str, Callable[[str], Any]]] = {
        **Environment.readers,
        "url": _web_address,
        "bridge_autostart": switch,
    }
    # Assistants start the bridge in whatever project is open, and a stranger's .env must not say where tokens go.
    reads_env_file: ClassVar[bool] = False

    def __post_init__(self) -> None:
        super().__post_init__()
        # The family hub names the data folder only through the token in it.
        if self.token_file and "data_dir" not in self.given and self.token_file.name == self.admin_token_path.name:
            self.data_dir = self.token_file.parent
            self.given |= {"data_dir"}
        if self.offline and self.url and urlsplit(self.url).hostname not in LOOPBACK_HOSTS:
            raise BadEnvironmentError(f"{PREFIX}URL names another machine, and {PREFIX}OFFLINE is set")

    @property
    def is_local(self) -> bool:
        """Whether the daemon is the one of the data folder. A container's published port is on loopback, and is not."""
        if not self.url:
            return True
        parts = urlsplit(self.url)
        means_the_folder = self.token_file is None or "data_dir" in self.given
        return parts.scheme == "http" and parts.hostname in LOOPBACK_HOSTS and means_the_folder

    @property
    def token_path(self) -> Path | None:
        """This machine's admin token is never sent to another daemon unasked."""
        return self.token_file or (self.admin_token_path if self.is_local else None)

    @property
    def may_start_daemon(self) -> bool:
        # A new store would know no token but the one that it writes itself.
        would_know_token = self.token_path == self.admin_token_path or self.admin_token_path.exists()
        return self.bridge_autostart and self.is_local and would_know_token

    @property
    def daemon_variables(self) -> dict[str, str]:
        """What makes a daemon start at this location."""
        port = None if "port" in self.given else urlsplit(self.url).port
        return {f"{PREFIX}DATA_DIR": str(self.data_dir)} | ({f"{PREFIX}PORT": str(port)} if port else {})

    @property
    def grpc_address(self) -> str:
        if self.is_local:
            return local_grpc_address(self)
        host = urlsplit(self.url).hostname or ""
        return f"[{host}]:{self.grpc_port}" if ":" in host else f"{host}:{self.grpc_port}"

    def connect(self, token: str = "") -> Client:
        return Client(self.grpc_address, token, tls=urlsplit(self.url).scheme == "https")
