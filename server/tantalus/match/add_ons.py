"""Whether one product's title is for an add-on to the other: its filter, its case, its guide."""

from collections.abc import Iterator

from tantalus.match.identity import CODE, MAKER, MARK, NAME, NUMBER, Product
from tantalus.match.sides import Side
from tantalus.match.titles import FOR, MAIN, WITH, Word
from tantalus.match.verdicts import Kind, Objection
from tantalus.match.vocabulary import ADD_ONS

_EARLY = 4  # words


def add_ons(ours: Side, theirs: Side, has_its_code: bool) -> Iterator[Objection]:
    wanted, offered = ours.product, theirs.product
    if add_on := _add_on(offered, wanted, has_its_code) or _beside_its_name(theirs, wanted):
        yield Objection(Kind.ACCESSORY, "match.accessory", offered.title.spelled(add_on))
    elif (_add_on(wanted, offered, has_its_code) and _is_a_thing_itself(offered)) or _beside_its_name(ours, offered):
        yield Objection(Kind.OTHER, "match.other_product", is_lack=True)
    elif name := _only_its_use(theirs, ours):
        yield Objection(Kind.ACCESSORY, "match.made_for", offered.title.written(name))
    elif _only_its_use(ours, theirs):
        yield Objection(Kind.OTHER, "match.other_product", is_lack=True)


def _beside_its_name(side: Side, than: Product) -> Word | None:
    """An add-on that is a title's only noun, straight before or after the other's name: "Toner Norda L2350"."""
    title = side.product.title
    if title.tags.isdisjoint(ADD_ONS) or not than.title.tags.isdisjoint(ADD_ONS) or side.product.goods:
        return None
    if not any(part.kind in (CODE, MARK, NUMBER) for part in side.shared):
        return None
    for part in side.own:
        word = part.word
        is_beside = part.rank == 0 or (part.rank == len(side.shared) and part is side.own[0] and not word.clause)
        if is_beside and word.role == MAIN and word.tags & ADD_ONS and word.tags.isdisjoint({"packet", "article"}):
            return word
    return None


def _only_its_use(side: Side, than: Side) -> Word | None:
    """The other's name, where a title has it only after "for": "Hornacina para Norda 7537"."""
    tags = side.product.title.tags
    if FOR not in tags or "game" in tags or any(part.word.role == FOR for part in than.shared):
        return None
    names = [part.word for part in side.shared if part.kind in (CODE, MARK, NUMBER, NAME)]
    is_all_after_for = len(names) > 1 and side.shared[0].rank and all(word.role == FOR for word in names[:2])
    if not (names := names if is_all_after_for else _models_after_for(side, than.product)):
        return None
    # What a thing is good for comes between: "Zapatillas para correr Norda Pegaso 4".
    between = [part for part in side.own if part.word.role == FOR and part.word.place < names[0].place]
    return names[0] if all(part.kind == MAKER for part in between) else None


def _models_after_for(side: Side, than: Product) -> list[Word]:
    """The make may open both titles: "Norda Labels for Writer 550". But two add-ons may each be for that model."""
    models = [part.word for part in side.shared if part.kind in (CODE, MARK, NUMBER)]
    if any(part.word.is_noun and part.word.role == MAIN and part.word.tags.isdisjoint(ADD_ONS) for part in side.shared):
        return []  # it is the same kind of thing: "Watch for running Norda 255"
    is_a_thing = bool(than.goods) or than.title.tags.isdisjoint(ADD_ONS)
    return models if models and models[0].role == FOR and is_a_thing and "platform" not in than.title.tags else []


def _add_on(product: Product, to: Product, has_its_code: bool) -> Word | None:
    """The noun that makes a title an add-on to the other: "filter for X", "X case"."""
    title = product.title
    if opening := _opening_add_on(product, to):
        return opening
    if title.tags.isdisjoint(ADD_ONS):
        return None
    nouns = [word for word in title.words if word.is_noun and word.role == MAIN and not word.goes_on]
    nouns = [word for word in nouns if word.clause == nouns[0].clause and not title.is_counted(word)]
    if not nouns:
        return None
    head = nouns[0] if title.language.is_head_first else nouns[-1]
    is_far_in = head.clause > 1 and head is not title.words[-1]
    if is_far_in or any(word.kinds and word.clause < head.clause for word in title.words):
        return None  # a detail: "Kindle (16 GB) - pantalla de 7"
    if to.has(head.idea or head.stem) or "goods" in head.tags or head.tags.isdisjoint(ADD_ONS):
        return None
    theirs = [word for word in to.title.words if word.is_noun and word.role == MAIN and not word.clause]
    if any(word.tags & ADD_ONS for word in (theirs[:1] if to.title.language.is_head_first else theirs)):
        return None  # both are add-ons, which shops name in many ways
    if any(word.role == FOR and to.has(word.idea or word.stem) for word in title.words):
        return None if any(word.role == FOR and product.has(word.stem) for word in to.title.words) else head
    follows_it = len(nouns) > 1 and nouns[-2].place + 2 >= head.place and to.has(nouns[-2].idea or nouns[-2].stem)
    is_told = any(word.tags & {"accessory"} for word in nouns)
    is_plain = is_told and (head is title.words[-1] or head.place < _EARLY or not has_its_code)
    return head if is_plain or follows_it or title.language.is_head_first else None


def _opening_add_on(product: Product, to: Product) -> Word | None:
    """A game's guide, a fryer's paper, or the case that the other comes with, sold "for" it."""
    first = next(iter(product.title.words), None)
    if not first or not first.is_noun:
        return None
    theirs = [word for word in to.title.words if (word.idea or word.stem) == (first.idea or first.stem)]
    if theirs:
        is_for_it = any(word.role == FOR and word.kinds and to.has(word.stem) for word in product.title.words)
        return first if is_for_it and first.tags & ADD_ONS and all(word.role == WITH for word in theirs) else None
    if "keepsake" in first.tags and "platform" in to.title.tags and "platform" not in product.title.tags:
        return first
    second = product.title.after(first)
    is_before_its_noun = second is not None and "goods" in second.tags and to.has(second.idea or second.stem)
    return first if "consumable" in first.tags and product.title.language.is_head_first and is_before_its_noun else None


def _is_a_thing_itself(product: Product) -> bool:
    """Shops often leave an add-on's noun out: "Formfit for iPod"."""
    title = product.title
    return "for" not in title.tags and any(word.kinds or word.tags & {"goods", "platform"} for word in title.words)
