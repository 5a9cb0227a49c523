import re

import pytest

from tantalus.domain.errors import InvalidError
from tantalus.features.secondhand.pack_files import BUILT_IN, PackFiles

VINYL = """\
based_on: generic
name_es: Vinilos
settings:
  price_ceiling: 12,50 €
  exclude: [no, rayado]
signals:
  first_pressing:
    points: +5
    words: [primera edición]
  reserved:
    points: -50
"""


@pytest.fixture
def pack_files(tmp_path):
    (tmp_path / "packs").mkdir()
    return PackFiles(tmp_path)


def saved(pack_files, content, name="vinyl.yaml"):
    (pack_files.folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return pack_files.get(name.partition(".")[0].lower())


def test_a_pack_takes_from_its_base_whatever_it_does_not_state(pack_files):
    pack = saved(pack_files, VINYL)
    assert (pack.signals["first_pressing"].points, pack.signals["scalper"].points) == (5, -40)
    assert (pack.signals["reserved"].points, pack.signals["reserved"].measure) == (-50, "reserved")
    assert (pack.settings.price_ceiling, pack.settings.currency, pack.settings.radius_km) == (12.5, "EUR", 30)
    assert pack.settings.exclude == ("no", "rayado")


def test_the_owners_pack_replaces_or_amends_one_of_the_same_name_without_a_restart(pack_files):
    assert pack_files.get("collectibles_sealed").signals["reserved"].points == -12
    saved(pack_files, "based_on: generic\nsignals: {reserved: {points: -1}}", "generic.yaml")
    assert pack_files.get("collectibles_sealed").signals["reserved"].points == -1


@pytest.mark.parametrize(
    "content",
    [
        VINYL.encode("utf-8-sig"),
        VINYL.encode("utf-16"),
        VINYL.replace("\n", "\r\n"),
        VINYL.replace("[no, rayado]", "no, rayado"),
        "---\n" + VINYL.replace("generic", "Generic") + "description:\n",
    ],
    ids=["mark", "utf-16", "crlf", "commas", "habits"],
)
def test_a_pack_reads_the_same_however_it_was_saved(pack_files, content):
    assert saved(pack_files, content, "Vinyl.YML") == saved(pack_files, VINYL)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (VINYL.encode("cp1252"), "not UTF-8"),
        (VINYL.replace("  reserved", "\treserved"), "line 10, column 1: has a tab"),
        (VINYL.replace("based_on: ", "based_on:\xa0"), "has a no-break space"),
        (f"```yaml\n{VINYL}```", "line 1, column 1: has ```"),
        (VINYL + "name_es: Discos", "line 12, column 1: name_es is given twice"),
        (VINYL.replace("name_es", "nombre"), "nombre: not a known key"),
        (VINYL + "    unles: [x]", "signals.reserved.unles: not a known key"),
        (VINYL + "    unless: [x]", "signals.reserved.unless names x"),
        (VINYL + "    unless: [reserved]", "each wait for the next"),
        (VINYL + "    measure: colour", "signals.reserved: its measure must be one of"),
        (VINYL + "    measure: within_km", "signals.reserved: needs a limit"),
        (VINYL.replace("+5", "many"), "signals.first_pressing.points: must be a valid integer"),
        (VINYL.replace("    points: +5\n", ""), "signals.first_pressing: needs points"),
        (VINYL.replace("generic", "vinyl"), "based_on leads back"),
        (VINYL.replace("generic", "../generic"), "there is no pack '../generic'"),
        ("", "must hold keys and values"),
        ("#" * 300_000, "larger than 256 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_a_mistake_is_reported_with_its_place_and_spoils_no_other_pack(pack_files, content, cause):
    with pytest.raises(InvalidError, match=r"the pack vinyl\.yaml") as raised:
        saved(pack_files, content)
    assert cause in raised.value.message
    assert not re.search(r"\b(is|must|has|needs|line|pack|not)\b", raised.value.message.in_language("es"))
    packs, problems = pack_files.all()
    assert (len(packs), problems) == (3, [raised.value.message])


def test_the_packs_that_come_with_tantalus_label_every_signal_in_both_languages(pack_files):
    packs = [pack_files.read(path) for path in BUILT_IN.iterdir()]
    labels = [pack.label_of(key) for pack in packs for key in pack.signals]
    assert {label.code.partition(".")[0] for label in labels} == {"signal"}


def test_a_pack_offers_only_the_settings_that_it_uses(pack_files):
    assert {"msrp", "shipping", "sealed_bonus"} <= set(pack_files.get("generic").settings_fields())
    assert {"msrp", "shipping", "sealed_bonus"}.isdisjoint(pack_files.get("books_bulk").settings_fields())
