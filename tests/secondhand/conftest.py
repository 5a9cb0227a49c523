import pytest

from tantalus.features.secondhand.demo.markets import Wallapop
from tests.secondhand.bikes import old_bikes


@pytest.fixture
def market(web):
    return Wallapop(web, old_bikes(1))
