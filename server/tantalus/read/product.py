"""A product page's offer, with every source weighed."""

from collections.abc import Sequence
from dataclasses import replace

from tantalus.domain.offers import Availability, Evidence, Offer, PageKind, Reading, StockBasis
from tantalus.read.locators import place_of
from tantalus.read.platforms import shopify
from tantalus.read.shown.amounts import Amount
from tantalus.read.shown.options import Option, asks_for_a_choice
from tantalus.read.shown.sayings import state_of
from tantalus.read.shown.signs import is_loading, without_other_boxes
from tantalus.read.survey import Survey
from tantalus.read.weigh.currency import shown_currency
from tantalus.read.weigh.identity import weigh_identity
from tantalus.read.weigh.price import BUY_BOX, WeighedPrice, is_placeholder, ranked_amounts, weigh_price
from tantalus.read.weigh.seller import ShopNames, stated_seller
from tantalus.read.weigh.stock import WeighedStock, declared_verdict, weigh_stock
from tantalus.read.weigh.terms import with_dates, with_terms
from tantalus.read.weigh.variant import Chosen, Pick, chosen_options, option_variants, pick
from tantalus.text.prices import written_prices
from tantalus.words import Phrase


def read_product(survey: Survey) -> Reading:
    shop = ShopNames.of(survey.document)
    picks, priced = _picks_and_price(survey, shop)
    options, options_chosen = chosen_options(survey.options, survey.document.url)
    specific = [each for each in picks if each.chosen is not Chosen.BY_NOBODY]
    if not specific:
        priced = _with_option_price(survey, priced, options, options_chosen)
    verdict = _stock(survey, specific or picks, options, options_chosen, priced)
    if is_placeholder(survey, priced, verdict.state):
        priced = WeighedPrice(note=Phrase("reading.placeholder", amount=f"{priced.amount:f}"))
    leading = next(iter(specific), None) or priced.pick or next((each for each in picks if each.claim.offers), None)
    offer = replace(
        _described(survey, picks, specific, leading, options),
        availability=verdict.state,
        stock_basis=verdict.basis,
        contradicted=verdict.contradicted,
        buy_button=verdict.buy_button,
        price=priced.amount,
        currency=priced.currency or (leading.offer.currency if leading else ""),
        store_availability=survey.stores,
        guessed=("price",) * _is_a_guess(survey, priced) + ("availability",) * verdict.is_guess,
        price_place=place_of(priced.shown.node.element)
        if priced.shown
        else next((e.method for e in priced.evidence), ""),
        evidence=(*priced.evidence, *verdict.evidence),
        method=next((each.method for each in (*priced.evidence, *verdict.evidence)), BUY_BOX),
    )
    offer = _with_seller(with_terms(offer, survey, priced.shown), survey, shop, leading)
    variants = _variants(offer, specific or picks) or option_variants(survey.options, offer, options)
    others = [each for each in variants if each.sku and each.sku != offer.sku] or _rivals(offer, leading, shop)
    notes = filter(None, (priced.note, Phrase("reading.contradicted") if verdict.contradicted else verdict.note))
    return product_reading(survey.document.title, offer, others, variants, tuple(notes))


def _picks_and_price(survey: Survey, shop: ShopNames) -> tuple[list[Pick], WeighedPrice]:
    url, ranked = survey.document.url, ranked_amounts(survey)
    shown = [amount.value for _, amount in ranked[:8]]
    picks = [pick(claim, url, survey.options, shown, shop) for claim in survey.claims]
    priced = weigh_price(survey, picks, ranked)
    if priced.amount and (priced.pick or not priced.shown or _is_firm(priced.shown)):
        return picks, priced
    picks += [pick(claim, url) for claim in survey.state_claims]
    return picks, weigh_price(survey, picks, ranked)


def _is_a_guess(survey: Survey, priced: WeighedPrice) -> bool:
    """A shown amount is a guess unless some of the page's data about this product has it too."""
    if priced.amount is None or priced.pick:
        return priced.amount is not None and not priced.is_sure
    if any(offer.price == priced.amount for claim in survey.claims for offer in claim.offers):
        return False
    return not any(offer.price == priced.amount for claim in survey.state_claims for offer in claim.offers)


def _is_firm(amount: Amount) -> bool:
    return amount.emphasis > 0 and "from" not in amount.said


def _with_option_price(survey: Survey, priced: WeighedPrice, options: Sequence[Option], chosen: Chosen) -> WeighedPrice:
    """The chosen option's own price, where the one that was found is another option's or there is none."""
    own = next((each for each in options if each.price), None)
    if own is None or own.price == priced.amount:
        return priced
    rivals = [each.price for each in survey.options if each.group == own.group]
    if chosen is not Chosen.BY_ADDRESS and priced.amount and priced.amount not in rivals:
        return priced
    sign = next((each.sign for each in written_prices(own.text)), "")
    currency = priced.currency or shown_currency(survey, sign, "")
    return WeighedPrice(own.price, currency, evidence=(Evidence("price", BUY_BOX, own.text),))


