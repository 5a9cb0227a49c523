"""Which size or colour of a page is a target's. One is never read in place of another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from urllib.parse import parse_qsl, urlsplit

from tantalus.domain.links import product_named
from tantalus.domain.offers import Availability, Offer
from tantalus.domain.text import fold, one_line, words
from tantalus.domain.watching import Memory, Target, Watch
from tantalus.rules.policy import identifies
from tantalus.rules.sighting import sight
from tantalus.rules.transitions import in_currency_of
from tantalus.words import Phrase

ANY = "any"
_VARIANT_PARAMETERS = frozenset({"variant", "variant_id", "variantid", "variation_id"})
_OPTION_BREAK = re.compile(r"\s[/|–-]\s|,\s|;")
SIZE_PARAMETER = re.compile(r"varia|size|talla|taille|taglia|tamanho|gr(?:oe|o)sse|maat|rozmiar")
_OPTION_WORD = re.compile(r"\d+(?:[.,]\d+)?|[^\W\d_]+")


@dataclass(frozen=True, slots=True)
class Choice:
    offer: Offer
    memory: Memory


@dataclass(frozen=True, slots=True)
class NoChoice:
    problem: Phrase
    ambiguous: bool = False


def choose(watch: Watch, main: Offer, listed: Sequence[Offer]) -> Choice | NoChoice:
    """`main` is the offer that the page shows, and `listed` are its variants."""
    target, memory = watch.target, watch.target.memory
    variants = _with_main(main, listed)
    if fold(target.variant) == ANY:
        known = [each for each in variants if each.availability is not Availability.UNKNOWN]
        return choose_any(watch, variants if known else [main])
    name = memory.variant_name or memory.variant_id or target.variant or _id_in(target.url)
    found = _followed(target, variants)
    if len(found) > 1:
        return NoChoice(Phrase("unread.several_variants", name=name, found=_names(found)), ambiguous=True)
    if found:
        return Choice(found[0], replace(memory, variant_id=found[0].variant_id, variant_name=found[0].variant))
    if variants and name:
        return NoChoice(Phrase("unread.variant_missing", name=name, found=_names(variants)))
    if target.variant or memory.variant_id or memory.variant_name:
        if main.availability.buyable:
            return NoChoice(Phrase("unread.no_variants", name=name))
        return Choice(replace(main, price=None), memory)  # when all are sold out, shops often drop the choice
    if carried := same_variant(memory.carried_variant, main, variants):
        return Choice(carried, replace(memory, variant_id=carried.variant_id, variant_name=carried.variant))
    return Choice(main, _as_shown(watch, main, variants) if listed else memory)


def follows(target: Target, variant: str) -> bool:
    names = target.variant, target.memory.variant_name, target.memory.variant_id
    return fold(one_line(variant)) in map(fold, names)


def follows_another(target: Target, variant: str) -> bool:
    return bool(variant and (target.followed_variant or target.memory.variant_id)) and not follows(target, variant)


def to_carry_over(others: Sequence[Target], url: str) -> str:
    """The variant for a product's new page: that of its oldest page with one, unless the link makes its own choice."""
    if product_named(url) or any(SIZE_PARAMETER.search(fold(name)) for name, _ in parse_qsl(urlsplit(url).query)):
        return ""
    running = sorted(others, key=lambda each: each.paused)
    return next(filter(None, (_name_followed(each) for each in running)), "")


def _name_followed(target: Target) -> str:
    return ANY if fold(target.variant) == ANY else target.memory.variant_name or target.variant


def same_variant(name: str, main: Offer, variants: Sequence[Offer]) -> Offer | None:
    """The one that another shop's `name` means. Of several, the one most like what the page shows."""
    fitting = [each for each in variants if is_same_variant(name, each.variant)]
    wanted, shown = _option_words(name), _option_words(main.variant)

    def likeness(offer: Offer) -> tuple[int, int]:
        own = _option_words(offer.variant)
        return -len(own ^ wanted), len(own & shown)

    return max(fitting, key=likeness, default=None)


def is_same_variant(one: str, other: str) -> bool:
    """Shops say more or less of it: "42" is "EU 42" and "Black / 42", but not "42.5" or "42 2/3"."""
    less, more = sorted(map(_options, (one, other)), key=len)
    return bool(less) and all(any(_is_same_option(each, candidate) for candidate in more) for each in less)


def _options(variant: str) -> list[set[str]]:
    options = (_option_words(option.rpartition(": ")[2]) for option in _OPTION_BREAK.split(variant))
    return list(filter(None, options))


def _option_words(text: str) -> set[str]:
    return {word.replace(",", ".") for word in _OPTION_WORD.findall(fold(text))}


def _is_same_option(one: set[str], other: set[str]) -> bool:
    """Beside a number, a word that only one of them has is a label, such as "EU". "Light blue" is no "blue"."""
    numbers = [{word for word in each if not word.isalpha()} for each in (one, other)]
    return one == other or (bool(numbers[0]) and numbers[0] == numbers[1] and (one < other or other < one))


