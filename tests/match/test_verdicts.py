"""What the matcher says of a title, and why."""

import pickle
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tantalus.match import Kind, Lesson, Wish, best, cheap_end, going_rate
from tantalus.match.vocabulary import languages
from tantalus.text.wordings import sections_named


def labelled():
    wishes, titles = {}, {}
    for line in Path(__file__).with_name("titles.txt").read_text("utf-8").splitlines()[1:]:
        if line.startswith(" "):
            kind, title = line.strip().split(": ", 1)
            titles[title] = kind
        elif line:
            titles = wishes.setdefault(line, {})
    return wishes


@pytest.mark.parametrize(("wish", "titles"), labelled().items(), ids=labelled())
def test_titles(wish, titles):
    assert {title: Wish(wish).judge(title).kind for title in titles} == titles


@pytest.mark.parametrize("is_product", [False, True])
def test_a_figure_that_only_decorates_is_no_number(is_product):
    assert Wish("Arroz Norda 1 kg", is_product=is_product).judge("Arroz Norda ❶ kg 1 kg").is_it
    assert not Wish("garmin fenix ❶❷❸", is_product=is_product).judge("Garmin ❶❷❸ correa").is_it


def test_every_noun_of_the_word_files_answers_a_wish_for_itself():
    sections = [keys for name in ("match_goods", "match_foods") for keys in sections_named(name).values()]
    nouns = [noun for keys in sections for nouns in keys.values() for noun in nouns]
    nouns += [noun for keys in sections_named("match").values() for noun in keys.get("goods", ())]
    assert len(nouns) > 1000
    assert [noun for noun in nouns if not Wish(noun).judge(noun.capitalize()).is_it] == []


@pytest.mark.parametrize(
    ("wish", "title", "kind", "reason"),
    [
        ("velofone 15", "Velofone 15 con funda", "it", "It is what you asked for"),
        ("velofone 15", "Funda para Velofone 15", "accessory", "It is an accessory or a part: “Funda”"),
        ("velofone 15", "Velofone 15 Handyhülle", "accessory", "It is an accessory or a part: “hülle”"),
        (
            "velofone 15",
            "Altavoz ideal para Velofone 15",
            "accessory",
            "It is something for “Velofone”, not the thing itself",
        ),
        ("velofone 15", "Velofone 15 Pro", "other", "It is another model: “Pro”"),
        ("velofone 6", "Velofone 6s", "other", "It is another model: “6s”"),
        ("velofone 16", "Velofone 6s 16 GB", "other", "It does not say “16”"),
        ("velofone 15 128gb", "Velofone 15 256 GB", "other", "It is another size: 256 GB"),
        ("velofone 15 128gb", "Velofone 15 azul", "unsure", "It does not say “128gb”"),
        ("velofone 15 azul", "Velofone 15 schwarz", "other", "It is another version: “schwarz”"),
        ("velofone 15", "Busco Velofone 15", "not_for_sale", "Someone wants to buy one: “Busco”"),
        ("velofone 15", "Zamienię Velofone 15", "not_for_sale", "It is offered only as a swap: “Zamienię”"),
        ("velofone 15", "Vendo o cambio Velofone 15", "it", "It is what you asked for"),
        ("kayak", "Kayak for hire", "not_for_sale", "It is for rent: “for hire”"),
        ("velofone 15", "Velofone 15 Display Reparatur", "not_for_sale", "It is a service: “Reparatur”"),
        ("velofone 15", "Velofone 15 para piezas", "broken", "It is broken or for parts: “para piezas”"),
        ("velofone 15 para piezas", "Velofone 15 para piezas", "it", "It is what you asked for"),
        ("velofone 15", "Velofone 15 réplica", "other", "It is not the real thing: “réplica”"),
        ("arroz", "Snack de pollo y arroz para perros", "other", "It is something else: “Snack”"),
        ("arroz", "Arroz partido para perros", "other", "It is for animals: “perros”"),
        ("swivel chair", "Norda Chair, Grey", "it", "It is that kind of thing, though it does not say “swivel”"),
        ("dining chair", "Norda Office Chair", "unsure", "It is another version: “Office”"),
        ("libros", "3 cajas de libros por mudanza", "it", "It is what you asked for"),
    ],
)
def test_a_verdict_gives_its_reason(wish, title, kind, reason):
    verdict = Wish(wish).judge(title)
    assert (verdict.kind, verdict.reason) == (kind, reason)


