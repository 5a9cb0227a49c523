"""What a subject says: that the mail is a sale, a receipt, or about the wishlist kept at the store."""

import re
import unicodedata

from tantalus.domain.text import words


def _any_of(phrases: str) -> re.Pattern[str]:
    """For text that is folded, with one space between words."""
    return re.compile(rf"\b(?:{'|'.join(each.strip() for each in phrases.split(','))})\b")


_SALE = _any_of(
    """ofertas?, rebajas?, rebajad[oa]s?, descuentos?, dto, saldos, promos?, liquidacion, outlet, 2x1, 3x2, cupon,
    cupones, gratis, ahorra, bajada, flash, black friday, sales, deals?, off, coupons?, free, price drops?,
    discount(?:s|ed)?"""
)
_NO_SALE = _any_of(
    """(?:gastos de )?envios? (?:gratis|gratuitos?), free (?:shipping|delivery), drm free, free to play,
    (?:spin|kicks?|kicking|shows?) off, the flash, (?:tu|your) (?:proxim[oa]|primera?|next|first) \\w+"""
)
_TRANSACTION = _any_of(
    """pedido, factura, tu compra, recibo, contrasena, verificacion, verifica, codigo de(?! descuento), seguridad,
    tu cuenta, bienvenid[oa], envio, enviado, entregado, reembolso, suscripcion, inicio de sesion,
    your (?:\\w+ )?(?:\\w+ )?(?:order|purchase|account), order (?:confirm\\w+|number|\\d+), receipt, invoice, password,
    security, welcome to, shipping, shipped, delivered, refund, subscription, verify, verification, sign in"""
)
# In Spanish, "sale" is "comes out".
_SPANISH = _any_of(
    "el, la, los, las, del?, en, ya, hoy, manana, que, una?, est[ae], pronto, por, para, cuando, nuev[oa]"
)
_ENGLISH_SALE = _any_of("(?:on|summer|winter|spring|autumn|fall|holiday|halloween|weekend|publisher|big|mega) sale")
_WISHLIST = re.compile(
    r"\b(?:(?:de|en) tu (?:lista de dese(?:ad)?os|wishlist)|(?:from|on|in) your (?:[\w.]+ ){0,3}wish ?list)",
    re.IGNORECASE,
)
_AND_OTHERS = re.compile(
    r"(?:, \d+)? y (?:otros?|\d+)(?: \d+)?(?: (?:art[ií]culos?|juegos?|productos?))?(?: m[aá]s)?$"
    r"|,? and (?:\d+ )?(?:other|more)(?: (?:items?|games?))?$",
    re.IGNORECASE,
)
_NO_TITLE = re.compile(
    r"(?:^|\b(?:\d+|an?|one|some|several|un|unos|algunos|varios|hay) )"
    r"(?:items?|games?|titles?|books?|something|algo|articulos?|juegos?|libros?|productos?|titulos?)$"
    r"|\b(?:anything|everything|what s|put it|put them)$"
)
_REPLY = re.compile(r"^(?:(?:re|fwd?|rv) ?: *)+", re.IGNORECASE)
_EMOJI_PARTS = "\ufe0e\ufe0f\u20e3"


def _folded(text: str) -> str:
    return " ".join(words(text))


def without_emoji(text: str) -> str:
    kept = (each for each in text if unicodedata.category(each) not in ("So", "Sk") and each not in _EMOJI_PARTS)
    return " ".join("".join(kept).split())


def cleaned(subject: str) -> str:
    return _REPLY.sub("", without_emoji(subject))


def has_sale_word(subject: str) -> bool:
    text = _NO_SALE.sub("", _folded(subject))
    is_english_sale = _ENGLISH_SALE.search(text) or ("sale" in text.split() and not _SPANISH.search(text))
    return bool(_SALE.search(text) or is_english_sale)


def is_transactional(subject: str) -> bool:
    return bool(_TRANSACTION.search(_NO_SALE.sub("", _folded(subject))))


def is_about_wishlist(text: str) -> bool:
    return bool(_WISHLIST.search(text))


def wishlist_title(subject: str) -> str:
    """The title that a wishlist mail's subject names, if it names one."""
    lead = _WISHLIST.split(cleaned(subject))[0].strip(" ¡,")
    title = _AND_OTHERS.sub("", lead).strip(" ,")
    opening, colon, rest = title.partition(": ")
    if colon and _SALE.fullmatch(_folded(opening)):
        title = rest
    is_wording = _NO_TITLE.search(_folded(title)) or _SALE.fullmatch(_folded(title)) or title.endswith(":")
    return "" if is_wording else title


def without_the_title(subject: str) -> str:
    """A wishlist mail's subject without the title, whose words mean nothing: "Security Breach", "Free Fire"."""
    return cleaned(subject).replace(wishlist_title(subject), "", 1)
