"""The token used over stdio. The bridge trades an admin token for a lesser one, so the daemon enforces its scope."""

import hashlib
from pathlib import Path

from filelock import FileLock

from tantalus.contract.client import CallError, read_token
from tantalus.contract.codec import from_json
from tantalus.contract.location import Location
from tantalus.v1.system_pb2 import CreateTokenRequest
from tantalus_bridge.errors import failure
from tantalus_bridge.selection import Scope


class OwnToken:
    def __init__(self, location: Location, source: Path, scope: Scope) -> None:
        self._location = location
        self._source = source
        self._scope = scope
        self._lesser: set[str] = set()

    def secret(self) -> str:
        """Needs the daemon to be up. Raises CallError."""
        given = read_token(self._source)
        if self._scope is Scope.ADMIN or given in self._lesser:
            return given
        kept = self._kept_path(given)
        try:
            kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(kept.with_name("bridge-token.lock")):
                kept.touch(0o600)
                return read_token(kept) or self._trade(given, kept)
        except OSError as error:
            raise failure(
                "not_configured",
                f"the bridge cannot keep its token at {kept}: {error.strerror}",
                "Ask the user to set TANTALUS_DATA_DIR to a folder that the bridge may write to.",
            ) from None

    def hint_for(self, code: str) -> str:
        """What the user can do about a refusal of this token."""
        if code not in ("unauthorized", "forbidden"):
            return ""
        kept = self._kept_path(read_token(self._source))
        if not kept.exists():
            return f"Ask the user to put a token that allows this in {self._source}; `tantalus token create` makes one."
        if code == "unauthorized":
            return f"The bridge's token was revoked. If the user wants it to have a new one, they delete {kept}."
        return "Ask the user to do this with the `tantalus` command, or to give tantalus-mcp a wider --scope."

    def _kept_path(self, given: str) -> Path:
        # Named after its source, so that a bridge that is given another token does not inherit it.
        source = hashlib.sha256(given.encode()).hexdigest()[:8]
        return self._location.data_dir / f"bridge-token-{self._scope}-{source}"

    def _trade(self, given: str, kept: Path) -> str:
        request = from_json(CreateTokenRequest, {"name": f"MCP bridge ({self._scope})", "scope": self._scope})
        try:
            with self._location.connect(given) as client:
                secret = client.create_token(request).secret
        except CallError as error:
            kept.unlink()
            if error.detail.code != "forbidden":
                raise
            self._lesser.add(given)
            return given
        kept.write_text(secret)
        return secret
