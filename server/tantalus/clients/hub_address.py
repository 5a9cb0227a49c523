"""Where the family hub is, if this installation has one."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from tantalus.domain.errors import StartupError
from tantalus.domain.settings import endpoint

DEFAULT_URL = "http://127.0.0.1:8810"
# In the data folder. It names the folder that the hub's manifest was written to.
MANIFEST_POINTER = "hub-manifest-folder"


def hub_address(variables: Mapping[str, str], data_dir: Path) -> str:
    """Empty without a manifest or a variable: no hub could know our token then, so none is looked for."""
    if named := variables.get("HOARD_HUB_URL"):
        try:
            return endpoint(named.strip())
        except ValueError:
            raise StartupError("HOARD_HUB_URL is not a web address", hint=f"Write it like {DEFAULT_URL}.") from None
    folders = []
    if hub_data := variables.get("HOARD_HUB_DATA_DIR"):
        folders.append(Path(hub_data))
    if hub_folder := variables.get("HOARD_LINK_DIR"):
        folders.append(Path(hub_folder, "data"))
    with suppress(OSError, ValueError):
        folders.append(Path((data_dir / MANIFEST_POINTER).read_text("utf-8")).parent / "HoardLink" / "data")
    for folder in folders:
        with suppress(OSError, ValueError):
            return endpoint((folder / "url").read_text("utf-8-sig").strip())
    return DEFAULT_URL if folders else ""
