"""What sources.yaml can say about a marketplace."""

import difflib
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from cssselect import SelectorError
from lxml.cssselect import CSSSelector
from lxml.etree import XPathError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from yarl import URL

from tantalus.domain.clock import DAY, HOUR
from tantalus.domain.money import currency_code
from tantalus.domain.urls import host_of, is_within, site_of
from tantalus.features.secondhand.sources.values import Sort
from tantalus.words import Phrase

FieldName = Literal["id", "title", "url", "price", "currency", "location", "date", "condition", "snippet", "image"]
ParserName = Literal["allegro", "ebay", "facebook", "olx", "vinted", "wallapop"]
PLACEHOLDERS = ("{query}", "{query_plus}", "{query_slug}")


class UnknownOptionError(ValueError):
    """Pydantic places it at the group of options, so it carries the option's own name."""

    def __init__(self, problem: Phrase, name: str) -> None:
        super().__init__(problem)
        self.name = name


def _css(text: str) -> str:
    selector = text.replace(":-soup-contains(", ":contains(")  # Beautiful Soup's spelling
    try:
        CSSSelector(selector, translator="html")
    except (SelectorError, XPathError) as error:
        raise ValueError(Phrase("own_file.selector", said=str(error))) from None
    return selector


def _pattern(text: str) -> str:
    try:
        re.compile(text)
    except (re.error, OverflowError) as error:
        raise ValueError(Phrase("own_file.pattern", said=str(error))) from None
    return text


def _address(text: str) -> str:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError(Phrase("own_file.address"))
    return str(url)


def _search_address(text: str) -> str:
    _address(text)
    if unknown := [each for each in re.findall(r"\{[^{}]*\}", text) if each not in PLACEHOLDERS]:
        raise ValueError(Phrase("own_file.placeholder", given=unknown[0], known=", ".join(PLACEHOLDERS)))
    return text


def _domain(text: str) -> str:
    if not re.fullmatch(r"\.?[\w-]+(\.[\w-]+)+", text):
        raise ValueError(Phrase("own_file.host"))
    return site_of(str(URL(f"https://{text.lstrip('.')}")))


def _currency(text: str) -> str:
    if not currency_code(text):
        raise ValueError(Phrase("own_file.currency"))
    return currency_code(text)


def _country(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2}", text):
        raise ValueError(Phrase("own_file.country"))
    return text.upper()


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Text = Annotated[str, Field(min_length=1)]
Css = Annotated[str, AfterValidator(_css)]
Pattern = Annotated[Text, AfterValidator(_pattern)]
Address = Annotated[str, AfterValidator(_address)]
Domains = Annotated[tuple[Annotated[str, AfterValidator(_domain)], ...], BeforeValidator(_as_list)]
Seconds = Annotated[float, Field(ge=0, le=30 * DAY)]


class Options(BaseModel):
    """An option that is left empty has its default."""

    model_config = ConfigDict(frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _only_known_options(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        for name in given:
            if name not in cls.model_fields:
                if near := difflib.get_close_matches(str(name).lower(), cls.model_fields, 1):
                    raise UnknownOptionError(Phrase("own_file.misspelled", near=near[0]), name)
                raise UnknownOptionError(Phrase("own_file.no_option", known=", ".join(cls.model_fields)), name)
        return {name: value for name, value in given.items() if value is not None}


class FieldRule(Options):
    """Where one field is on a card or page."""

    selector: Css | None = None
    attr: str = ""
    label: str = ""
    regex: Pattern | None = None
    value: str | None = None
    unreliable_if: Pattern | None = None


def _as_rule(value: Any) -> Any:
    return {"selector": value} if isinstance(value, str) else value


Rules = Mapping[FieldName, Annotated[FieldRule | None, BeforeValidator(_as_rule)]]


class Flag(Options):
    name: Text
    pattern: Pattern | None = None
    fields: Annotated[tuple[FieldName, ...], BeforeValidator(_as_list)] = ("title", "snippet", "condition")
    selector: Css | None = None

    @model_validator(mode="after")
    def _can_match(self) -> Self:
        if not (self.pattern or self.selector):
            raise ValueError(Phrase("own_file.flag"))
        return self


class ListingPage(Options):
    wait_for: Css | None = None
    fields: Rules = {}
    use_json_ld: bool = True
    dates_reliable: bool = False


class SearchPage(Options):
    url: Annotated[str, AfterValidator(_search_address)]
    fallback_url: Annotated[str, AfterValidator(_search_address)] | None = None
    sort: Mapping[Sort, str | None] = {}
    item: Css | None = None
    wait_for: Css | None = None
    fields: Rules = {}
    dates_reliable: bool = False
    skip: Css | None = None
    empty: Pattern | None = None
    page_param: str = ""
    min_price_param: str = ""
    max_price_param: str = ""


class Defaults(Options):
    min_delay_seconds: Seconds = 2
    max_delay_seconds: Seconds = 5
    cooldown_seconds: Seconds = HOUR
    timeout_seconds: Seconds = 30
    max_results: Annotated[int, Field(ge=1)] = 50
    timezone: ZoneInfo = ZoneInfo("UTC")
    block_markers: Annotated[tuple[Text, ...], BeforeValidator(_as_list)] = ()
    flags: tuple[Flag, ...] = ()


class Source(Defaults):
    key: str
    name: Text
    base_url: Address
    enabled: bool = False
    country: Annotated[str, AfterValidator(_country)] = ""
    domains: Domains = ()
    fetch_mode: Literal["browser", "http"] = "browser"
    parser: ParserName | None = None
    default_currency: Annotated[str, AfterValidator(_currency)] | None = None
    block_resources: bool = True
    login_required: bool = False
    login_url_patterns: Annotated[tuple[Pattern, ...], BeforeValidator(_as_list)] = ()
    login_cookie: str = ""
    login_domains: Domains = ()
    id_pattern: Pattern | None = None
    strip_query: bool = True
    health_url: Address | None = None
    notes: str = ""
    search: SearchPage | None = None
    listing: ListingPage = ListingPage()

    @model_validator(mode="after")
    def _cards_can_be_read(self) -> Self:
        search = self.search
        if search and not self.parser and not (search.item and search.fields.get("title") and search.fields.get("url")):
            raise ValueError(Phrase("own_file.card"))
        return self

    @property
    def own_domains(self) -> tuple[str, ...]:
        return self.domains or (site_of(self.base_url),)

    def owns(self, url: str) -> bool:
        return is_within(host_of(url), self.own_domains)


class SourceFile(Options):
    defaults: Defaults = Defaults()
    sources: Mapping[str, Mapping[str, Any] | None] = {}
