import pytest

from tests.mail.scene import connect
from tests.support.imap import Owner, Relay, pymap


@pytest.fixture(scope="session")
def imap_port():
    with pymap() as port:
        yield port


@pytest.fixture
def owner(imap_port):
    owner = Owner(imap_port)
    with owner.client:
        owner.empty()
        yield owner


@pytest.fixture
async def relay(world, owner):
    """The daemon has an account on the server, and reaches it through this."""
    async with Relay(owner.port) as relay:
        await connect(world, relay.settings)
        yield relay
