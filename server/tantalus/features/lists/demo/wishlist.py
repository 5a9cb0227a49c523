"""A shared wishlist, as a WooCommerce shop with the plugin YITH shows it."""

from collections.abc import Iterable
from html import escape


def wishlist_page(title: str, items: Iterable[tuple[str, str, str]], next_page: str = "") -> str:
    """Each item is a name, an address and a price in euros."""
    rows = "".join(
        f'<tr id="yith-wcwl-row-{number}"><td><a href="?remove_from_wishlist={number}">x</a></td>'
        f'<td class="product-name"><a href="{url}">{escape(name)}</a></td>'
        f'<td class="product-price">{price} €</td></tr>'
        for number, (name, url, price) in enumerate(items)
    )
    rows = rows or '<tr><td class="wishlist-empty">Nothing yet</td></tr>'
    if next_page:
        rows += f'<tr class="wishlist-pagination"><td><a class="next page-numbers" href="{next_page}">›</a></td></tr>'
    return (
        f'<title>Wishlist</title><div class="wishlist-title"><h2>{escape(title)}</h2></div>'
        f'<table class="shop_table cart wishlist_table">{rows}</table>'
    )
