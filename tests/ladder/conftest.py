import pytest

from tantalus.fetch.browser import fetcher
from tests.support.world import World


@pytest.fixture
async def browsing(tmp_path, web, monkeypatch):
    """A world with a real Chromium, and no display."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(fetcher, "READY_WITHIN_S", 0)
    async with World(tmp_path / "data", web, browser=True) as running:
        yield running
