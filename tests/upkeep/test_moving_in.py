import io
import json
import zipfile
from base64 import b64encode

import pytest

from tantalus.domain.clock import DAY
from tantalus.domain.errors import TantalusError
from tantalus.features.upkeep.moving.changedetection import settings_in
from tantalus.features.upkeep.moving.reading import read_file
from tantalus.worker import Limits
from tests.support.pages import product_page
from tests.support.process import Served
from tests.support.world import KETTLE, NOON, Inbox, ToolError

PAN = "https://shop.example/p/pan,24,cm"
TABLE = [("url", "name", "limit"), (KETTLE, "Hervidor de café", "49,90 €"), (PAN, "Pan", "")]


def table(separator=",", rows=TABLE, newline="\n"):
    quoted = ([f'"{cell}"' if separator in cell else cell for cell in row] for row in rows)
    return "".join(separator.join(row) + newline for row in quoted)


async def move_in(world, file, **options):
    content = file.encode() if isinstance(file, str) else file
    return await world.rpc("UpkeepService/MoveIn", file=b64encode(content).decode(), **options)


async def watched(world):
    names = {each["id"]: each["name"] for each in (await world.call("watcher_list"))["watchers"]}
    listed = (await world.call("target_list"))["targets"]
    return [(each["url"], names[each["watcher_id"]], each["limit"]) for each in listed]


async def test_a_table_reads_the_same_however_it_was_saved(world):
    spanish = [("Enlace ", "NOMBRE", "Precio máximo (€)"), *TABLE[1:]]
    saved = (
        table().encode(),
        table(";", newline="\r\n").encode("cp1252"),
        table("\t", newline="\r\n").encode("utf-16"),
        table(",", newline="\r").encode("utf-8-sig"),
        f"sep=;\nMy wish list;;\n;;\n{table(';', spanish)};;\n\n".encode(),
        table(",", [("", *row[::-1], "") for row in TABLE]).encode(),
    )
    for file in saved:
        assert await move_in(world, file) == {"created": ["Hervidor de café", "Pan"]}, file
        assert await watched(world) == [(KETTLE, "Hervidor de café", 49.9), (PAN, "Pan", None)]
        for watcher in (await world.call("watcher_list"))["watchers"]:
            await world.call("watcher_delete", id=watcher["id"], confirm=True)


async def test_loose_links_are_found_and_what_is_left_out_is_named(world):
    await world.watch()
    text = f"Ideas:\n- the pan ({PAN}).\n\nshop.example/p/cup\n{KETTLE}?utm_source=x\nhttp://printer.local/a\n"
    report = await move_in(world, text)
    assert [url for url, *_ in await watched(world)] == [KETTLE, PAN, "https://shop.example/p/cup"]
    assert [warning[:34] for warning in report["warnings"]] == [
        "Only the links were taken. For nam",
        "line 5: that page is watched alrea",
        "line 6: printer.local is not a pub",
    ]


async def test_rows_of_one_name_are_one_product_and_its_first_readings_are_silent(world):
    other = "https://other.example/kettle"
    for url in (KETTLE, other):
        world.web.serve(url, product_page("40.00"))
    report = await move_in(
        world, f"name;link;max price;price\nKettle;{KETTLE};50;60\nkettle;{other};50;70\nTotal;;;130"
    )
    assert report["created"] == ["Kettle"]
    assert [warning[:31] for warning in report["warnings"]] == [
        "The column 'price' was left out",
        "line 4 has no link.",
    ]
    await world.advance()
    await world.advance(60)
    assert world.inbox.messages == []
    await world.show(product_page("30.00"))
    assert len(world.inbox.messages) == 1


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (f"url,limit\n{KETTLE},20\nshop.example/b,cheap", "line 3: 'cheap' is not a price"),
        (f"url,limit\n{KETTLE},49,90", "line 2 has more cells than the header"),
        (f"{KETTLE},Kettle\nhttps://shop.example/p/cup,Cup", "a comma may be part of the link"),
        (f'url,name\n{KETTLE},"Kettle\n{PAN},Pan', "the table cannot be read"),
        (f"url,link\n{KETTLE},{KETTLE}", "two columns give the url"),
        (f"url,limit\n{KETTLE},#DIV/0!", "'#DIV/0!' is not a price"),
        (f'```json\n{{"watchers": [{{"targets": ["{KETTLE}"]}}]}}\n```', "other text before it"),
        ("kettle\npan", "nothing to watch"),
        (b"PK\x03\x04 cut short", "cannot be unpacked"),
        ("".join(f"https://shop.example/{number}\n" for number in range(20_001)), "more than 20,000 links"),
    ],
    ids=lambda value: value[:30],
)
async def test_an_unclear_file_is_refused_with_the_cause_and_changes_nothing(world, file, cause):
    with pytest.raises(ToolError) as refusal:
        await move_in(world, file)
    assert cause in refusal.value.body["message"]
    assert await watched(world) == []


