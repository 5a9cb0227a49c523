"""An export, imported into a fresh installation, gives the same one."""

import json
import random
import sqlite3
from base64 import b64encode
from contextlib import closing

import pytest

from tantalus.store.migrate import migrate
from tests.information.scene import with_a_candidate
from tests.ladder.shops import two_price_page
from tests.lists.test_wishlist_pages import WISHLIST, serve
from tests.people.scene import Member
from tests.rules.test_guesses import without_markup
from tests.secondhand.scene import with_a_find
from tests.support.pages import product_page
from tests.support.world import KETTLE, World
from tests.upkeep.carried import CARRIED, LEFT_OUT, carried_rows

SEARCH = "https://tiles.example/search?q=kettle"
LIMITS = ("49,90 €", "15%", "low", "4 €/kg", "30", "£12", None)
NAMES = ("Kettle", "Kettle", "Té «verde» 🍵", "=1+1", 'A "quoted" \\ name')


def test_each_column_is_carried_or_named_as_left_out(tmp_path):
    migrate(tmp_path / "store.db")
    with closing(sqlite3.connect(tmp_path / "store.db")) as store:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        tables = {name for (name,) in store.execute(query)} - {"alembic_version"}
        assert tables == {*CARRIED, *" ".join(LEFT_OUT.values()).split()}
        for table, (carried, left_out, *_) in CARRIED.items():
            columns = [name for (name,) in store.execute("SELECT name FROM pragma_table_info(?)", [table])]
            assert sorted(columns) == sorted(f"{carried} {left_out}".split()), table


