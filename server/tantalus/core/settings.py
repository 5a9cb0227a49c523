"""Reads and changes settings and secrets."""

import asyncio
import difflib
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from tzlocal import get_localzone_name

from tantalus.domain.access import Scope, Token
from tantalus.domain.errors import ConfirmRequiredError, InvalidError, Issue
from tantalus.domain.settings import Definition, Settings
from tantalus.store import marks
from tantalus.store import settings as stored
from tantalus.store.database import Store
from tantalus.words import Phrase, reason_of

MASK = "••••••"
_AWAITS_FIRST_DEVICE = "settings.awaits_first_device"


@dataclass(frozen=True, slots=True)
class SecretState:
    configured: bool
    source: str
    value: str
    shown: str | None


class SettingsKeeper:
    """Holds the current snapshot. Calling it returns that."""

    def __init__(self, store: Store, variables: Mapping[str, str]) -> None:
        self._store = store
        self._variables = variables
        self._current = Settings()
        self._changing = asyncio.Lock()
        self.on_first_language: list[Callable[[str], Awaitable[object]]] = []

    def __call__(self) -> Settings:
        return self._current

    async def start(self) -> None:
        if self._store.is_new:
            await self._store.write(marks.put, _AWAITS_FIRST_DEVICE, "1")
        await self.load()

    async def take_from_device(self, language: str, zone: str) -> None:
        """Only a fresh installation takes them, from its first device, and only those that nobody has set."""
        if not await self._store.read(marks.get, _AWAITS_FIRST_DEVICE):
            return
        values = {}
        for name, value in (("notify.language", language), ("notify.timezone", zone)):
            if value and name not in self._current.values:
                with suppress(ValueError):
                    values[name] = self._current.definitions[name].normalise(value)
        await self.save(values, {})
        await self._store.write(marks.put, _AWAITS_FIRST_DEVICE, "")
        if "notify.language" in values:
            for listener in self.on_first_language:
                await listener(self._current.language)

    async def load(self) -> None:
        values, secrets = await self._store.read(stored.load)
        zone = get_localzone_name() or "UTC"
        self._current = replace(
            self._current, values=values, secrets=secrets | self._from_environment, machine_zone=zone
        )

    def define(self, settings: Mapping[str, Definition], secrets: Mapping[str, Definition] | None = None) -> None:
        """Adds a feature's own."""
        self._current = replace(
            self._current,
            definitions={**self._current.definitions, **settings},
            secret_definitions={**self._current.secret_definitions, **(secrets or {})},
        )
        self._current = replace(self._current, secrets={**self._current.secrets, **self._from_environment})

    @property
    def _from_environment(self) -> dict[str, str]:
        names = self._current.secret_definitions
        return {name: value for name in names if (value := self._variables.get(f"TANTALUS_{name}"))}

    def secret_state(self, name: str, caller: Token) -> SecretState:
        is_shown = self._current.secret_definitions[name].is_private and caller.scope is Scope.ADMIN
        shown = self._current.secret(name) if is_shown else None
        if name not in self._current.secrets:
            return SecretState(False, "", "", shown)
        return SecretState(True, "env" if name in self._from_environment else "store", MASK, shown)

    def shown(self, name: str, caller: Token) -> str:
        """A setting's value, as far as this caller may know it."""
        definition, value = self._current.definition_of(name), self._current[name]
        is_masked = definition and definition.is_private and value != definition.default
        return MASK if is_masked and caller.scope is not Scope.ADMIN else value

    async def change(
        self,
        given: Mapping[str, str],
        given_secrets: Mapping[str, str],
        known: Collection[str],
        caller: Token,
        *,
        keep_secrets: bool = False,
    ) -> list[str]:
        """Changes all or none. Returns the secrets that went with a changed endpoint, unless told to keep them."""
        current, outdated = self._current, set[str]()
        values: dict[str, str | None] = {}
        secrets: dict[str, str | None] = {}
        for name, value in given.items():
            definition = self._setting_for(caller, name, known)
            values[name] = _normalised(name, value, definition)
            outdated.update(definition.cleared_by(current[name], values[name] or definition.default))
        for name, value in given_secrets.items():
            definition = self._secret_for(caller, name)
            secrets[name] = _normalised(name, value, definition)
            outdated.update(definition.cleared_by(current.secret(name), secrets[name] or definition.default))
        cleared = sorted((outdated & current.secrets.keys()) - secrets.keys() - self._from_environment.keys())
        if cleared and keep_secrets:
            raise ConfirmRequiredError.of(*(Issue(name, Phrase("invalid.type_it_again")) for name in cleared))
        await self.save(values, secrets | dict.fromkeys(cleared))
        return cleared

    def _setting_for(self, caller: Token, name: str, known: Collection[str]) -> Definition:
        definition = self._current.definition_of(name) if name in known else None
        if definition is None:
            raise _unknown("setting", name, known)
        if definition.admin_only:
            caller.require(Scope.ADMIN, Phrase("access.changing_setting", name=name))
        return definition

    def _secret_for(self, caller: Token, name: str) -> Definition:
        caller.require(Scope.ADMIN, Phrase("access.changing_setting", name=name[:80]))
        if name not in self._current.secret_definitions:
            raise _unknown("secret", name, self._current.secret_definitions)
        if name in self._from_environment:
            raise InvalidError.of(Issue(name, Phrase("invalid.from_variable", name=name)))
        return self._current.secret_definitions[name]

    async def save(self, values: Mapping[str, str | None], secrets: Mapping[str, str | None]) -> None:
        """Stores values that are already checked. None removes a name."""
        async with self._changing:
            await self._store.write(stored.save, values, secrets)
            await self.load()


def _normalised(name: str, value: str, definition: Definition) -> str | None:
    try:
        return definition.normalise(value.strip()) if value.strip() else None
    except ValueError as error:
        raise InvalidError.of(Issue(name, reason_of(error))) from None


def _unknown(kind: str, name: str, known: Collection[str]) -> InvalidError:
    near = difflib.get_close_matches(name, known, 1)
    if near:
        return InvalidError.of(Issue(name[:80], Phrase("invalid.setting_near", kind=kind, near=near[0])))
    return InvalidError.of(Issue(name[:80], Phrase("invalid.setting", kind=kind)))
