"""The config of information watchers, and of the search for more shops."""

from enum import StrEnum, auto
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from tantalus.domain.errors import InvalidError
from tantalus.domain.hits import Engine
from tantalus.domain.sections import Lower, Section, Words, as_list
from tantalus.domain.text import one_line
from tantalus.domain.urls import page_url, site_of

MAX_SOURCES = 20
MAX_QUERIES = 12


def _address(typed: str) -> str:
    try:
        return page_url(typed)
    except InvalidError as error:
        raise ValueError(error.issues[0].msg) from None


def _engine(typed: object) -> object:
    name = str(typed).strip().lower()
    return Engine.DUCKDUCKGO if name == "ddg" else name


Domains = Annotated[Words, AfterValidator(lambda typed: tuple(site_of(_address(each)) for each in typed))]


class SourceKind(StrEnum):
    PAGE = auto()
    FEED = auto()
    SEARCH = auto()


class InfoSource(Section):
    kind: Annotated[SourceKind, Lower]
    value: str = Field(min_length=1, max_length=2000)
    label: str = Field("", max_length=200)
    source_level: int = Field(3, ge=1, le=5)

    @model_validator(mode="before")
    @classmethod
    def _tidy_value(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not isinstance(given.get("value"), str):
            return given
        is_address = str(given.get("kind")).strip().lower() in (SourceKind.PAGE, SourceKind.FEED)
        return given | {"value": _address(given["value"]) if is_address else one_line(given["value"], 2000)}

    @property
    def key(self) -> str:
        return f"{self.kind} {self.value}"

    @property
    def name(self) -> str:
        return self.label or (self.value if self.kind is SourceKind.SEARCH else site_of(self.value))


class InfoConfig(Section):
    must_terms: Words = ()
    boost_terms: Words = ()
    exclude_terms: Words = ()
    official_domains: Domains = ()
    freshness_days: int = Field(30, ge=1, le=365)
    material_threshold: int = Field(40, ge=0, le=150)
    engines: Annotated[tuple[Annotated[Engine, BeforeValidator(_engine)], ...], BeforeValidator(as_list)] = ()


class DiscoveryConfig(Section):
    enabled: bool = True
    queries: Words = ()
    terms: Words = ()
    retailers: Domains = ()
    include: Words = ()
    exclude: Words = ()
    limit_per_query: int = Field(10, ge=1, le=30)
    freshness_days: int | None = Field(None, ge=1, le=365)
    min_score: int = Field(25, ge=0, le=100)
    max_candidates: int = Field(30, ge=1, le=300)
    auto_accept: bool = False

    @model_validator(mode="after")
    def _few_queries(self) -> Self:
        if len(self.queries) > MAX_QUERIES:
            raise ValueError(f"takes at most {MAX_QUERIES} queries")
        return self
