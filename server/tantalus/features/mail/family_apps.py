"""A guess at which of the family's other apps reads a sender's mail, from its domain or the name before the @."""

import re
from typing import NamedTuple

from tantalus.domain.urls import is_within

TANTALUS = "Tantalus"


class _Reader(NamedTuple):
    domains: list[str]
    name_words: re.Pattern[str]


def _reader(domains: str, name_words: str) -> _Reader:
    return _Reader(domains.split(), re.compile("|".join(name_words.split())))


_READERS = {
    "Ledger": _reader(
        """paypal.com paypal.es stripe.com revolut.com wise.com n26.com bbva.es bbva.com santander.es bancosantander.es
        caixabank.es ing.es openbank.es bankinter.com sabadell.com bizum.es netflix.com spotify.com disneyplus.com
        hbomax.com max.com github.com dropbox.com adobe.com notion.so canva.com figma.com cloudflare.com supabase.com
        squarespace.com whois.com digimobil.es repsol.com okx.com""",
        "factura invoice receipt billing payment pagos recibo",
    ),
    "Phileas": _reader(
        """ups.com dhl.com dhl.de correos.es correosexpress.com inpost.es seur.com gls-spain.es gls-group.eu
        gls-group.com mrw.es nacex.es cttexpress.com paack.co zeleris.com cainiao.com dpd.com dpd.es fedex.com tnt.com
        postnl.nl temu.com temuemail.com aliexpress.com pccomponentes.com wallapop.com vinted.es ebay.com ebay.es
        miravia.es""",
        "tracking shipping shipment envio delivery pedido orders order-update seguimiento",
    ),
    "Kafka": _reader(
        """gob.es seg-social.es dgt.es mapfre.es lineadirecta.com iberdrola.es endesa.com naturgy.es holaluz.com
        movistar.es vodafone.es orange.es masmovil.es unir.net""",
        "notificaciones sede tramites gestiones",
    ),
    "JobHunter": _reader(
        """infojobs.net tecnoempleo.com indeed.com glassdoor.com jobs2web.com workablemail.com lever.co greenhouse.io
        ashbyhq.com remotehunter.com welcometothejungle.com getmanfred.com""",
        "jobs job-alert jobalert careers talent recruit hiring",
    ),
}


def apps_reading(sender: str) -> list[str]:
    name, _, host = sender.rpartition("@")
    return [
        app for app, reader in _READERS.items() if is_within(host, reader.domains) or reader.name_words.search(name)
    ]
