"""Saves a store of today's format, with rows in every table: `python -m tests.store.save_released`."""

import asyncio
import gzip
from pathlib import Path

import aiohttp
from aiohttp import web

from tantalus.cli.demo import run_demo
from tantalus.demo.stand_in import StandIn
from tantalus.domain.offers import Confirmation, Tier
from tantalus.environment import Environment
from tantalus.store import answers, confirmations, copies, hosts, messages
from tantalus.store.migrate import known_revisions
from tests.ladder.shops import HTML, search_page, two_price_page
from tests.support.phone import Phone, PushService
from tests.support.world import KETTLE, Caller

RELEASED = Path(__file__).with_name("released")
SEARCH = "https://shop.example/search?q=kettle"


def showing(page):
    async def answer(_):
        return web.Response(body=page, headers=HTML)

    return answer


async def add_what_the_demo_lacks(stage, owner):
    stage.serve(KETTLE, showing(two_price_page()))
    stage.serve(SEARCH, showing(search_page("Copper kettle", "Steel kettle", "Glass kettle", "Travel kettle")))
    watched = await owner.call("watch_url", url=KETTLE, below="19,99 €")
    await owner.rpc("TargetService/CorrectTarget", targetId=watched["target"]["id"], price="css:.member-price")
    await owner.call("watch_url", url=SEARCH)
    await owner.call("settings_set", values={"mail.deals.gamerhoard_file": ""})  # it goes with the demo's folder
    await owner.call("secret_set", name="NTFY_TOPIC", value="not-a-real-topic")
    unwanted = await owner.call("watcher_create", name="Unwanted", mode="availability")
    await owner.rpc("AppService/DiscardWatchers", watcherIds=[unwanted["id"]])
    phone = await Phone.paired(owner)
    await phone.rpc("DeviceService/SubscribePush", **PushService(StandIn()).subscription)
    await phone.rpc("AppService/MarkRead", watcherId=watched["watcher"]["id"])
    await owner.call("channel_set", name="own-phone", url="json://127.0.0.1:9/own", person="Ana")
    await stage.daemon.parts.ladder.sites.remember_tier("scripted.example", Tier.BROWSER)
    await stage.daemon.parts.store.write(add_what_takes_a_fault_or_a_model, stage.daemon.parts.clock())


def add_what_takes_a_fault_or_a_model(tx, now):
    answers.keep(tx, "0" * 32, '{"price": null}')
    confirmations.save(tx, "guessed.example", Confirmation(subjects=("price",), places=("p.price",)))
    hosts.save_site_rate(tx, hosts.SiteRate("rationed.example", 54, 60, now))
    messages.rest(tx, "own-phone", now + 60)


async def main():
    async with run_demo(Environment(browser=False)) as stage, aiohttp.ClientSession() as http:
        owner, environment = Caller(), stage.daemon.parts.environment
        owner.http, owner.url = http, environment.url_path.read_text()
        owner.token = environment.admin_token_path.read_text()
        await add_what_the_demo_lacks(stage, owner)
        copies.copy(environment.store_path, copy := environment.data_dir / "copy.db")
        with (RELEASED / f"{known_revisions()[-1]}.db.gz").open("xb") as saved:  # a released one is never replaced
            saved.write(gzip.compress(copy.read_bytes()))


if __name__ == "__main__":
    asyncio.run(main())
