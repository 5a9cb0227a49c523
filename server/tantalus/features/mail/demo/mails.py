"""Made-up mails, in the demo and in the tests."""

import itertools
from collections.abc import Iterable
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formatdate
from html import escape
from typing import Any

from tantalus.demo.stand_in import NOON
from tantalus.domain.clock import HOUR

Item = tuple[str, str, int, str, str]  # its title, link, percentage off, old price and new price
_numbers = itertools.count(1)


def mail(
    sender: str | None,
    subject: str | None,
    text: str | None = None,
    html: str | None = None,
    *,
    at: float = NOON - HOUR,
    charset: str = "utf-8",
    cte: str | None = None,
    **headers: str | None,
) -> bytes:
    """Further headers are written with underscores. None leaves a header out."""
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


def way_out(domain: str) -> str:
    """For the header List-Unsubscribe."""
    return f"<https://{domain}/u?t=1>, <mailto:stop@{domain}>"


def promotion(domain: str, name: str = "news", **options: Any) -> bytes:
    options.setdefault("List_Unsubscribe", way_out(domain))
    return mail(f"{name}@{domain}", "New this week", "Look.", **options)


def campaign_html(titles: Iterable[str], link: str, ends: str) -> str:
    """The titles are only in the pictures."""
    pictures = "".join(f'<td><img src="https://img.example/1.jpg" alt="{escape(each)}"></td>' for each in titles)
    return f'<table><tr>{pictures}</tr></table><a href="{link}?utm_medium=email">Shop now</a><p>{ends}</p>'


def items_html(items: Iterable[Item], ends: str) -> str:
    """The titles are only in the pictures."""
    rows = "".join(
        f"""<tr><td><a href="{link}?snr=1_5&amp;utm_source=mail">
        <img src="https://img.example/{number}.jpg" alt="{escape(title)}"></a></td>
        <td><span>-{off}%</span> <s>{old}</s>&nbsp;<b>{new}</b></td></tr>"""
        for number, (title, link, off, old, new) in enumerate(items)
    )
    return f"<table>{rows}</table><p>{ends}</p>"
