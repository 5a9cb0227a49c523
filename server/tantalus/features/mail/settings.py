"""The feature's settings."""

from collections.abc import Mapping

from tantalus.domain.settings import (
    Definition,
    Normalise,
    Settings,
    host_name,
    one_of,
    single_line,
    switch,
    whole_number,
)
from tantalus.features.mail.library import Library, LibraryFile
from tantalus.features.mail.shops import domain_list, store_list, title_list


def _mail_source(value: str) -> str:
    return one_of("auto", "hub", "imap")("imap" if value.lower() == "faustus" else value)


def _of_mail_account(default: str, normalise: Normalise) -> Definition:
    return Definition(default, normalise, admin_only=True, clears=("IMAP_PASSWORD",), is_private=True)


SETTINGS = {
    "mail.source": Definition("auto", _mail_source, admin_only=True),
    "mail.imap.host": _of_mail_account("", host_name),
    "mail.imap.port": _of_mail_account("", whole_number(1, 65535)),
    "mail.imap.security": _of_mail_account("tls", one_of("tls", "starttls", "none")),
    "mail.imap.user": _of_mail_account("", single_line),
    "mail.imap.folder": Definition(admin_only=True, is_private=True),
    "mail.deals.enabled": Definition("1", switch),
    "mail.deals.interval_min": Definition("180", whole_number(15, 1440)),
    "mail.deals.history_days": Definition("30", whole_number(1, 365)),
    "mail.deals.ttl_days": Definition("7", whole_number(1, 60)),
    "mail.deals.stores": Definition("", store_list),
    "mail.deals.domains": Definition("", domain_list),
    "mail.deals.gamerhoard_file": Definition(admin_only=True),
    "mail.deals.wishlist": Definition("", title_list),
    "mail.noise.days": Definition("30", whole_number(1, 365)),
}
SECRETS = {
    "IMAP_PASSWORD": Definition(),
}


def is_set_up(settings: Settings, variables: Mapping[str, str]) -> bool:
    """Whether anything about mail differs from a fresh installation."""
    return bool(settings.values.keys() & SETTINGS.keys()) or LibraryFile(variables).read("") != Library()
