"""Lets the owner say where a shop's price and stock really are, or that the reader's guesses at them are right."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tantalus.core.checker import Checker
from tantalus.core.page_loader import PageLoader
from tantalus.core.recording import Check
from tantalus.domain.clock import Clock
from tantalus.domain.errors import InvalidError, Issue, UnavailableError
from tantalus.domain.failures import Failure
from tantalus.domain.offers import Candidate, Confirmation, Correction, PageKind, Reading
from tantalus.domain.watching import Memory, Target, Watch
from tantalus.read.jobs import locator_problem
from tantalus.read.recipe import Recipe
from tantalus.rules import guesses
from tantalus.store import confirmations, corrections, observations, targets
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase


@dataclass(frozen=True, slots=True)
class Corrector:
    store: Store
    loader: PageLoader
    checker: Checker
    clock: Clock

    async def candidates(self, target: Target) -> tuple[tuple[Candidate, ...], Correction]:
        correction = await self.store.read(corrections.of_site, target.site)
        reading = await self._read(target, Recipe(correction, target.adapter, with_candidates=True))
        return reading.candidates, correction

    async def correct(self, target: Target, locators: Mapping[str, str]) -> tuple[Check, Correction]:
        """`locators` are by subject; an empty one undoes that subject's correction."""
        if not locators:
            raise InvalidError.of(Issue("price", Phrase("correcting.nothing_given")))
        given = {subject: locator.strip() for subject, locator in locators.items()}
        problems = [Issue(subject, locator_problem(locator)) for subject, locator in given.items() if locator]
        if issues := [issue for issue in problems if issue.msg]:
            raise InvalidError.of(*issues)
        if any(given.values()):
            reading = await self._read(target, Recipe(Correction(**given), target.adapter))
            missed = reading.unmatched if reading.page_kind is PageKind.PRODUCT else given
            if issues := [Issue(each, Phrase("correcting.finds_nothing")) for each in missed if given.get(each)]:
                raise InvalidError.of(*issues, hint=Phrase("correcting.pick_one"))
        correction = await self.store.write(_save, target.site, given, self.clock())
        [check] = await self.checker.check_now([target])
        return check, correction

    async def _read(self, target: Target, recipe: Recipe) -> Reading:
        reply = await self.loader.try_recipe(target, recipe)
        if isinstance(reply, Failure):
            raise UnavailableError(Phrase("correcting.not_fetched", reason=reply.message))
        if reply.reading.page_kind is PageKind.LISTING:
            raise InvalidError.of(Issue("target_id", Phrase("correcting.is_a_list")))
        return reply.reading


def confirm(tx: Tx, target_id: str, now: float, *, undo: bool = False) -> Watch:
    """Takes the target's last reading as right. The shop's other guesses are looked at again in that light."""
    watch = targets.get(tx, target_id)
    target, site = watch.target, watch.target.site
    if undo:
        confirmations.save(tx, site, Confirmation())
        targets.hasten_site(tx, site, now, blocked=False)
    elif target.guessed:
        [last] = observations.latest(tx, target_id, 1)
        confirmations.save(tx, site, guesses.confirmed(confirmations.of_site(tx, site), last.offer))
        targets.hasten_guesses(tx, site, now)
        sure = replace(target, guessed=(), memory=replace(target.memory, guessed_reference=None))
        targets.save_changes(tx, target, sure)
    return targets.get(tx, target_id)


def as_confirmed(tx: Tx, site: str, reading: Reading) -> Reading:
    """A reading of a page that is not watched, without the doubts that were settled for its shop."""
    shop = confirmations.of_site(tx, site)
    offers, variants = (
        tuple(guesses.vouched(offer, Memory(), shop) for offer in each) for each in (reading.offers, reading.variants)
    )
    return replace(reading, offers=offers, variants=variants)


def _save(tx: Tx, site: str, locators: Mapping[str, str], now: float) -> Correction:
    before = corrections.of_site(tx, site)
    correction = replace(before, **locators)
    if correction != before:
        corrections.save(tx, site, correction)
        targets.hasten_site(tx, site, now, blocked=False)
    return correction
