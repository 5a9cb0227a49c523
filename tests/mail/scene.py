from tantalus.features.mail.demo.mails import promotion
from tests.mail.mails import QUEST, campaign, imported, wishlist
from tests.support.imap import PASSWORD


async def with_mail(world, ids):
    await imported(world, wishlist(QUEST), campaign("Otro Juego"), *(promotion("shoes.example") for _ in range(3)))
    return {}


async def connect(world, settings, password=PASSWORD):
    await world.call("settings_set", values=settings)
    await world.call("secret_set", name="IMAP_PASSWORD", value=password)