class Household:
    """Does each thing that a household can do, in an order and with values that the seed chooses."""

    def __init__(self, world, seed):
        self.world, self.chance, self.pages = world, random.Random(seed), 0

    async def live(self):
        languages, hours = ("", "es", "en"), ("", "off", "23-8")
        self.members = {
            name: await Member.join(self.world, name, language=self.any(languages), quiet_hours=self.any(hours))
            for name in ("Ana", "Luis", "Zoe")
        }
        doings = [getattr(self, name) for name in dir(self) if name.startswith("do_")]
        await self.do_a_rejected_page()  # its search engines know one page only
        doings.remove(self.do_a_rejected_page)
        for doing in self.chance.sample([*doings, *[self.product] * 4], len(doings) + 4):
            await doing()

    def any(self, choices):
        return self.chance.choice(list(choices))

    def some(self, **choices):
        return {key: value for key, value in choices.items() if self.chance.random() < 0.5}

    def url(self, page=None):
        self.pages += 1
        self.world.web.serve(url := f"https://shop{self.pages}.example/p/{self.pages}", page or product_page())
        return url

    async def product(self, caller=None, **more):
        caller = caller or self.any([self.world, *self.members.values()])
        added = await caller.call("watch_url", url=self.url(), below=self.any(LIMITS), name=self.any(NAMES), **more)
        own = {"watcher_id": added["watcher"]["id"]}
        lists = self.chance.sample(["Kitchen", "Regalos ñ", "a, b"], self.chance.randint(1, 2))
        await caller.call("lists_change", watcher_ids=[own["watcher_id"]], add=lists)
        await caller.call(
            "watcher_update", **own, **self.some(notes="Two\nlines", interval_min=90, discovery_interval_h=0)
        )
        terms = self.some(
            label="Mine", retailer="Shop", price_threshold="19,99 zł", msrp=55, seller_policy="any_below", size="2 kg",
            fetch_tier="http", interval_min=600, store_ids=["Sol"], product_type="kettle",
        )  # fmt: skip
        second = await caller.call("target_add", **own, url=self.url(), **terms)
        await caller.call("target_update", target_id=second["target"]["id"], status=self.any(["paused", "active"]))
        return own

    async def do_a_present(self):
        giver, *others = self.chance.sample(list(self.members), 3)
        await self.product(self.members[giver], present_for=others[: self.chance.randint(1, 2)])

    async def do_a_claimed_wish(self):
        wisher, giver, follower = self.chance.sample(list(self.members.values()), 3)
        wish = await self.product(wisher)
        await wisher.call("wish_set", **wish)
        await follower.call("watcher_follow", **wish)
        await giver.call(self.any(["wish_claim", "purchase_record"]), **wish)

    async def do_two_sizes_of_a_page(self):
        own, url = await self.product(self.world), self.url()
        for variant in ("42", "43"):
            await self.world.call("target_add", **own, url=url, variant=variant, price_threshold=variant)

    async def do_a_purchase(self):
        await self.world.call("purchase_record", **await self.product(), paid="38,50 €", return_days=self.any([0, 30]))

    async def do_a_snooze(self):
        await self.world.call("watcher_snooze", **await self.product(), until="2027-11-20")

    async def do_a_pause(self):
        await self.world.call("watcher_update", **await self.product(), enabled=False)

    async def do_a_correction(self):
        target_id = await self.world.watch(two_price_page(), self.url())
        await self.world.call("target_correct", target_id=target_id, price="css:.member-price")

    async def do_a_confirmed_guess(self):
        await self.world.call("target_confirm", target_id=await self.world.watch(without_markup("40.00"), self.url()))

    async def do_postage_and_currency(self):
        await self.world.watch(url=(url := self.url()))
        await self.world.call("postage_set", shop=url, amount="4,90 €", **self.some(free_above=60, import_pct=21.5))
        await self.world.call("currency_set", currency=self.any(["EUR", "PLN"]))

    async def do_digests(self):
        for caller in (self.world, self.any(self.members.values())):
            await caller.call(
                "digest_set", every=self.any(["off", "daily", "weekly"]), at="7:30", **self.some(weekday="monday")
            )

    async def do_settings(self):
        values = self.some(**{"backup.nights": "3", "mail.deals.wishlist": "Hades", "notify.ana.min_severity": "high"})
        await self.world.call(
            "settings_set", values=values | {"notify.quiet_hours": "22-7", "app.url": "http://old.lan"}
        )

    async def do_presets(self):
        offered = [each["id"] for each in (await self.world.call("presets_list"))["presets"]]
        renamed, deleted = (await self.world.call("presets_install", ids=self.chance.sample(offered, 2)))["created"]
        await self.world.call("watcher_update", watcher_id=renamed["id"], name="Mine now")
        await self.world.call("watcher_delete", id=deleted["id"], confirm=True)

    async def do_a_wishlist_page(self):
        serve(self.world.web, ["Lamp", "Vase", "Clock"])
        await self.any(self.members.values()).call("watch_url", url=WISHLIST)
        item = self.any((await self.world.call("watcher_list", on_list="Reyes"))["watchers"])
        await self.world.call("watcher_delete", id=item["id"], confirm=True)

    async def do_a_search_page(self):
        offer = {"@type": "Offer", "price": "20", "priceCurrency": "EUR"}
        tiles = [
            {"@type": "Product", "name": f"Kettle {n}", "url": f"https://tiles.example/p/{n}", "offers": offer}
            for n in "ABC"
        ]
        listed = json.dumps({"@type": "ItemList", "itemListElement": tiles})
        self.world.web.serve(SEARCH, f'<script type="application/ld+json">{listed}</script>')
        own = await self.world.call(
            "watcher_create", name="Kettles", mode="availability", config={"product": {"terms": ["kettle"]}}
        )
        await self.world.call("target_add", watcher_id=own["id"], url=SEARCH)
        await self.world.call("product_teach", watcher_id=own["id"], title="Kettle filter", is_it=False)

    async def do_finds(self):
        find = {"listing_id": (await with_a_find(self.world, {}))["find"]}
        await self.world.call("listing_teach", **find, lesson=self.any(["it", "not_it"]))
        await self.world.call("listing_set", **find, status=self.any(["saved", "dismissed", "seen"]))

    async def do_a_rejected_page(self):
        watcher_id = (await self.world.target(await self.world.watch()))["watcher_id"]
        proposed = await with_a_candidate(self.world, {"watcher": watcher_id})
        await self.world.call("candidate_reject", candidate_id=proposed["candidate"])


