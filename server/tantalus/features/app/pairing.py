"""One-time links that pair a device. They are kept in memory, so a restart ends them."""

import secrets
from dataclasses import dataclass, replace

from tantalus.core.access import Access, digest
from tantalus.core.settings import SettingsKeeper
from tantalus.domain.access import Scope
from tantalus.domain.clock import MINUTE, Clock
from tantalus.domain.errors import InvalidError, Issue, UnauthorizedError
from tantalus.domain.people import Person
from tantalus.domain.settings import endpoint
from tantalus.domain.text import one_line
from tantalus.domain.urls import host_of
from tantalus.environment import Environment
from tantalus.features.app.devices import Devices
from tantalus.fetch.guard import is_loopback
from tantalus.store import people
from tantalus.store.database import Store, Tx
from tantalus.words import Phrase, languages, reason_of

LINK_LIFE_S = 15 * MINUTE
MAX_NAME_LENGTH = 80


@dataclass(frozen=True, slots=True)
class Link:
    url: str
    scope: Scope | None
    expires_ts: float
    made_by: str  # a token's id
    person_id: str | None = None

    @property
    def local_only(self) -> bool:
        return is_loopback(host_of(self.url))


class Pairing:
    def __init__(
        self,
        store: Store,
        access: Access,
        devices: Devices,
        settings: SettingsKeeper,
        environment: Environment,
        clock: Clock,
    ) -> None:
        self._store = store
        self._access = access
        self._devices = devices
        self._settings = settings
        self._environment = environment
        self._clock = clock
        self._links: dict[str, Link] = {}

    async def create_link(self, made_by: str, scope: Scope | None, callers_origin: str, person: str) -> Link:
        person_id = await self._store.read(people.id_of, person)
        now, code = self._clock(), secrets.token_urlsafe(16)
        # In the fragment, which reaches no proxy's log and no chat app's link preview.
        link = Link(f"{self._address(callers_origin)}/#/pair?code={code}", scope, now + LINK_LIFE_S, made_by, person_id)
        self._links = {key: each for key, each in self._links.items() if each.expires_ts > now} | {digest(code): link}
        return link

    async def choices(self, code: str) -> list[Person]:
        """Those whose device it may be, if the link does not say and there is more than one."""
        found = [] if self._link(code).person_id else await self._store.read(people.everyone)
        return found if len(found) > 1 else []

    def _link(self, code: str) -> Link:
        link = self._links.get(digest(code.strip()))
        if link is None or link.expires_ts <= self._clock() or not self._access.is_administrator(link.made_by):
            raise UnauthorizedError(Phrase("device.link_spent"), hint=Phrase("device.get_a_link"))
        return link

    async def pair(
        self, code: str, name: str, language: str = "", zone: str = "", *, person: str = "", may_administer: bool = True
    ) -> str:
        """Returns the new device's secret."""
        person_id = await self._store.read(people.id_of, self._link(code).person_id or person)
        link = self._link(code)  # again, since another device may have used it meanwhile
        del self._links[digest(code.strip())]
        scope = link.scope if may_administer or link.scope is Scope.READ else Scope.WRITE
        secret = await self._devices.add(one_line(name, MAX_NAME_LENGTH) or "Browser", scope, person_id)
        await self._settings.take_from_device(language, zone)
        await self._store.write(_take_language, person_id, language)
        return secret

    def _address(self, callers_origin: str) -> str:
        try:
            given = callers_origin and endpoint(callers_origin)
        except ValueError as error:
            raise InvalidError.of(Issue("origin", reason_of(error))) from None
        return self._settings()["app.url"] or given or self._listening_address()

    def _listening_address(self) -> str:
        environment, address = self._environment, self._environment.url_path.read_text()
        names = [name for name in environment.allowed_hosts if "*" not in name]
        if environment.host not in ("0.0.0.0", "::") or not names:
            return address
        return f"http://{names[0]}" if ":" in names[0] else f"http://{names[0]}:{address.rpartition(':')[2]}"


def _take_language(tx: Tx, person_id: str | None, language: str) -> None:
    """A person who has none yet gets their device's."""
    if (person := people.find(tx, person_id)) and not person.language and language in languages():
        people.save(tx, replace(person, language=language))
