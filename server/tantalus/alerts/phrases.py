"""What alerts say, in Spanish and English. A feature keeps the phrases for its own lines."""

from collections.abc import Mapping
from typing import NamedTuple

from tantalus.domain.events import EventType, Line


class Phrase(NamedTuple):
    es: str
    en: str

    def __call__(self, language: str, **values: object) -> str:
        return (self.es if language == "es" else self.en).format(**values)

    def line(self, **values: object) -> Line:
        """To be kept in an event. A value that depends on the language, such as a price, is a function of it."""

        def spoken(language: str) -> str:
            return self(language, **{name: each(language) if callable(each) else each for name, each in values.items()})

        return Line(spoken("es"), spoken("en"))


LABELS: Mapping[EventType, Phrase] = {
    EventType.SALE_OPEN: Phrase("Ya a la venta", "Now on sale"),
    EventType.RESTOCK: Phrase("Restock", "Back in stock"),
    EventType.LOCAL_RESTOCK: Phrase("Restock en tienda", "In stock in store"),
    EventType.PREORDER_OPEN: Phrase("Preventa abierta", "Pre-order open"),
    EventType.RESTOCK_DATE_CONFIRMED: Phrase("Fecha de restock confirmada", "Restock date confirmed"),
    EventType.PRICE_DROP: Phrase("Bajada de precio", "Price drop"),
    EventType.PRICE_THRESHOLD_CROSSED: Phrase("Precio en tu umbral", "Within your limit"),
    EventType.IN_STORE_CLEARANCE: Phrase("Posible liquidación", "Clearance lead"),
    EventType.PRICING_ERROR: Phrase("Posible error de precio", "Possible pricing error"),
    EventType.DEEP_DISCOUNT: Phrase("Gran descuento", "Deep discount"),
    EventType.SPECIAL_BUY: Phrase("Oferta especial", "Special buy"),
    EventType.CATALOGUE_SUMMARY: Phrase("Primer vistazo", "First look"),
    EventType.SOLD_OUT: Phrase("Agotado", "Sold out"),
    EventType.NEW_SKU: Phrase("Producto nuevo", "New product"),
    EventType.RELEASE: Phrase("Lanzamiento", "Release"),
    EventType.NEW_LISTING: Phrase("Anuncio nuevo", "New listing"),
    EventType.LISTING_PRICE_DROP: Phrase("Anuncio rebajado", "Listing reduced"),
    EventType.MAIL_DEAL: Phrase("Oferta por correo", "Deal by mail"),
    EventType.INFO_CHANGE: Phrase("Novedad", "News"),
    EventType.CANDIDATE_FOUND: Phrase("Candidato encontrado", "New shop found"),
    EventType.NEEDS_HUMAN: Phrase("Necesita tu ayuda", "Needs your help"),
    EventType.HEALTH_DEGRADED: Phrase("No se puede vigilar", "Cannot be watched"),
    EventType.HEALTH_RECOVERED: Phrase("Se vigila de nuevo", "Being watched again"),
}

PRICE_AT_SHOP = Phrase("{price} en {shop}", "{price} at {shop}")
AT_SHOP = Phrase("En {shop}", "At {shop}")
WAS = Phrase("antes {price}, −{percent} %", "was {price}, −{percent}%")
WAS_CHEAPER = Phrase("antes {price}", "was {price}")
EXPECTED = Phrase("Previsto para el {date}.", "Expected on {date}.")
WITHIN_LIMIT = Phrase("Tu límite: {price}.", "Your limit: {price}.")
LOWEST_EVER = Phrase("El precio más bajo que hemos visto.", "The lowest price we have seen.")
EQUALS_LOWEST_EVER = Phrase("Iguala el precio más bajo que hemos visto.", "Matches the lowest price we have seen.")
LOWEST_IN_30_DAYS = Phrase(
    "El más bajo en 30 días; mínimo histórico: {ever}.", "Lowest in 30 days; lowest ever: {ever}."
)
LOWER_BEFORE = Phrase("Mínimo en 30 días: {month}; histórico: {ever}.", "Lowest in 30 days: {month}; ever: {ever}.")
UNREADABLE = Phrase("No podemos leer {shop}: {reason}", "We cannot read {shop}: {reason}")
READABLE = Phrase("{shop} vuelve a leerse bien.", "{shop} can be read again.")
BLOCKED = Phrase("{shop} no nos deja pasar: {reason}", "{shop} will not let us in: {reason}")
SEVERAL = Phrase("{label}: {count} productos", "{label}: {count} products")
SEVERAL_STORIES = Phrase("{count} novedades", "{count} news stories")
AND_MORE = Phrase("…y {count} más.", "…and {count} more.")
LATE = Phrase("Aviso de hace {age}; puede haber cambiado.", "Seen {age} ago; it may have changed since.")
TEST_TITLE = Phrase("Prueba de Tantalus", "Tantalus test")
TEST_BODY = Phrase("Los avisos llegarán por este canal.", "Alerts will arrive on this channel.")