def _as_shown(watch: Watch, main: Offer, variants: Sequence[Offer]) -> Memory:
    """Shops show the first variant in stock. One that is selected now is followed from here on."""
    priced_alike = [each for each in variants if main.price and each.price == main.price]
    shown = min(priced_alike, key=lambda each: _key(each) != watch.target.memory.leader, default=None)
    memory = _led_by(watch, shown, variants) if shown else watch.target.memory
    # It must be found again at the next look. A page can name its colour too, or only that, while it lists sizes.
    alike = [each for each in variants if is_same_variant(each.variant, main.variant)]
    for offer in (main, *alike) if len(alike) == 1 else (main,):
        following = replace(memory, variant_id=offer.variant_id, variant_name=offer.variant)
        if not main.variant or len(_followed(replace(watch.target, memory=following), variants)) == 1:
            return following
    return memory


def choose_any(watch: Watch, offers: Sequence[Offer]) -> Choice:
    """The cheapest that can be bought."""

    def rank(offer: Offer) -> tuple[bool, bool, Decimal, bool]:
        state = sight(watch, offer).state
        price = offer.price if state.buyable and offer.price else Decimal("Infinity")
        # While the state of one is unknown, it cannot be said that none can be bought.
        fits = state is not Availability.PREORDER if state.buyable else state is Availability.UNKNOWN
        return not state.buyable, not fits, price, _key(offer) != watch.target.memory.leader

    best = min(offers, key=rank)
    return Choice(best, _led_by(watch, best, offers))


def _led_by(watch: Watch, best: Offer, offers: Sequence[Offer]) -> Memory:
    """Each offer keeps its own reference price, so a cheaper one's return is no drop."""
    memory = in_currency_of(watch.target.memory, best)
    leader, references = memory.leader, dict(memory.references)
    if leader and memory.reference:
        references[leader] = memory.reference
    if _key(best) != leader:
        memory = replace(memory, reference=references.get(_key(best)), rises=())
    others = {
        _key(offer): min(filter(None, (offer.price, references.get(_key(offer)))), default=None)
        for offer in offers
        if _key(offer) != _key(best) and sight(watch, offer).state is not Availability.MARKETPLACE_ONLY
    }
    kept = {key: price for key, price in others.items() if price}
    return replace(memory, leader=_key(best), references=kept)


def _key(offer: Offer) -> str:
    return f"{offer.variant_id or offer.variant or offer.sku or offer.title}|{offer.seller}"


def _with_main(main: Offer, listed: Sequence[Offer]) -> list[Offer]:
    """The page says most about the variant that it shows, and the others share its title and seller."""
    return [
        main
        if _is_same(each, main)
        else replace(
            each,
            title=each.title or main.title,
            image=each.image or main.image,
            currency=each.currency or main.currency,
            seller=each.seller or main.seller,
            seller_is_retailer=each.seller_is_retailer if each.seller else main.seller_is_retailer,
        )
        for each in listed
    ]


def _is_same(one: Offer, other: Offer) -> bool:
    if one.variant_id and other.variant_id:
        return one.variant_id == other.variant_id
    return bool(one.variant) and one.variant == other.variant


def _followed(target: Target, variants: Sequence[Offer]) -> Sequence[Offer]:
    memory = target.memory
    if memory.variant_id or memory.variant_name:
        # Shops rename variants and renumber them, but seldom both at once.
        return _with_id(variants, memory.variant_id)[:1] or [
            each for each in variants if each.variant and fold(each.variant) == fold(memory.variant_name)
        ]
    if target.variant:
        return _named(variants, target.variant)
    coded = [each for each in variants if identifies(each, target.sku, target.ean)]
    return coded if len(coded) == 1 else _with_id(variants, _id_in(target.url))[:1]


def _with_id(variants: Sequence[Offer], wanted: str) -> list[Offer]:
    return [each for each in variants if wanted and wanted in (each.variant_id, each.sku)]


def _named(variants: Sequence[Offer], name: str) -> list[Offer]:
    """By its whole name, its id, or some of its options in any order: "m blue" is "Blue / M", and "blue" is no navy."""
    return (
        [each for each in variants if fold(each.variant) == fold(name)]
        or _with_id(variants, name)
        or [each for each in variants if words(name) and sorted(words(each.variant)) == sorted(words(name))]
        or [each for each in variants if words(name) and _has_options(each.variant, words(name))]
    )


def _has_options(variant: str, wanted: Sequence[str]) -> bool:
    options = (words(option.rpartition(": ")[2]) for option in _OPTION_BREAK.split(variant))
    return {word for option in options if set(option) <= set(wanted) for word in option} == set(wanted)


def _id_in(url: str) -> str:
    return next((value for key, value in parse_qsl(urlsplit(url).query) if key.lower() in _VARIANT_PARAMETERS), "")


def _names(variants: Sequence[Offer]) -> str:
    return one_line(", ".join(each.variant or each.variant_id for each in variants), 300)