def _described(
    survey: Survey, picks: Sequence[Pick], specific: Sequence[Pick], leading: Pick | None, options: Sequence[Option]
) -> Offer:
    document, base = survey.document, leading.offer if leading else Offer()
    if leading and leading.claim.variants and not specific:
        base = replace(base, variant="", variant_id="")
    products = [each.claim.product for each in picks]
    sku, ean = weigh_identity(survey, [each.offer for each in specific or picks], is_variant=bool(specific))
    image = next((each.image for each in (base, *products) if each.image), "")
    variant = base.variant or " / ".join(option.name for option in options)
    return replace(
        base,
        title=next((each.title for each in products if each.title and each.method), "") or survey.name,
        url=document.url,
        sku=sku,
        ean=ean,
        image=image or document.absolute(document.meta.get("og:image", "")),
        variant="" if variant == shopify.NO_VARIANT else variant,
    )


def product_reading(
    title: str, offer: Offer, others: Sequence[Offer] = (), variants: Sequence[Offer] = (), notes: tuple[str, ...] = ()
) -> Reading:
    methods = tuple(dict.fromkeys(evidence.method for evidence in offer.evidence))
    return Reading(PageKind.PRODUCT, title, (offer, *others), methods, notes, tuple(variants))


def _stock(
    survey: Survey, picks: Sequence[Pick], options: Sequence[Option], options_chosen: Chosen, priced: WeighedPrice
) -> WeighedStock:
    declared = declared_verdict([each.offer for each in picks])
    signs = without_other_boxes(survey.layout, survey.signs, priced.amount)
    choosers = (
        {each.chosen for each in picks} - {Chosen.BY_NOBODY} if declared.state is not Availability.UNKNOWN else ()
    )
    if Chosen.BY_ADDRESS in choosers:  # so the buy box may be about another variant
        shown = weigh_stock(signs, declared, is_final=False)
        return shown if shown.state.buyable == declared.state.buyable and not shown.contradicted else declared
    if telling := _telling_option(survey.options, options, options_chosen):
        evidence = (Evidence("availability", BUY_BOX, telling.text),)
        is_opposed = declared.is_opposed_to(telling.state) and options_chosen is not Chosen.BY_ADDRESS
        return WeighedStock(telling.state, StockBasis.BUY_BOX, evidence, is_guess=is_opposed)
    has_choice = survey.options or any(each.claim.variants for each in picks) or asks_for_a_choice(survey.layout)
    unchosen = {each.group for each in survey.options} - {each.group for each in options}
    awaits_choice = bool(has_choice and not choosers and (unchosen or not options))
    verdict = weigh_stock(signs, declared, is_final=survey.document.is_self_contained, awaits_choice=awaits_choice)
    if not verdict.is_backed and is_loading(survey.layout, shows_price=priced.shown is not None):
        return WeighedStock(note=Phrase("reading.loading"))
    if verdict.state is Availability.UNKNOWN and not verdict.contradicted and not picks:
        return declared_verdict([claim.product for claim in survey.state_claims])
    return verdict


def _telling_option(every: Sequence[Option], chosen: Sequence[Option], by: Chosen) -> Option | None:
    """The option whose own state settles the product's."""
    for_sale = {each.group for each in every if state_of(each.text) is not Availability.OUT_OF_STOCK}
    gone = [each for each in chosen if each.state is Availability.OUT_OF_STOCK]
    gone += [each for each in every if each.group not in for_sale]
    stated = [each for each in chosen if each.state.buyable and by is Chosen.BY_ADDRESS]
    return next(iter(gone + stated), None)


def _with_seller(offer: Offer, survey: Survey, shop: ShopNames, leading: Pick | None) -> Offer:
    name, words = stated_seller(survey.layout)
    if name:
        evidence = (*offer.evidence, Evidence("seller", BUY_BOX, words))
        return replace(offer, seller=name, seller_is_retailer=shop.is_named(name), evidence=evidence)
    if not offer.seller or shop.is_named(offer.seller):
        return replace(offer, seller_is_retailer=True if offer.seller else None)
    # Markup often names the company behind a shop. Only a page with several sellers shows that it is a marketplace.
    is_marketplace = leading is not None and len({each.seller for each in leading.claim.offers} - {""}) > 1
    return replace(offer, seller_is_retailer=False if is_marketplace else None)


def _variants(main: Offer, picks: Sequence[Pick]) -> tuple[Offer, ...]:
    source = next((each for each in picks if each.claim.variants), None)
    if source is None:
        return ()
    return tuple(
        main if source.chosen is not Chosen.BY_NOBODY and each is source.offer else _completed(each, main, source)
        for each in source.claim.variants
    )


def _completed(variant: Offer, main: Offer, source: Pick) -> Offer:
    # The page's correction of one variant's price holds for all at that price. Other net prices stay unknown.
    price = main.price if variant.price == source.offer.price else None if source.claim.is_net else variant.price
    variant = replace(
        variant,
        title=main.title,
        url=variant.url or main.url,
        image=variant.image or main.image,
        price=price,
        guessed=tuple(each for each in main.guessed if each == "price" and price == main.price),
        price_place=main.price_place if price == main.price else variant.price_place,
        currency=main.currency if price == main.price else variant.currency or main.currency,
        seller=main.seller,
        seller_is_retailer=main.seller_is_retailer,
    )
    return with_dates(variant)


def _rivals(main: Offer, leading: Pick | None, shop: ShopNames) -> list[Offer]:
    """Other sellers' offers of the same product, new."""
    offers = leading.claim.offers if leading else ()
    return [
        replace(offer, url=main.url, seller_is_retailer=shop.is_named(offer.seller))
        for offer in offers
        if offer.seller not in ("", main.seller)
        and offer is not (leading and leading.offer)
        and offer.condition in ("", "new")
    ]
