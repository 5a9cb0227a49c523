"""Amazon in every country. A price is not stock, and the seller is often someone else."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from lxml import etree

from tantalus.domain.money import Money
from tantalus.domain.offers import Availability, Evidence, Offer, Reading, StockBasis
from tantalus.read.claims import above, evidenced
from tantalus.read.document import attribute, first, select, text_in
from tantalus.read.listing import listing_reading
from tantalus.read.loose_json import decode_after, objects, text_of
from tantalus.read.product import product_reading, read_product
from tantalus.read.shown.sayings import state_of
from tantalus.read.shown.view import Element
from tantalus.read.sites import Site
from tantalus.read.survey import Survey
from tantalus.read.weigh.terms import with_dates
from tantalus.text.dates import parse_date
from tantalus.text.prices import parse_price
from tantalus.text.wordings import PRICE

METHOD = "amazon"
_PRICE_BLOCKS = (
    *("corePriceDisplay_desktop_feature_div", "corePrice_feature_div", "corePrice_desktop", "apex_desktop"),
    *(
        "priceblock_dealprice",
        "priceblock_saleprice",
        "priceblock_ourprice",
        "price_inside_buybox",
        "newBuyBoxPrice",
        "price",
    ),
)
_SPONSORED = re.compile(
    r"^(?:Anuncio patrocinado|Sponsored Ad|Gesponserte Anzeige|Annuncio sponsorizzato|Publicité sponsorisée)\s*[:–-]\s*"
)
# Neither its second-hand arm nor a third party that borrows its name.
_ITSELF = re.compile(
    r"Amazon(?:\.[a-z.]{2,7})?(?:,? (?:[A-Z]{2,3}|Services|Export|Sales|Media|Digital|Retail|Global|Store|Japan|Europe"
    r"|México|Germany|Estados Unidos|Inc|S\.?[àa]\.? ?r\.?l))*\.?"
)
# The label of a price. "Prime" alone is about delivery.
_MEMBERS_ONLY = re.compile(
    r"^\W*(?:(?:precio|prix|prezzo|oferta|offre|offerta) )?(?:ex[ck]lusi|esclusi)\w+ (?:\w+ ){0,2}prime\b"
    r"|^\W*prime[ -](?:ex[ck]lusi\w+|(?:member )?price|preis)",
    re.IGNORECASE,
)
_BESIDE_TITLE = etree.XPath(".//text()[not(ancestor::h2)]", smart_strings=False)
_WISHLIST_PARTS = ("g-items", "g-items-grid", "profile-list-name", "endOfListMarker")
_ASIN_OF_A_WISH = re.compile(r"ASIN:([A-Z0-9]{10})")
_NO_TOKEN = re.compile(r"paginationToken=(?:&|$)")
_ASIN_IN_PATH = re.compile(r"/(?:dp|gp/product|gp/aw/d)/([A-Z0-9]{10})")


class _Page:
    def __init__(self, survey: Survey) -> None:
        self.document = survey.document

    def __getitem__(self, name: str) -> Element | None:
        return self.document.by_id(name)

    def money(self, text: str) -> Money | None:
        return parse_price(text, self.document.url)

    def shown_price(self, price: Element | None) -> Money | None:
        """The copy for screen readers can be blank, so the parts that are drawn come first."""
        whole = re.sub(r"\D", "", text_in(first(price, ".a-price-whole")))
        if whole:
            cents = text_in(first(price, ".a-price-fraction"))
            return self.money(f"{text_in(first(price, '.a-price-symbol'))} {whole}{'.' * bool(cents)}{cents}")
        return self.money(text_in(first(price, ".a-offscreen")) or text_in(price))


def _read(survey: Survey) -> Reading | None:
    page = _Page(survey)
    if page["productTitle"] is not None:
        return _with_shown_price(_product(page), survey)
    if asin := _ASIN_IN_PATH.search(page.document.url):
        return _other_layout(survey, asin[1])
    if any(page[name] is not None for name in _WISHLIST_PARTS) or _is_further_wishes(page):
        return _wishlist(page)
    cards = select(page.document.root, 'div[data-component-type="s-search-result"]')
    offers = [_tile(page, card) for card in cards if len(card.get("data-asin", "")) == 10]
    return listing_reading(page.document.title, offers) if offers else None


def _with_shown_price(reading: Reading, survey: Survey) -> Reading:
    """What can be bought has a price, so where no known block holds it the general rules look for it."""
    offer = reading.offers[0]
    if offer.price or not offer.buy_button or not (shown := read_product(survey).offers[0]).price:
        return reading
    evidence = (*(each for each in shown.evidence if each.subject == "price"), *offer.evidence)
    found = replace(
        offer,
        price=shown.price,
        currency=shown.currency,
        evidence=evidence,
        guessed=("price",),
        price_place=shown.price_place,
    )
    return product_reading(reading.title, found, (), [found if each == offer else each for each in reading.variants])


def _other_layout(survey: Survey, asin: str) -> Reading | None:
    """Music, video and some books have pages of their own design."""
    reading = read_product(survey)
    offer = reading.offers[0]
    return replace(reading, offers=(replace(offer, sku=asin),)) if offer.price else None


def _tile(page: _Page, card: Element) -> Offer:
    """Cards prove neither stock nor seller."""
    headings = [heading.get("aria-label") or text_in(heading) for heading in select(card, "h2")]
    is_for_members = any(_MEMBERS_ONLY.search(text) for text in _BESIDE_TITLE(card))
    price = None if is_for_members else page.shown_price(first(card, ".a-price:not(.a-text-price)"))
    former = page.shown_price(first(card, '.a-text-price[data-a-strike="true"]'))
    offer = Offer(
        price=price.amount if price else None,
        currency=price.currency if price else "",
        title=_SPONSORED.sub("", text_of(max(headings, key=len, default=""))),
        url=page.document.absolute(f"/dp/{card.get('data-asin')}"),
        sku=card.get("data-asin", ""),
        image=page.document.absolute(attribute(first(card, "img.s-image"), "src")),
        list_price=former.amount if former else None,
    )
    return evidenced(offer, METHOD)


def _is_further_wishes(page: _Page) -> bool:
    """A wishlist's later pages are bare rows."""
    return "/wishlist/" in page.document.url and first(page.document.root, "li[data-itemid]") is not None


