"""Made-up mails, in the layouts that the stores are believed to use."""

import base64
import itertools
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate
from html import escape

from tests.support.world import NOON

HOUR, DAY = 3600, 86400
STEAM, GOG = "Steam <noreply@steampowered.com>", "GOG.com <newsletter@news.gog.com>"
QUEST = ("Demo Quest", 100001, 40, "19,99€", "11,99€")
OTRO = ("Otro Juego", 100002, 50, "24,99€", "12,49€")
ENDS = "La oferta finaliza el 8 MAR 7:00pm CET."
_numbers = itertools.count(1)


def mail(sender, subject, text=None, html=None, *, at=NOON - HOUR, charset="utf-8", cte=None, **headers):
    """Further headers are written with underscores."""
    message = EmailMessage(SMTP)
    usual = {"From": sender, "To": "home@mail.example", "Subject": subject, "Date": formatdate(at)}
    usual["Message-ID"] = f"<{next(_numbers)}@mailer.example>"
    for name, value in (usual | {name.replace("_", "-"): value for name, value in headers.items()}).items():
        if value is not None:
            message[name] = value
    if text is not None:
        message.set_content(text, charset=charset, cte=cte)
    if html is not None:
        (message.set_content if text is None else message.add_alternative)(html, "html", charset=charset, cte=cte)
    return message.as_bytes()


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
    """The titles are only in the pictures."""
    rows = "".join(
        f"""<tr><td><a href="{app_link(title, app)}?snr=1_5&amp;utm_source=mail">
        <img src="https://cdn.steam.example/{app}.jpg" alt="{escape(title)}"></a></td>
        <td><span>-{off}%</span> <s>{old}</s>&nbsp;<b>{new}</b></td></tr>"""
        for title, app, off, old, new in items
    )
    return f"""<html><head><title>Steam</title><style>td {{ width: -100% }}</style></head><body>
        <a href="https://store.steampowered.com/"><img alt="Steam" src="https://cdn.steam.example/logo.png"></a>
        <p>Hola:</p><table>{rows}</table><p>{ends}</p>
        <a href="https://store.steampowered.com/account/emailoptout?token=1">Darse de baja</a></body></html>"""


def wishlist(*items, ends=ENDS, **options):
    return mail(STEAM, wishlist_subject(items), wishlist_text(items, ends), wishlist_html(items, ends), **options)


def campaign(*titles, subject="Weekend deals: up to -75%", sender=GOG, **options):
    pictures = "".join(f'<td><img src="https://images.gog.example/1.jpg" alt="{escape(each)}"></td>' for each in titles)
    html = f"""<img alt="GOG logo"><table><tr>{pictures}</tr></table>
        <a href="https://www.gog.com/promo/weekend?utm_medium=email">Shop now</a>
        <p>The offer ends on March 8th , 2027 , at 1 PM UTC</p>"""
    return mail(sender, subject, html=html, **options)


def promotion(domain, name="news", **options):
    leave = f"<https://{domain}/u?t=1>, <mailto:stop@{domain}>"
    return mail(f"{name}@{domain}", "New this week", "Look.", **{"List_Unsubscribe": leave} | options)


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
