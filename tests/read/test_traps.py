"""Pages that mislead a reader: a file under traps/ for each kind of fault. The labels are model-labelled."""

import tomllib
from pathlib import Path

import pytest

from tantalus.domain.offers import PageKind
from tantalus.read.page import read_page

TRAPS = {
    f"{path.stem}: {why}": page
    for path in sorted((Path(__file__).parent / "traps").glob("*.toml"))
    for why, page in tomllib.loads(path.read_text("utf-8")).items()
}
FURNITURE_ABOVE = """<link rel=stylesheet href=/shop.css><script src=/shop.js></script>
<header><p>Free shipping over 75 €</p><nav><a href=/new>In stock now</a><a href=/sale>Under 20 €</a></nav></header>"""
FURNITURE_BELOW = """<section><h2>You may also like</h2>
<div class=card><a href=/p/one><img src=/1.jpg>Another thing</a><b class=price>7,77 €</b>
<button>Add to cart</button></div>
<div class=card><a href=/p/two><img src=/2.jpg>A second thing</a><b class=price>8,88 €</b><i>Sold out</i></div>
</section><footer>Returns cost 3,50 €</footer>"""


def read(page, html):
    body = html.encode(page.get("encoding", "utf-8"), "xmlcharrefreplace")
    reading = read_page(body, page.get("url", "https://shop.example/p/item"))
    if reading.page_kind is not PageKind.PRODUCT:
        return "nothing"
    offer = reading.offers[0]
    return f"{f'{offer.price} {offer.currency}' if offer.price else 'no price'} {offer.availability.lower()}"


@pytest.mark.parametrize("name", TRAPS)
def test_a_trap_is_read_as_a_buyer_would(name):
    assert read(TRAPS[name], TRAPS[name]["html"]) == TRAPS[name]["reads"]


@pytest.mark.parametrize("name", [name for name in TRAPS if not TRAPS[name].get("needs_final_styles")])
def test_a_shops_furniture_changes_nothing_but_may_leave_stock_unknown(name):
    """Once there are scripts and style sheets, what the page seems to show may not be what a visitor sees."""
    page = TRAPS[name]
    html = page["html"].replace("</title>", "</title>" + FURNITURE_ABOVE) + FURNITURE_BELOW
    assert read(page, html) in (page["reads"], page["reads"].rpartition(" ")[0] + " unknown")
