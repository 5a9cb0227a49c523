import json
from base64 import b64decode, b64encode, urlsafe_b64decode

import pytest
from aiohttp import web
from py_vapid import Vapid

from tantalus.alerts.notice import Notice
from tantalus.domain.events import Severity
from tantalus.features.app.push import payload_of
from tests.support.pages import OUT, product_page
from tests.support.phone import Phone, PushService
from tests.support.world import NOON, ToolError

RESTOCK = "€40.00 · Kettle · Back in stock"


async def subscribed(world, name="one"):
    phone, service = await Phone.paired(world, name), PushService(world.web, name)
    await phone.rpc("DeviceService/SubscribePush", **service.subscription)
    return phone, service


async def restock(world):
    await world.watch(product_page(state=OUT))
    await world.show(product_page())


async def undelivered(world):
    return (await world.rpc("EventService/ListMessages", undeliveredOnly=True)).get("messages", [])


async def test_an_alert_arrives_encrypted_and_signed_with_a_key_that_outlives_restarts(world):
    phone, service = await subscribed(world)
    public_key = b64decode((await phone.rpc("DeviceService/GetDevice"))["pushKey"])
    await world.restart()
    await restock(world)
    [push], [headers], [event] = service.pushes, service.headers, await world.events()
    assert (push["title"], push["url"]) == (RESTOCK, f"/#/event/{event['id']}")
    assert push["body"].splitlines()[0] == "€40.00 at shop.example"
    assert "https://" not in push["body"]
    assert (headers["Content-Encoding"], headers["Urgency"], headers["TTL"]) == ("aes128gcm", "high", "604800")
    signature = dict(part.split("=") for part in headers["Authorization"].removeprefix("vapid ").split(","))
    claims = json.loads(urlsafe_b64decode(signature["t"].split(".")[1] + "=="))
    assert (claims["aud"], claims["exp"]) == ("https://push.example", NOON + 12 * 3600)
    assert urlsafe_b64decode(signature["k"] + "=") == public_key
    assert Vapid.verify(headers["Authorization"])


async def test_a_failing_device_is_retried_without_repeating_on_the_others(world):
    (_, working), (_, failing) = await subscribed(world), await subscribed(world, "two")
    failing.status = 503
    await restock(world)
    assert [message["detail"] for message in await undelivered(world)] == ["push.example refused the push (HTTP 503)"]
    failing.status = 201
    await world.advance(10)
    assert (working.titles, failing.titles) == ([RESTOCK], [RESTOCK])


@pytest.mark.parametrize("status", [404, 410])
async def test_a_dead_subscription_is_dropped_and_its_alert_waits_for_the_next(world, status):
    phone, dead = await subscribed(world)
    dead.status = status
    await restock(world)
    await world.advance(600)
    assert "pushChannel" not in await phone.device()
    assert len(world.web.visits_to(dead.endpoint)) == 1
    fresh = PushService(world.web, "fresh")
    await phone.rpc("DeviceService/SubscribePush", **fresh.subscription)
    await world.advance()
    assert fresh.titles == [RESTOCK]


@pytest.mark.parametrize(
    "how", ["DeviceService/UnsubscribePush", "DeviceService/RevokeDevice", "SystemService/RevokeToken"]
)
async def test_nothing_is_sent_or_kept_for_a_device_that_has_left(world, how):
    phone, service = await subscribed(world)
    service.status, world.inbox.is_up = 503, False
    await restock(world)
    await phone.rpc(how, id=(await phone.device())["id"])
    service.status = 201
    await world.advance(600)
    assert (service.pushes, [message["channel"] for message in await undelivered(world)]) == ([], ["env-json"])


async def test_a_browser_that_paired_twice_is_told_once(world):
    _, service = await subscribed(world)
    await (await Phone.paired(world)).rpc("DeviceService/SubscribePush", **service.subscription)
    await restock(world)
    assert service.titles == [RESTOCK]


async def test_a_subscription_must_be_public_and_whole(world):
    phone, good = await Phone.paired(world), PushService(world.web).subscription
    faults = {
        "must be the https address": {"endpoint": "http://push.example/x"},
        "not a public host": {"endpoint": f"https://127.0.0.1:{world.web.port}/x"},
        "not a P-256 public key": {"p256dh": b64encode(b"\4" * 65).decode()},
    }
    for error, fault in faults.items():
        with pytest.raises(ToolError, match=error):
            await phone.rpc("DeviceService/SubscribePush", **good | fault)
    assert "pushChannel" not in await phone.device()


async def test_a_push_follows_no_redirect(world):
    phone, service = await subscribed(world)
    world.web.serve(service.endpoint, "", 307, {"Location": f"{world.web.url}/inside"})
    result = await world.call("notify_test", channel=(await phone.device())["pushChannel"])
    assert (result["ok"], world.web.visits_to(f"{world.web.url}/inside")) == (False, [])


def test_a_long_notice_loses_its_last_lines_to_fit():
    payload = payload_of(Notice("🫖" * 500, "\n".join(["first", *["🫖" * 50] * 40]), Severity.HIGH))
    assert (len(payload) <= 3993, json.loads(payload)["body"].splitlines()[0]) == (True, "first")


async def test_a_push_service_that_asks_for_time_gets_it_and_the_same_token_again(world):
    _, service = await subscribed(world)
    world.web.serve(service.endpoint, lambda _: web.Response(status=429, headers={"Retry-After": "600"}))
    await restock(world)
    await world.advance(590)
    assert len(world.web.visits_to(service.endpoint)) == 1
    await world.advance(10)
    first, second = world.web.visits_to(service.endpoint)
    assert first.headers["Authorization"] == second.headers["Authorization"]


async def test_a_contact_that_apple_refuses_gives_way_and_its_reason_is_passed_on(world):
    phone, service = await subscribed(world)
    channel, contacts, accepted = (await phone.device())["pushChannel"], [], {"mailto:tantalus@example.org"}

    def apple(request):
        contacts.append(json.loads(urlsafe_b64decode(request.headers["Authorization"].split(".")[1] + "=="))["sub"])
        return (
            web.Response(status=201)
            if contacts[-1] in accepted
            else web.json_response({"reason": "BadJwtToken"}, status=403)
        )

    world.web.serve(service.endpoint, apple)
    for host in ("nas.local", "nas.home"):
        await world.call("settings_set", values={"app.url": f"https://{host}"})
        assert (await world.call("notify_test", channel=channel))["ok"]
    assert contacts == [*accepted, "https://nas.home", *accepted]
    accepted.clear()
    assert "BadJwtToken" in (await world.call("notify_test", channel=channel))["error"]
