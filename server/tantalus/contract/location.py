"""Where the bridge finds its daemon: through a data folder on this machine, or at TANTALUS_URL."""

from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from pydantic import field_validator, model_validator
from pydantic_settings import SettingsConfigDict

from tantalus.contract.client import Client, local_grpc_address
from tantalus.environment import LOOPBACK_HOSTS, PREFIX, BadEnvironmentError, Environment

__all__ = ["LOOPBACK_HOSTS", "BadEnvironmentError", "Location"]


class Location(Environment):
    # Assistants start the bridge in whatever project is open, and a stranger's .env must not say where tokens go.
    model_config = SettingsConfigDict(env_file=None)

    url: str = ""
    bridge_autostart: bool = True

    @field_validator("url")
    @classmethod
    def _is_web_address(cls, url: str) -> str:
        parts = urlsplit(url)
        if url and (parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0):
            raise ValueError("write it like http://127.0.0.1:5197")
        return url

    @model_validator(mode="after")
    def _settle(self) -> Self:
        if self.token_file:
            self.token_file = self.token_file.expanduser().absolute()
            # The family hub names the data folder only through the token in it.
            if "data_dir" not in self.model_fields_set and self.token_file.name == self.admin_token_path.name:
                self.data_dir = self.token_file.parent
        if self.offline and self.url and urlsplit(self.url).hostname not in LOOPBACK_HOSTS:
            raise ValueError(f"{PREFIX}URL names another machine, and {PREFIX}OFFLINE is set")
        return self

    @property
    def is_local(self) -> bool:
        """Whether the daemon is the one of the data folder. A container's published port is on loopback, and is not."""
        if not self.url:
            return True
        parts = urlsplit(self.url)
        means_the_folder = self.token_file is None or "data_dir" in self.model_fields_set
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
        port = None if "port" in self.model_fields_set else urlsplit(self.url).port
        return {f"{PREFIX}DATA_DIR": str(self.data_dir)} | ({f"{PREFIX}PORT": str(port)} if port else {})

    @property
    def grpc_address(self) -> str:
        if self.is_local:
            return local_grpc_address(self)
        host = urlsplit(self.url).hostname or ""
        return f"[{host}]:{self.grpc_port}" if ":" in host else f"{host}:{self.grpc_port}"

    def connect(self, token: str = "") -> Client:
        return Client(self.grpc_address, token, tls=urlsplit(self.url).scheme == "https")
