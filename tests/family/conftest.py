import pytest

from tests.support.hub import StandInHub
from tests.support.world import World


@pytest.fixture
async def home(tmp_path, web):
    """A daemon with one channel of its own and a family hub, which is `home.hub`."""
    async with StandInHub(tmp_path / "data", lambda: world.now) as hub:
        world = World(tmp_path / "data", web, variables=hub.variables)
        world.hub = hub
        async with world:
            yield world
