from tests.bridge.assistant import in_process
from tests.family.stories import restock, set_via, sold_out
from tests.support.pages import product_page
from tests.support.world import KETTLE


async def test_an_alert_reaches_the_bus_once_confirmed_whatever_notify_via_says(home):
    await set_via(home, "own")
    await sold_out(home)
    await restock(home)
    [event] = await home.events()
    facts = {"summary": "€40.00 at shop.example", "url": KETTLE, "price": 40, "severity": "high"}
    told = facts | {"id": event["id"], "watcher": "Kettle", "title": "Copper kettle"}
    assert home.hub.announced("tantalus.event.restock") == [told]
    alert = {"event_id": event["id"], "type": "RESTOCK", "title": "Back in stock: Copper kettle", "currency": "EUR"}
    alert |= {"confidence": event["confidence"], "watcher_name": "Kettle", "image": ""}
    assert home.hub.announced("tantalus.alert") == [facts | alert]
    await home.call("event_notify", event_id=event["id"])
    await home.daemon.parts.hub.flush()
    assert home.hub.announced("tantalus.event.restock") == [told, told]


async def test_the_hub_channels_least_severity_holds_back_only_the_alert(home):
    await home.call("settings_set", values={"notify.hub.min_severity": "high"})
    await home.watch()
    await home.show(product_page("30.00"))
    assert (len(home.hub.announced("tantalus.event.price_drop")), home.hub.announced("tantalus.alert")) == (1, [])


async def test_tool_calls_are_announced_without_their_arguments_and_strangers_are_not(home):
    await home.refusal("watcher_list", token="0" * 64)
    await home.refusal("secret_set", name="NO_SUCH", value="hunter2")
    async with in_process(home.environment.data_dir) as assistant:
        await assistant.call("watcher_list")
    await home.daemon.parts.hub.flush()
    calls = sorted(home.hub.announced("agent.call"), key=lambda call: call["tool"])
    assert [call | {"ms": type(call["ms"])} for call in calls] == [
        {"tool": "secret_set", "caller": "The token file", "ok": False, "error": "invalid", "ms": int},
        {"tool": "watcher_list", "caller": "MCP bridge (write)", "ok": True, "ms": int},
    ]


async def test_hoard_events_0_keeps_the_bus_silent_and_health_says_so(home):
    home.variables["HOARD_EVENTS"] = "0"
    await home.restart()
    await sold_out(home)
    await restock(home)
    assert (home.hub.events, len(home.hub.told)) == ([], 1)
    async with home.http.get(f"{home.url}/api/health") as reply:
        link = (await reply.json())["hoard_link"]
    assert (link["events"], link["app"], link["family"], link["hub"]) == (False, "tantalus", "0.7.0", home.hub.url)
