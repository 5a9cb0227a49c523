import pytest

from tests.support.demo import running_demo
from tests.support.phone import Phone


@pytest.fixture
async def phone(capsys, monkeypatch):
    """Signed in by the link that the demo prints."""
    async with running_demo(capsys, monkeypatch) as demo:
        yield await Phone.paired(demo, code=demo.code)


async def test_the_demo_fills_every_screen(phone):
    unread = await phone.rpc("AppService/GetUnread")
    assert {"PRICE_THRESHOLD_CROSSED", "PRICE_DROP"} <= {
        each["type"].removeprefix("EVENT_TYPE_") for each in unread["alerts"]
    }
    assert {"TARGET_STATUS_NEEDS_HUMAN", "TARGET_STATUS_ERROR"} == {each["status"] for each in unread["needsHuman"]}
    assert unread["buyable"][0]["deal"]

    rows = (await phone.rpc("AppService/BrowseWatchers"))["watchers"]
    products = {
        row["watcher"]["name"].partition(",")[0]: await phone.rpc(
            "AppService/GetProduct", watcherId=row["watcher"]["id"]
        )
        for row in rows
        if "best" in row and row["watcher"].get("enabled") and "wishlist" not in row["watcher"]
    }
    assert [twin["name"] for twin in products["Desk lamp"]["twins"]] == ["Anglo reading lamp"]
    assert float(products["Trail backpack"]["shops"][0]["priceBeforeDiscount"]) == 79
    assert products["Linen shirt"]["summary"]["best"]["lastVariant"] == "M"
    espresso = products["Espresso machine"]["summary"]["watcher"]["id"]
    history = await phone.rpc("AppService/GetPriceHistory", watcherId=espresso)
    assert [len(series["points"]) for series in history["series"]] == [8, 3, 2]
    assert (
        len((await phone.rpc("TargetService/InspectUrl", url="https://telar.example/p/summer-shirt"))["variants"]) == 3
    )

    news = (await phone.rpc("NewsService/ListInfoItems", materialOnly=False))["items"]
    assert {"VERDICT_CONFIRMED", "VERDICT_LEAK", "VERDICT_ESTIMATE"} <= {item["verdict"] for item in news}
    assert len((await phone.rpc("DiscoveryService/ListCandidates"))["candidates"]) == 2

    finds = (await phone.rpc("SecondhandService/ListFinds"))["listings"]
    assert {"NEW_LISTING", "LISTING_PRICE_DROP"} <= {
        each["type"].removeprefix("EVENT_TYPE_") for each in unread["alerts"]
    }
    assert any(find["listing"].get("comparison", {}).get("percent", 0) < -20 for find in finds)

    demo = phone.daemon
    images = [product["summary"]["image"] for product in products.values() if "image" in product["summary"]]
    assert len(images) >= len(products) - 1  # one shop's pages have no picture
    for image in images:
        async with demo.http.get(f"{demo.url}/api/picture", params={"url": image}, headers=phone.headers) as reply:
            assert reply.content_type == "image/webp", image

    [wish, _] = (await phone.rpc("ListService/ListWishes"))["wishes"]
    assert (wish["person"], "claimedBy" in wish) == ("Ana", False)  # a shared device could be hers
    assert len((await phone.rpc("AppService/ListDiscarded"))["watchers"]) == 1
    assert any("snoozedUntilTs" in row["watcher"] for row in rows)