@pytest.mark.parametrize(
    ("description", "kind"),
    [
        ("Muy cuidado. No enciende desde ayer.", "broken"),
        ("Si no funciona te devuelvo el dinero.", "it"),
        ("Keine Haftung für Defekte.", "it"),
        ("Nur Tausch!", "not_for_sale"),
        ("No lo vendo.", "not_for_sale"),
        ("No vendo solo cambio", "not_for_sale"),
        ("No vendo por separado.", "it"),
        ("No vendo por piezas.", "it"),
        ("Charger not for sale separately.", "it"),
        ("Kein Verkauf ins Ausland.", "it"),
        ("Va bien. La pantalla está algo agrietada.", "unsure"),
        ("Die Kamera ist gebrochen.", "unsure"),
        ("La caja está rota.", "it"),
        ("Nunca se ha roto la pantalla.", "it"),
    ],
)
def test_only_a_descriptions_plainest_words_count(description, kind):
    assert Wish("velofone 15").judge("Velofone 15", description).kind == kind


def test_a_price_far_under_the_going_rate_is_a_warning_and_then_a_doubt():
    rate = going_rate(map(Decimal, (380, 390, 400, 420, 900, 0)))
    verdicts = [Wish("velofone").judge("Velofone", "", Decimal(price), rate) for price in (250, 150, 40)]
    assert [(each.kind, bool(each.warning)) for each in verdicts] == [("it", False), ("it", True), ("unsure", True)]


@pytest.mark.parametrize("prices", [(400, 410, 420, 430), (20, 50, 200, 600, 1300)])
def test_few_or_scattered_prices_give_no_going_rate(prices):
    assert going_rate(map(Decimal, prices)) is None


def test_among_scattered_prices_only_one_far_under_the_cheaper_ones_is_doubted():
    cheap = cheap_end(map(Decimal, (90, 200, 600, 1300, 4000)))
    verdicts = [Wish("reloj").judge("Reloj").at(Decimal(price), None, cheap) for price in (0, 60, 30)]
    assert [(each.kind, bool(each.warning)) for each in verdicts] == [("it", False), ("it", False), ("unsure", True)]


def test_this_is_it_withdraws_that_objection_and_no_other():
    wish = Wish("velofone 15", lessons=[Lesson("Velofone 15 Pro azul", is_it=True)])
    titles = ("Velofone 15 PRO 256 GB", "Velofone 15 Mini", "Funda Velofone 15 Pro")
    assert [wish.judge(title).kind for title in titles] == ["it", "other", "accessory"]


def test_a_missing_word_is_forgiven_only_in_like_titles():
    wish = Wish("nordal", lessons=[Lesson("Silla de oficina ergonómica", is_it=True)])
    assert [wish.judge(title).is_it for title in ("Silla oficina gris", "Bicicleta plegable")] == [True, False]


def test_this_is_it_on_a_bundle_lets_no_accessory_in():
    wish = Wish("velofone 15", lessons=[Lesson("Funda + Velofone 15", is_it=True)])
    assert wish.judge("Funda Velofone 15").kind == "accessory"


def test_a_reason_quotes_the_word_that_is_missing():
    assert Wish("waffle maker").judge("Norda Waffle Pro").reason == "It does not say “maker”"


def test_not_this_takes_like_titles_and_the_latest_lesson_stands():
    lessons = [Lesson("Sierra Orbis de mesa", is_it=False)]
    titles = ("sierra ORBIS de mesa!", "Sierra Orbis", "Reloj Orbis")
    assert [Wish("orbis", lessons=lessons).judge(title).is_it for title in titles] == [False, False, True]
    lessons.append(Lesson(titles[0], is_it=True))
    assert all(Wish("orbis", lessons=lessons).judge(title).is_it for title in titles)


def test_the_best_of_several_wishes_stands_and_a_wish_crosses_to_the_worker():
    wishes = pickle.loads(pickle.dumps([Wish("velofone 14"), Wish("velofone 15", exclude=["rosa"])]))
    assert best(wish.judge("Velofone 15") for wish in wishes).is_it
    assert best(wish.judge("Velofone 15", "Es rosa") for wish in wishes).kind is Kind.OTHER


WORDS = sorted({word for language in languages().values() for stems in language.entries for word in stems})
PIECES = (
    st.sampled_from(WORDS) | st.sampled_from(["15", "1.2.3", "½", "٣", "x", "-", "(", "+", "A2"]) | st.text(max_size=4)
)
TEXTS = st.builds(str.join, st.sampled_from([" ", "", "-"]), st.lists(PIECES, max_size=7))


@given(TEXTS, TEXTS, st.booleans())
def test_any_text_gets_a_verdict_and_a_lesson_settles_it(wish, title, is_product):
    assert Wish(wish, is_product=is_product).judge(f"{title} {wish}", title).reason.in_language("es")
    assert Wish(wish, is_product=is_product, lessons=[Lesson(title, is_it=True)]).judge(title).is_it
