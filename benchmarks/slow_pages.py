"""Pages built to be slow to read. Run, it prints how the cost of each grows when the page is four times as large."""

import time

from tantalus.read.page import read_page

BOX = "<title>Kettle</title><h1>Kettle</h1><p class=price>5,00 €</p><button>Add to cart</button>"
LD = BOX + "<script type=application/ld+json>"
PRODUCT = LD + '{"@type":"Product","name":"Kettle","offers":['
# An opening, a piece that is repeated with each # as its number, and an end.
SHAPES = {
    "deep nesting": ("", "<div class=a>", BOX),
    "deep prices": (BOX, "<span class=price>#,00 €", ""),
    "deep links": (BOX, "<div><a href=/p/#>Thing number #</a> 5 €", ""),
    "deep headings": ("", "<h1><b>Kettle #", ""),
    "deep microdata": (BOX, "<div itemscope itemprop=name itemtype=Product>a", ""),
    "huge class": (BOX + "<p class='", "add-to-size-", "'>5 € Sold out</p>"),
    "many classes": (BOX + "<style>.x{display:none}</style><p class='x ", "c# ", "'>5 €</p>"),
    "huge style": (BOX + "<p style='display", " ", "'>5 €</p>"),
    "huge option class": (BOX + "<select name=size><option class='", "a-", "'>S</select>"),
    "huge button name": (BOX + "<button name='", "btn_-", "'>?</button>"),
    "huge link": (BOX + "<a href='/", "a/../", "'>Another thing</a>5 €"),
    "huge title": ("<title>", "word# - ", "</title>"),
    "many prices": (BOX, "#,99 € ", ""),
    "many signs": (BOX, "$€", ""),
    "many digits": (BOX + "€", "1.", "€"),
    "many tiles": ("<h1>All</h1>", "<li><a href=/p/#>Thing number #</a><b>#,00 €</b><button>Buy</button></li>", ""),
    "many buttons": (BOX, "<button>Add to cart</button><p>Sold out</p>", ""),
    "many empty buttons": (BOX, "<input type=submit value=Buy><a href=/#></a>", ""),
    "many options": (BOX + "<select name=size>", "<option selected value=#># - 5 €", ""),
    "many radios": (BOX, "<label><input type=radio name=size# checked>#</label>", ""),
    "many headings": (BOX, "<h2>Related products</h2><p>5 €", ""),
    "many codes": (BOX, "Ref. A-#-a-", ""),
    "many rules": (BOX + "<style>", ".a .b#,.price{display:none;text-decoration:line-through}", "</style>"),
    "many scripts": (BOX, '<script>a={"price":#};b=[{"</script>', ""),
    "many products": (BOX, '<script type=application/ld+json>{"@type":"Product","name":"Kettle","sku":#}</script>', ""),
    "many offers": (PRODUCT, '{"price":#,"sku":"#","url":"?v=#"},', "{}]}</script>"),
    "nested offers": (PRODUCT, '{"offers":[{"price":#},{"price":1}]},', "{}]}</script>"),
    "deep JSON": (LD + '{"offers":', "[", "</script>"),
    "open quotes": (LD + '{"offers":', '" ', "</script>"),
    "blank after a quote": (LD + '{"offers":"a"', " ", "x</script>"),
    "open comments": (LD + '{"offers":', "/* ", "</script>"),
    "blank in a script": ("<h1>Kettle</h1><script>price", "= ", "</script>"),
    "blank after a currency": ("<h1>Kettle</h1><p>$5</p><script>currency", " ", "</script>"),
    "huge number": (PRODUCT + '{"price":1.', "1", "}]}</script>"),
    "deep JSON body": ("", '{"a":', ""),
    "open tags": ("", "<a b='", ""),
    "open braces": ("<script src=a></script>", "{{", ""),
}


def slow_page(name: str, size: int) -> bytes:
    opening, piece, end = SHAPES[name]
    return (opening + "".join(piece.replace("#", str(n)) for n in range(size // len(piece))) + end).encode()


def cost(name: str, size: int) -> float:
    body, times = slow_page(name, size), []
    for _ in range(2):
        start = time.process_time()
        read_page(body, "https://shop.example/p/kettle", with_candidates=True)
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    print(f"{'':24}{'250 kB':>10}{'1 MB':>10}  ratio (4 is linear)")
    for name in SHAPES:
        small, large = cost(name, 250_000), cost(name, 1_000_000)
        print(f"{name:24}{1000 * small:7.0f} ms{1000 * large:7.0f} ms  {large / small:.1f}", flush=True)


if __name__ == "__main__":
    main()
