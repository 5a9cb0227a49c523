"""The demo's made-up mails in the layouts that Steam and GOG are believed to use, and calls that tests share."""

import base64

from tantalus.features.mail.demo.mails import campaign_html, items_html, mail

HOUR, DAY = 3600, 86400
STEAM, GOG = "Steam <noreply@steampowered.com>", "GOG.com <newsletter@news.gog.com>"
QUEST = ("Demo Quest", 100001, 40, "19,99€", "11,99€")
OTRO = ("Otro Juego", 100002, 50, "24,99€", "12,49€")
ENDS = "La oferta finaliza el 8 MAR 7:00pm CET."


def app_link(title, app_id):
    return f"https://store.steampowered.com/app/{app_id}/{title.replace(':', '').replace(' ', '_')}/"


def wishlist_subject(items):
    first, others = items[0][0], len(items) - 1
    if others:
        return f"{first} y otros {others} artículos de tu lista de deseados de Steam están en oferta"
    return f"¡{first}, de tu lista de deseados de Steam, está en oferta!"


def wishlist_text(items, ends=ENDS):
    blocks = (f"{title}\n-{off}%\n{old} {new}\n{app_link(title, app)}?snr=1_5" for title, app, off, old, new in items)
    return "\n\n".join(["Hola:", *blocks, ends, "https://store.steampowered.com/account/emailoptout?token=1"])


def wishlist_html(items, ends=ENDS):
    linked = [(title, app_link(title, app), *sale) for title, app, *sale in items]
    return f"""<html><head><title>Steam</title><style>td {{ width: -100% }}</style></head><body>
        <a href="https://store.steampowered.com/"><img alt="Steam" src="https://cdn.steam.example/logo.png"></a>
        <p>Hola:</p>{items_html(linked, ends)}
        <a href="https://store.steampowered.com/account/emailoptout?token=1">Darse de baja</a></body></html>"""


def wishlist(*items, ends=ENDS, **options):
    return mail(STEAM, wishlist_subject(items), wishlist_text(items, ends), wishlist_html(items, ends), **options)


def campaign(*titles, subject="Weekend deals: up to -75%", sender=GOG, **options):
    ends = "The offer ends on March 8th , 2027 , at 1 PM UTC"
    html = '<img alt="GOG logo">' + campaign_html(titles, "https://www.gog.com/promo/weekend", ends)
    return mail(sender, subject, html=html, **options)


def mbox(*mails):
    escaped = (each.replace(b"\r\n", b"\n").replace(b"\nFrom ", b"\n>From ") for each in mails)
    return b"".join(b"From MAILER-DAEMON Mon Mar  1 11:00:00 2027\n" + each + b"\n" for each in escaped)


async def imported(world, *mails):
    saved = [{"name": "a mail", "content": base64.b64encode(each).decode()} for each in mails]
    return (await world.rpc("MailService/ImportMail", mails=saved))["result"]


async def deals(world, **filters):
    return (await world.call("mail_deals", **filters))["deals"]


async def titles(world, **filters):
    return sorted(deal["title"] for deal in await deals(world, **filters))


async def scan(world, **arguments):
    return (await world.call("mail_deals_scan", **arguments))["result"]


async def configure(world, **values):
    """Settings under `mail.`, with two underscores for a dot."""
    named = {f"mail.{name.replace('__', '.')}": str(value) for name, value in values.items()}
    return await world.call("settings_set", values=named)