def backup(household, partner):
    """With the files and keys that changedetection.io 0.60.10 writes."""
    usual = {"processor": "restock_diff", "time_between_check_use_default": True}
    files = {
        "changedetection.json": {
            "settings": {
                "requests": {"time_between_check": {"weeks": None, "hours": 3}},
                "application": {"notification_urls": [household, "posts://hook.example/secret"], "tags": {}},
            }
        },
        "g/tag.json": {
            "title": "Kitchen",
            "overrides_watch": True,
            "processor_config_restock_diff": {"price_change_min": 20},
        },
        "a/watch.json": usual | {"url": KETTLE, "title": "Kettle", "notification_urls": [partner]},
        "a/restock_diff.json": {"restock_diff": {"price_change_min": 49.9, "price_change_threshold_percent": 10}},
        "b/watch.json": {
            "processor": "restock_diff",
            "url": PAN,
            "title": None,
            "tags": ["g"],
            "paused": True,
            "time_between_check_use_default": False,
            "time_between_check": {"seconds": 30},
            "headers": {"Cookie": "a"},
        },
        "c/watch.json": {"processor": "text_json_diff", "url": "https://blog.example/"},
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, json.dumps(content))
    return packed


async def test_a_changedetection_backup_brings_its_limits_and_channels(world):
    household, partner = Inbox(world.web, "household"), Inbox(world.web, "partner")
    file = backup(household.url, partner.url).getvalue()
    with pytest.raises(ToolError, match="importing channels"):
        await move_in(world, file, token=await world.new_token("write"))
    rehearsed = await move_in(world, file, dryRun=True)
    assert (await watched(world), "imported-1" in (await world.call("notify_status"))["channels"]) == ([], False)

    assert await move_in(world, file) == rehearsed
    assert rehearsed["channels"] == ["imported-1", "imported-2"]
    assert (await world.call("lists_list"))["lists"] == [{"name": "Kitchen", "watchers": 1}]
    assert rehearsed["warnings"] == [
        f"the watch '{PAN}' comes without its headers.",
        "the watch 'https://blog.example/' follows a page's text, and not its price or stock.",
        "A posts:// address is no Apprise URL.",
    ]
    kettle, pan = (await world.call("watcher_list"))["watchers"]
    assert kettle["config"] == {"policies": {"price_threshold": 49.9, "min_drop_pct": 10}, "channels": ["imported-1"]}
    assert (kettle["interval_min"], pan["interval_min"], pan["enabled"]) == (180, 5, False)
    assert pan["config"]["policies"] == {"price_threshold": 20}

    await world.show(product_page("60.00"))
    await world.show(product_page("45.00"), after=4 * 3600)
    assert (len(partner.messages), household.messages) == (1, [])
    assert "created" not in await move_in(world, file)


def packed_files(files):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content if isinstance(content, str | bytes) else json.dumps(content))
    return packed.getvalue()


def with_history(index="history-restock_diff.txt", folder="", **watch):
    texts = {
        "a": "True - Price: 60.0",
        "b": "False - Price: 60.0",
        "c": "True - Price: 45.5",
        "d": "None - Price: None",
    }
    days_ago = {40: "a", 30: "b", 25: "a", 24: "d", 23: "lost", 10: "c", 9: "a"}
    return packed_files(
        {
            "w/watch.json": {"processor": "restock_diff", "url": KETTLE, "restock": {"currency": "EUR"}} | watch,
            f"w/{index}": "".join(f"{NOON - ago * DAY:.0f},{folder}{name}.txt\r\n" for ago, name in days_ago.items()),
            **{f"w/{name}.txt": f"In Stock: {text}" for name, text in texts.items()},
        }
    )


async def test_a_backups_price_history_counts_from_the_first_reading(world):
    world.web.serve(KETTLE, product_page("50.00"))
    await move_in(world, with_history())
    await world.advance()
    [target] = (await world.call("target_list"))["targets"]
    history = (await world.call("target_get", target_id=target["id"]))["observations"]
    assert [(each["price"], each["availability"][:2]) for each in history[::-1]] == [
        (60, "IN"), (60, "OU"), (60, "IN"), (45.5, "IN"), (60, "IN"), (50, "IN"),
    ]  # fmt: skip
    verdict = (await world.call("price_verdict", id=target["id"]))["verdict"]
    assert (target["min_price"], verdict["usual"], verdict["grade"], world.inbox.messages) == (45.5, 60, "great", [])