async def export(world, token=None):
    return (await world.rpc("WatcherService/ExportConfig", token=token))["document"]


async def move_in(world, text, **options):
    return await world.rpc("UpkeepService/MoveIn", file=b64encode(text.encode()).decode(), **options)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 6))])
async def test_any_household_comes_through_the_same(world, tmp_path, monkeypatch, seed):
    monkeypatch.setattr("tantalus.store.database.STEP_S", 0 if seed % 2 else 60)
    await Household(world, seed).live()
    before, file = carried_rows(world.environment.store_path), await export(world)
    assert [table for table, rows in before.items() if not rows] == []
    assert ("json://" in file, "old.lan" in file) == (False, False)

    async with World(tmp_path / "new", world.web) as new:
        empty = carried_rows(new.environment.store_path)
        rehearsed = await move_in(new, file, dryRun=True)
        assert carried_rows(new.environment.store_path) == empty
        assert await move_in(new, file) == rehearsed
        assert "warnings" not in rehearsed
        after = carried_rows(new.environment.store_path)
        for table, rows in before.items():
            assert after[table] == rows, table
        assert (await move_in(new, file)).keys() == {"updated"}
        assert carried_rows(new.environment.store_path) == before

        await new.restart()
        for _ in range(2):
            await new.advance(60)
        assert new.inbox.messages == []
        lived_in = carried_rows(new.environment.store_path)
        assert [len(lived_in[table]) for table in CARRIED] == [len(before[table]) for table in CARRIED]


async def test_a_present_leaves_no_trace_in_its_persons_export_and_stays_hidden_in_her_import(world, tmp_path):
    ana, luis = [await Member.join(world, name) for name in ("Ana", "Luis")]
    world.web.serve(KETTLE, product_page())
    await ana.call("wish_set", watcher_id=(wish := await ana.watch(KETTLE)))
    before = await export(world, ana.token)
    await luis.call("purchase_record", watcher_id=wish)
    world.web.serve(scarf := "https://wool.example/p/scarf", without_markup("40.00"))
    added = await luis.call("watch_url", url=scarf, name="Scarf", present_for=["Ana"])
    await luis.call("target_confirm", target_id=added["target"]["id"])
    await luis.call("postage_set", shop=scarf, amount=5)
    await luis.call("watcher_snooze", watcher_id=added["watcher"]["id"])
    assert await export(world, ana.token) == before

    async with World(tmp_path / "new", world.web) as new:
        anna = await Member.join(new, "Anna")
        assert (await move_in(new, await export(world), token=anna.token))["created"] == ["Copper kettle"]
        assert "Scarf" not in await export(new, anna.token)
        assert "Scarf" in await export(new)


async def test_a_file_changes_nothing_that_a_household_in_use_has_chosen_or_its_caller_may_not(world):
    await world.watch()
    await world.call("currency_set", currency="EUR")
    settings = {"llm.url": "https://other.example", "notify.language": "es", "search.region": "pl-PL"}
    household = {"settings": settings, "currency": "PLN", "people": [{"name": "Eva"}], "pets": ["cat"]}
    data = {"watchers": [], "household": household}
    report = await world.call("config_import", data=data, token=await world.new_token("write"))
    assert sorted(each["code"] for each in report["warning_codes"]) == [
        f"import.{code}" for code in ("key_left_out", "of_another", "own_stays", "own_stays", "setting_left_out")
    ]
    await world.call("config_import", data=data)
    now = (await world.call("notify_status"))["settings"]
    assert [now[name] for name in settings] == ["", "en", "pl-PL"]

    await world.call("settings_set", values={"mail.imap.user": "ana@mail.example"})
    assert "ana@mail" not in await export(world, await world.new_token("read"))
    data["household"] = {"purchases": [{"watcher": 1, "bought_ts": "soon"}]}
    assert (await world.refusal("config_import", data=data)).body["issues"][0][
        "loc"
    ] == "household.purchases[0].bought_ts"
