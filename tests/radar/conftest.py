import pytest

from tests.radar.scene import Scene


@pytest.fixture
def scene(world):
    return Scene(world)
