from tests.mail.mails import QUEST, campaign, imported, promotion, wishlist


async def with_mail(world, ids):
    await imported(world, wishlist(QUEST), campaign("Otro Juego"), *(promotion("shoes.example") for _ in range(3)))
    return {}
