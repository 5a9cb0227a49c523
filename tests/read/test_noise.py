"""Two pages have one steady digest only if they differ in nothing that a household could want to hear of."""

import json
import random

import pytest

from tantalus.read.noise import noise_in, steady_digest

NOISE = [
    '<meta name="csrf-token" content="{token}">',
    '<input type="hidden" name="authenticity_token" value="{token}==">',
    '<input name="form_key" value="{token}"/>',
    "<script nonce='{token}'>var _wpnonce = '{token}';</script>",
    '<script>window.page={{"requestId":"{token}","serverTime":{time},"reqid":"{token}-{time}"}}</script>',
    r'<script>JSON.parse("{{\"accessToken\":\"{token}\",\"timestamp\":\"2026-05-04T10:{minute}:00Z\"}}")</script>',
    "<!-- Page cached on 2026-05-04 10:{minute}:00, in 0.{time} seconds -->",
]
# Facts wherever shops put them, and under names and marks that resemble noise.
PLACES = [
    "<span class='{name}'>{value}</span>",
    '<meta itemprop="{name}" content="{value}">',
    '<input type="radio" name="{name}" value="{value}" checked>',
    '<div data-{name}="{value}"></div>',
    '<script type="application/ld+json">{{"{name}":"{value}"}}</script>',
    "<script>var {name} = {value};</script>",
    '<script type="application/json"><!--{{"{name}":"{value}"}}--></script>',
    "<script><!--\n{name} = {value}\n//--></script>",
    "<script><!--\nshow({value})\n//--></script>",
    '<script>open = "<!-- 1"</script><b>{value}</b><script>close = "-->"</script>',
    "<!-- 1 -->{value}<!-- 2 -->",
    "<!-->{value}<!-- 2 -->",
    '<script>{{"token":"a1b2c3d4e5f6","{name}":{value}}}</script>',
    "<h1>Arcade token: {value}</h1>",
    '<a href="/p?token=a1b2c3d4e5f6&{name}={value}">',
]
NAMES = """price priceToken offer_token variantToken availability inStock clearance balance announce seller sellerId
    merchant_id variantId variant_id product_key skuId offerId saleEndTimestamp restockTime delivery_time""".split()


def token(chance):
    return f"a1{chance.getrandbits(chance.choice([64, 128])):x}"


def noise(template, chance):
    return template.format(token=token(chance), time=chance.randrange(10**13), minute=chance.randrange(10, 60))


def fact(chance):
    amount, state = chance.randrange(10**6) / 100, chance.choice(["InStock", "OutOfStock", "true", "false", "0", "3"])
    return str(chance.choice([amount, state, token(chance), chance.randrange(10**13), f"2026-05-04T{amount}"]))


def test_noise_never_changes_the_digest_and_any_fact_does():
    chance = random.Random(1)
    for _ in range(3000):
        before, after = chance.sample(NOISE, 2), chance.sample(NOISE, 2)
        place, name, old, new = chance.choice(PLACES), chance.choice(NAMES), fact(chance), fact(chance)

        def digest(value, parts=(*before, None, *after), place=place, name=name):
            page = "".join(noise(each, chance) if each else place.format(name=name, value=value) for each in parts)
            return steady_digest(page.encode())

        assert digest(old) == digest(old)
        assert old == new or digest(old) != digest(new), (place, name, old, new)


@pytest.mark.parametrize("value", ["49.90", "1234567890.50", "OutOfStock", "in_stock_online", ""])
def test_what_is_named_as_a_token_and_does_not_look_like_one_is_content(value):
    assert not list(noise_in(json.dumps({"token": value, "csrf": value}).encode()))


def test_a_slip_of_one_byte_outside_the_noise_changes_the_digest():
    chance = random.Random(2)
    page = "".join(noise(each, chance) + "<p>49.90</p>" for each in NOISE).encode()
    inside = {place for start, end in noise_in(page) for place in range(start, end)}
    for place in set(range(len(page))) - inside:
        assert steady_digest(page[:place] + b"#" + page[place + 1 :]) != steady_digest(page)
