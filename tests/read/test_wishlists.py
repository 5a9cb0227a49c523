"""Pages written for these tests, with the markup that programs which read the real ones rely on."""

from decimal import Decimal

import pytest

from tantalus.domain.offers import PageKind
from tantalus.features.lists.demo.wishlist import wishlist_page
from tantalus.read.page import read_page

AMAZON = "https://www.amazon.es/hz/wishlist/ls/2ABC"
SHOP = "https://bazar.example/wishlist/view/K3Y/"
MORE = "/hz/wishlist/slv/items?filter=unpurchased&paginationToken={}&lid=2ABC"


def row(asin, inside):
    params = f"{{&quot;itemExternalId&quot;:&quot;ASIN:{asin}|A1RKKUPIHCS9HS&quot;}}" if asin else "{}"
    return f'<li data-itemId="I{asin}" data-reposition-action-params="{params}">{inside}</li>'


def items(page, url):
    reading = read_page(page.encode(), url, "text/html; charset=utf-8")
    assert reading.page_kind is PageKind.LISTING
    return [(offer.title, offer.url.rpartition("/")[2], offer.price) for offer in reading.offers]


def test_amazons_rows_of_every_kind():
    rows = (
        row(
            "B0LIST0001",
            '<a id="itemName_1" title="Tetera de hierro, 1 L" href="/dp/B0LIST0001/?coliid=I1">Tetera de…</a>'
            '<span class="a-price"><span class="a-offscreen">24,90 €</span></span>',
        ),
        row(
            "B0GRID0002",
            '<a aria-label="Reloj de arena" href="/-/en/dp/B0GRID0002/"></a><a href="/dp/B0GRID0002">Vista rápida</a>'
            '<span class="a-price a-text-price"><span class="a-offscreen">6,50 €</span></span>',
        ),
        row(
            "8420412147",
            '<span id="itemName_3">Un libro agotado</span><a title="Parecido" href="/dp/B0SIMILAR0">Ver</a>',
        ),
        row("B0GONE0004", '<img alt="Sin imagen" src="/x.png">Este artículo ya no está disponible'),
        row("", '<span id="itemName_5">Algo de lana</span><a href="/s?k=lana">Buscar</a>'),
    )
    assert items(f'<title>Amazon.es</title><ul id="g-items">{"".join(rows)}</ul>', AMAZON) == [
        ("Tetera de hierro, 1 L", "B0LIST0001", Decimal("24.90")),
        ("Reloj de arena", "B0GRID0002", Decimal("6.50")),
        ("Un libro agotado", "8420412147", None),
    ]


@pytest.mark.parametrize(
    ("ending", "goes_on"),
    [
        (f'<input type="hidden" name="showMoreUrl" value="{MORE.format("T2")}">', True),
        (f'<a class="a-link-normal wl-see-more" href="{MORE.format("T2")}">Ver más</a>', True),
        (f'<input name="showMoreUrl" value="{MORE.format("")}">', False),
        (f'<input name="showMoreUrl" value="{MORE.format("T2")}"><div id="endOfListMarker"></div>', False),
        ("", False),
    ],
)
def test_where_an_amazon_list_goes_on(ending, goes_on):
    reading = read_page(f'<ul id="g-items-grid"></ul>{ending}'.encode(), AMAZON)
    assert reading.next_page == ("https://www.amazon.es" + MORE.format("T2")) * goes_on


def test_a_woocommerce_list_of_one_item_or_none_is_still_a_list_and_suggestions_are_not_on_it():
    suggested = "".join(
        f'<li class="product"><a href="/p/{n}"><img src="/{n}.jpg"><h2>Suggested thing {n}</h2></a> {n}9,00 €</li>'
        for n in range(1, 5)
    )
    page = wishlist_page("Boda", [("Jarra", "/p/jarra", "12,00")], "?paged=2") + f"<ul>{suggested}</ul>"
    assert items(page, SHOP) == [("Jarra", "jarra", 12)]
    reading = read_page(page.encode(), SHOP)
    assert (reading.title, reading.next_page) == ("Boda", f"{SHOP}?paged=2")
    assert items(wishlist_page("Boda", []) + suggested, SHOP) == []
    assert "wishlist" not in read_page(page.encode(), "https://bazar.example/p/vase").methods


def test_the_other_plugins_list_with_a_sale_and_an_item_without_a_price():
    page = (
        '<div class="tinv-wishlist woocommerce"><div class="tinv-header"><h2>Cumple</h2></div><table>'
        '<tr class="wishlist_item"><td class="product-name"><a href="/p/manta">Manta</a></td>'
        '<td class="product-price"><del>50,00 €</del> <ins>35,00 €</ins></td></tr>'
        '<tr class="wishlist_item"><td class="product-name"><a href="/p/taza">Taza</a></td></tr></table></div>'
    )
    assert items(page, SHOP) == [("Manta", "manta", 35), ("Taza", "taza", None)]
