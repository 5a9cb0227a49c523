"""Pages with variants, tiles, scripts and challenges."""

import json

from aiohttp import web

from tests.support.pages import IN, product_page

HTML = {"Content-Type": "text/html; charset=utf-8"}
CHALLENGE = (
    "<!doctype html><title>Just a moment...</title><div id=cf-chl-widget class=cf-turnstile></div>"
    "<p>Verify you are human.</p><!-- challenges.cloudflare.com -->"
)
PUZZLE = (
    f"{CHALLENGE}<img src=/puzzle.png><body style=height:3000px onscroll=fetch(`/scrolled`)>"
    '<form onsubmit="document.cookie=`pass=${word.value};path=/`">'
    "<input id=word style='position:fixed;left:0;top:200px;width:200px;height:60px'></form>"
)
SHELL = (
    "<!doctype html><html><head><title>Shop</title></head><body><div id=root></div>"
    "<noscript>You need to enable JavaScript to run this app.</noscript><script src=/app.js></script></body></html>"
)
_APP = """
fetch('/api' + location.pathname).then(reply => reply.text()).then(html => {
  const page = new DOMParser().parseFromString(html, 'text/html');
  document.documentElement.replaceWith(page.documentElement);
});
"""


def serve_by_script(stand_in, url, page):
    origin, _, path = url.replace("//", "\0").partition("/")
    origin = origin.replace("\0", "//")
    stand_in.serve(url, SHELL)
    stand_in.serve(f"{origin}/app.js", _APP, headers={"Content-Type": "text/javascript"})
    stand_in.serve(f"{origin}/api/{path}", page)


def only_for(is_welcome, page=None, refusal=CHALLENGE, status=403):
    def answer(request):
        if is_welcome(request):
            return web.Response(body=page or product_page(), headers=HTML)
        return web.Response(body=refusal, status=status, headers=HTML)

    return answer


def has_passed(request):
    return request.cookies.get("pass") == "owl"


def is_browser(request):
    return "Chrome" in request.headers["User-Agent"]


def shirt_page(*variants, selected=None):
    """Each variant is (id, name, price, state)."""
    options = "".join(
        f"<option value={number}{' selected' * (number == selected)}>{name}</option>" for number, name, *_ in variants
    )
    choice = f"<form action=/cart><select name=size>{options}</select></form>" if selected else ""
    group = {
        "@context": "https://schema.org",
        "@type": "ProductGroup",
        "name": "Linen shirt",
        "hasVariant": [
            {
                "@type": "Product",
                "name": name,
                "size": name,
                "sku": str(number),
                "offers": {
                    "@type": "Offer",
                    "url": f"https://shop.example/p/shirt?variant={number}",
                    "price": price,
                    "priceCurrency": "EUR",
                    "availability": f"https://schema.org/{state}",
                },
            }
            for number, name, price, state in variants
        ],
    }
    return (
        f"<!doctype html><html lang=en><title>Linen shirt</title><script type=application/ld+json>{json.dumps(group)}"
        f"</script><body><main><h1>Linen shirt</h1>{choice}<p>Woven in Porto from flax grown in Normandy.</p></main>"
    )


def slug(title):
    return title.lower().replace(" ", "-")


def search_page(*titles, price="30.00"):
    tiles = "".join(
        f'<li class=product><a href="/p/{slug(title)}"><img src=/i.png alt=""><h3>{title}</h3></a>'
        f"<span class=price>{price} €</span><button>Add to cart</button></li>"
        for title in titles
    )
    return f"<!doctype html><html lang=en><title>Search results</title><body><h1>Search results</h1><ul>{tiles}</ul>"


def two_price_page(shown="40.00", members="25.00", state=IN, name="Copper kettle"):
    box = f"<p class=member-price>Members: {members} EUR</p>" if members else ""
    return product_page(shown, state, name=name).replace("</main>", f"{box}</main>")