def test_history_reads_the_same_from_an_older_backup_and_from_one_that_the_command_has_slimmed():
    [page] = read_file(with_history()).pages
    slimmed = packed_files(dict(settings_in(io.BytesIO(with_history()))))
    for file in (with_history("history.txt", "/datastore/w/"), with_history("history.txt", "C:\\data\\w\\"), slimmed):
        assert read_file(file).pages == [page]


def test_history_ends_with_the_last_check_and_a_long_silence_after_it_is_no_price(monkeypatch):
    monkeypatch.setattr("time.time", lambda: NOON)
    file = with_history(last_checked=NOON - 5 * DAY, restock={"in_stock": True, "price": 55})
    assert [(row.state, row.price) for row in read_file(file).pages[0].history[-2:]] == [
        ("IN_STOCK", 55),
        ("UNKNOWN", None),
    ]


@pytest.mark.parametrize(
    ("watch", "application", "expected"),
    [
        ({"tags": ["muted"]}, {}, (True, 180, ["json://all"])),
        ({"tags": ["muted", "loud"]}, {}, (True, 180, ["json://loud"])),
        ({"tags": ["muted"], "notification_urls": ["json://own"]}, {}, (True, 180, ["json://own"])),
        ({"notification_muted": True}, {}, (False, 180, ["json://all"])),
        ({}, {"all_paused": True}, (False, 180, ["json://all"])),
        ({}, {"all_muted": True}, (False, 180, ["json://all"])),
        ({"time_between_check": {"hours": 1, "days": None}}, {}, (True, 60, ["json://all"])),
        ({"time_between_check": {"hours": 1}, "time_between_check_use_default": True}, {}, (True, 180, ["json://all"])),
    ],
)
def test_a_watch_arrives_as_it_behaved_there(watch, application, expected):
    groups = {
        name: {"notification_urls": [f"json://{name}"], "notification_muted": name == "muted"}
        for name in ("muted", "loud")
    }
    settings = {
        "requests": {"time_between_check": {"hours": 3}},
        "application": {"notification_urls": ["json://all"], "tags": groups} | application,
    }
    watches = {"a": {"url": KETTLE} | watch, "b": {"url": KETTLE + "?day={% now 'Europe/Berlin', '%d' %}"}}
    watching = {key: each | {"processor": "restock_diff"} for key, each in watches.items()}
    found = read_file(packed_files({"url-watches.json": {"settings": settings, "watching": watching}}))
    assert [(page.enabled, page.interval_min, found.notify_urls) for page in found.pages] == [expected]
    assert found.left_out[-1].code == "import.template"


@pytest.mark.slow
async def test_the_command_takes_a_backup_full_of_pages_and_an_export(tmp_path, web):
    packed = backup("json://127.0.0.1:1/a", "json://127.0.0.1:1/b")
    with zipfile.ZipFile(packed, "a") as archive:
        archive.writestr("a/1700000000.html.br", bytes(20 * 2**20))
    (tmp_path / "backup.zip").write_bytes(packed.getvalue())
    (tmp_path / "hoard.json").write_text(json.dumps({"watchers": [{"name": "Cup", "mode": "availability"}]}))
    async with Served(tmp_path, web, TANTALUS_SCHEDULER="0") as daemon:
        assert "Would create: Cup" in (await daemon.run("import", "hoard.json", "--dry-run")).out
        moved = await daemon.run("import", "backup.zip")
        assert moved.out == "Watchers created: 2. Updated: 0. Channels added: imported-1, imported-2.\n"
        assert "Cup" not in [each["name"] for each in (await daemon.call("watcher_list"))["watchers"]]


def zipped(text):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a/watch.json", text)
    return packed.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped('{"x":[' + "{}," * 2_000_000 + "{}]}"), "more than 2,000,000 values"),
        (lambda: zipped(" " * 101 * 2**20), "larger than 100 MB"),
        (
            lambda: json.dumps({"watchers": [{"name": "a", "mode": "availability", "x": [{}] * 400_000}]}).encode(),
            "1 MB",
        ),
        (lambda: b"url,name\n" + b",a\n" * 50_000, "too much that cannot be watched"),
    ],
    ids=["values", "unpacked", "config", "rows"],
)
def test_a_file_past_a_limit_is_refused_with_that_limit(make, cause):
    with pytest.raises(TantalusError, match=cause):
        read_file(make())


async def test_a_file_that_costs_too_much_fails_in_the_worker_and_the_next_is_taken(world, monkeypatch):
    monkeypatch.setattr("tantalus.core.transfer.READING_LIMITS", Limits(mib=30))
    with pytest.raises(ToolError, match="cannot be imported: reading it takes more than 30 MiB"):
        await move_in(world, zipped('{"x":[' + "{}," * 900_000 + "{}]}"))
    assert (await move_in(world, KETTLE))["created"]
