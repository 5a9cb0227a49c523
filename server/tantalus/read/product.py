"""A product page's offer, with every source weighed."""

from collections.abc import Sequence
from dataclasses import replace

from tantalus.domain.offers import Availability, Evidence, Offer, PageKind, Reading, StockBasis
from tantalus.read.shown.options import Option, asks_for_a_choice
from tantalus.read.survey import Survey
from tantalus.read.weigh.identity import weigh_identity
from tantalus.read.weigh.price import BUY_BOX, Priced, ranked_amounts, weigh_price
from tantalus.read.weigh.seller import Shop, stated_seller
from tantalus.read.weigh.stock import Verdict, declared_verdict, weigh_stock
from tantalus.read.weigh.terms import with_dates, with_terms
from tantalus.read.weigh.variant import Chosen, Pick, chosen_options, option_variants, pick


def read_product(survey: Survey) -> Reading:
    document, shop = survey.document, Shop.of(survey.document)
    ranked = ranked_amounts(survey)
    shown = [amount.value for _, amount in ranked[:8]]
    picks = [pick(claim, document.url, survey.options, shown, shop) for claim in survey.claims]
    priced = weigh_price(survey, picks, ranked)
    if priced.amount is None or (priced.pick is None and priced.shown and not priced.shown.emphasis > 0):
        picks += [pick(claim, document.url) for claim in survey.state_claims]
        priced = weigh_price(survey, picks, ranked)
    options, options_chosen = chosen_options(survey.options, document.url)
    specific = [each for each in picks if each.chosen is not Chosen.BY_NOBODY]
    verdict = _stock(survey, specific or picks, options, options_chosen)
    if (
        options_chosen is Chosen.BY_ADDRESS
        and not specific
        and (own := next((each for each in options if each.price), None))
    ):
        priced = Priced(own.price, priced.currency, evidence=(Evidence("price", BUY_BOX, own.text),))

    leading = next(iter(specific), None) or priced.pick or next((each for each in picks if each.claim.offers), None)
    base = leading.offer if leading else Offer()
    sku, ean = weigh_identity(survey, [each.offer for each in specific or picks], is_variant=bool(specific))
    products = [each.claim.product for each in picks]
    names_variant = bool(specific) or not (leading and leading.claim.variants)
    offer = replace(
        base,
        availability=verdict.state,
        stock_basis=verdict.basis,
        contradicted=verdict.contradicted,
        buy_button=verdict.buy_button,
        price=priced.amount,
        currency=priced.currency or base.currency,
        title=next((each.title for each in products if each.title and each.method), "") or survey.name,
        url=document.url,
        sku=sku,
        ean=ean,
        image=base.image
        or next((each.image for each in products if each.image), "")
        or document.absolute(document.meta.get("og:image", "")),
        store_availability=survey.stores,
        evidence=(*priced.evidence, *verdict.evidence),
        method=priced.pick.claim.method if priced.pick else BUY_BOX if priced.shown else base.method or BUY_BOX,
        variant=(base.variant if names_variant else "") or " / ".join(option.name for option in options),
        variant_id=base.variant_id if names_variant else "",
    )
    offer = _with_seller(with_terms(offer, survey, priced.shown), survey, shop, leading)
    variants = _variants(offer, specific or picks) or option_variants(survey.options, offer, options)
    others = [each for each in variants if each.sku and each.sku != offer.sku] or _rivals(offer, leading, shop)
    notes = filter(None, (priced.note, "The page contradicts itself about stock." * verdict.contradicted))
    return product_reading(document.title, offer, others, variants, tuple(notes))


def product_reading(
    title: str, offer: Offer, others: Sequence[Offer] = (), variants: Sequence[Offer] = (), notes: tuple[str, ...] = ()
) -> Reading:
    methods = tuple(dict.fromkeys(evidence.method for evidence in offer.evidence))
    return Reading(PageKind.PRODUCT, title, (offer, *others), methods, notes, tuple(variants))


def _stock(survey: Survey, picks: Sequence[Pick], options: Sequence[Option], options_chosen: Chosen) -> Verdict:
    declared = declared_verdict([each.offer for each in picks])
    is_specific = (
        any(each.chosen is not Chosen.BY_NOBODY for each in picks) and declared.state is not Availability.UNKNOWN
    )
    if is_specific and any(each.chosen is Chosen.BY_ADDRESS for each in picks):
        shown = weigh_stock(survey.signs, declared, is_final=False)
        return shown if shown.state.buyable == declared.state.buyable and not shown.contradicted else declared
    if gone := next((each for each in options if each.state is Availability.OUT_OF_STOCK), None):
        return Verdict(gone.state, StockBasis.BUY_BOX, (Evidence("availability", BUY_BOX, gone.text),))
    stated = next((each for each in options if each.state.buyable), None)
    if stated and options_chosen is Chosen.BY_ADDRESS:
        return Verdict(stated.state, StockBasis.BUY_BOX, (Evidence("availability", BUY_BOX, stated.text),))
    has_choice = bool(survey.options) or asks_for_a_choice(survey.layout) or any(each.claim.variants for each in picks)
    awaits_choice = has_choice and not options and not is_specific
    verdict = weigh_stock(
        survey.signs, declared, is_final=survey.document.is_self_contained, awaits_choice=awaits_choice
    )
    if verdict.state is Availability.UNKNOWN and not verdict.contradicted and not picks:
        return declared_verdict([claim.product for claim in survey.state_claims])
    return verdict


def _with_seller(offer: Offer, survey: Survey, shop: Shop, leading: Pick | None) -> Offer:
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
    is_chosen = source.chosen is not Chosen.BY_NOBODY
    return tuple(
        main
        if is_chosen and variant is source.offer
        else with_dates(
            replace(
                variant,
                title=main.title,
                url=variant.url or main.url,
                image=variant.image or main.image,
                currency=variant.currency or main.currency,
                seller=main.seller,
                seller_is_retailer=main.seller_is_retailer,
                # The page's correction of one variant's price holds for all at that price.
                price=main.price
                if variant.price == source.offer.price
                else None
                if source.claim.is_net
                else variant.price,
            )
        )
        for variant in source.claim.variants
    )


def _rivals(main: Offer, leading: Pick | None, shop: Shop) -> list[Offer]:
    """Other sellers' offers of the same product, new."""
    offers = leading.claim.offers if leading else ()
    return [
        replace(offer, url=main.url, seller_is_retailer=shop.is_named(offer.seller))
        for offer in offers
        if offer.seller not in ("", main.seller)
        and offer is not (leading and leading.offer)
        and offer.condition in ("", "new")
    ]