def _wishlist(page: _Page) -> Reading:
    """Only its own rows count: the page also shows recommendations, and ideas that name no product."""
    document = page.document
    offers = [offer for row in select(document.root, "li[data-itemid]") if (offer := _wish(page, row))]
    reading = listing_reading(text_in(page["profile-list-name"]) or document.title, offers)
    return replace(reading, next_page=_further_wishes(page))


def _further_wishes(page: _Page) -> str:
    """The last page has this address too, with an empty token, which leads back to the first."""
    root = page.document.root
    more = attribute(first(root, 'input[name="showMoreUrl"], input.showMoreUrl'), "value")
    more = more or attribute(first(root, "a.wl-see-more"), "href")
    is_last = not more or page["endOfListMarker"] is not None or _NO_TOKEN.search(more)
    return "" if is_last else page.document.absolute(more)


def _wish(page: _Page, row: Element) -> Offer | None:
    """The row's own code comes first: what is sold out may link only to something similar."""
    links = {link: found[1] for link in select(row, "a[href]") if (found := _ASIN_IN_PATH.search(link.get("href", "")))}
    own = _ASIN_OF_A_WISH.search(row.get("data-reposition-action-params", ""))
    asin = own[1] if own else next(iter(links.values()), "")
    name, picture = first(row, '[id^="itemName_"]'), first(row, "img[alt]")
    labels = [link.get("title") or link.get("aria-label") for link, its_asin in links.items() if its_asin == asin]
    # A grid has no element for the name, and an item that was withdrawn has no name at all.
    title = text_of(attribute(name, "title")) or text_in(name) or text_of(next(filter(None, labels), ""))
    title = title or (text_of(attribute(picture, "alt")) if labels else "")
    if not (asin and (title or labels)):
        return None
    price = page.shown_price(first(row, '.a-price:not([data-a-strike="true"])'))
    offer = Offer(
        price=price.amount if price else None,
        currency=price.currency if price else "",
        title=title,
        url=page.document.absolute(f"/dp/{asin}"),
        sku=asin,
        image=page.document.absolute(attribute(picture, "src")),
    )
    return evidenced(offer, METHOD)


def _product(page: _Page) -> Reading:
    document = page.document
    state, basis, stock_words = _stock(page)
    # Without a buy box, any price on the page is another product's or another seller's.
    block, price = (
        next(_prices(page), (None, None))
        if page["outOfStock"] is None or basis is not StockBasis.BUY_BOX
        else (None, None)
    )
    in_path = _ASIN_IN_PATH.search(document.url)
    seller, is_amazon = _seller(page)
    former = page.shown_price(first(block, '.basisPrice .a-price, .a-text-price[data-a-strike="true"]'))
    former = former or page.money(text_in(first(page["price"], ".priceBlockStrikePriceString")))
    unit_words = text_in(first(block, ".apex-priceperunit-accessibility-label, .pricePerUnit"))
    unit_price = page.money(unit_words)
    offer = Offer(
        state,
        price.amount if price else None,
        price.currency if price else "",
        title=text_in(page["productTitle"]),
        url=document.url,
        sku=text_of(attribute(page["ASIN"], "value")) or (in_path[1] if in_path else ""),
        image=document.absolute(
            attribute(page["landingImage"], "data-old-hires") or attribute(page["landingImage"], "src")
        ),
        seller=seller,
        seller_is_retailer=is_amazon,
        buy_button=basis is StockBasis.CONTROL and state.buyable,
        list_price=above(former.amount if former else None, price.amount if price else None),
        unit_price=unit_price.amount if unit_price else None,
        unit=re.split(r"/|\b(?:por|per|par|pro|al|za)\b", unit_words)[-1].strip(" )")[:20] if unit_price else "",
        shipping=_shipping(page),
        condition="used" if page["usedOnlyBuybox"] is not None else "",
    )
    offer = evidenced(offer, METHOD, stock_words, basis)
    when = parse_date(text_in(page["availability"]))
    offer = with_dates(
        replace(offer, evidence=offer.evidence + (Evidence("seller", METHOD, seller),) * bool(seller)), when, when
    )
    variants = _variants(page, offer)
    return product_reading(
        document.title, next((each for each in variants if each.sku == offer.sku), offer), (), variants
    )


def _prices(page: _Page) -> Iterator[tuple[Element, Money]]:
    for name in _PRICE_BLOCKS:
        if (block := page[name]) is None:
            continue
        shown = first(block, ".priceToPay, .apexPriceToPay")
        shown = first(block, ".a-price:not(.a-text-price)") if shown is None else shown
        is_plain = shown is None and len(block) == 0
        if price := page.money(text_in(block)) if is_plain else page.shown_price(shown):
            yield block, price
    for block in select(page["buyNewSection"], ".offer-price"):
        if price := page.money(text_in(block)):
            yield block, price


def _stock(page: _Page) -> tuple[Availability, StockBasis, str]:
    words = text_in(page["availability"], 120)
    stated = state_of(words)
    buttons = [button for name in ("add-to-cart-button", "buy-now-button") if (button := page[name]) is not None]
    labels = [
        text_of(button.get("value") or button.get("title")) for button in buttons if button.get("disabled") is None
    ]
    if labels and (stated.buyable or stated is Availability.UNKNOWN or stated is Availability.COMING_SOON):
        is_ordered = stated is Availability.COMING_SOON or Availability.PREORDER in (stated, *map(state_of, labels))
        return Availability.PREORDER if is_ordered else Availability.IN_STOCK, StockBasis.CONTROL, words or labels[0]
    if stated is not Availability.UNKNOWN and not stated.buyable:
        return stated, StockBasis.BUY_BOX, words
    if (gone := page["outOfStock"]) is not None:
        return Availability.OUT_OF_STOCK, StockBasis.BUY_BOX, text_in(gone, 80)
    for name in ("buybox-see-all-buying-choices", "unqualifiedBuyBox"):
        if (resellers := page[name]) is not None:
            return Availability.MARKETPLACE_ONLY, StockBasis.CONTROL, text_in(resellers, 80)
    return Availability.UNKNOWN, StockBasis.NONE, ""


def _seller(page: _Page) -> tuple[str, bool | None]:
    """A third party's name links to its profile. Amazon as the shipper says nothing about who sells."""
    name = text_in(first(page["merchantInfoFeature_feature_div"], ".offer-display-feature-text-message"), 100)
    name = name or text_in(page["sellerProfileTriggerId"], 100)
    if not name and re.search(r"\bAmazon\b", text_in(info := page["merchant-info"])):
        name = text_in(first(info, 'a[href*="seller"]'), 100) or "Amazon"
    return (name, bool(_ITSELF.fullmatch(name))) if name else ("", None)


def _shipping(page: _Page) -> Decimal | None:
    stated = attribute(first(page["deliveryBlockMessage"], "[data-csa-c-delivery-price]"), "data-csa-c-delivery-price")
    is_conditional = attribute(
        first(page["deliveryBlockMessage"], "[data-csa-c-delivery-condition]"), "data-csa-c-delivery-condition"
    )
    if cost := page.money(stated):
        return cost.amount
    is_free = "free_shipping" in PRICE.meanings(f"{stated} delivery envío {stated} livraison {stated}")
    return Decimal(0) if stated and is_free and not is_conditional else None


def _variants(page: _Page, main: Offer) -> list[Offer]:
    """Each variant has a page of its own, and this one states only its own price and stock."""
    marker = '"dimensionValuesDisplayData"'
    names = next(iter(objects(decode_after(page.document.source, marker))), {})
    variants = []
    for asin, traits in list(names.items())[:1000] if len(names) > 1 else ():
        base = (
            main
            if asin == main.sku
            else Offer(title=main.title, url=page.document.absolute(f"/dp/{asin}"), sku=text_of(asin), method=METHOD)
        )
        name = " / ".join(map(text_of, traits if isinstance(traits, list) else [traits]))
        variants.append(replace(base, variant=name, variant_id=base.sku))
    return variants


SITE = Site(r"(?:smile\.)?amazon\.(?:com|[a-z]{2}|com?\.[a-z]{2})", _read)
