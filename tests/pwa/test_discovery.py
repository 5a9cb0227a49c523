import pytest

from tantalus.demo import engines

pytestmark = pytest.mark.slow


async def test_a_ready_made_watcher_starts_and_another_shop_is_found_and_watched(app, world):
    await app.open()
    await app.tap("Or start a ready-made watcher")
    await app.tap("Start Lots of books")
    await app.sees("Running")
    [started] = (await world.call("watcher_list"))["watchers"]
    assert (started["name"], started["enabled"]) == ("Lots of books in Madrid", True)

    watcher_id = (await world.target(await world.watch()))["watcher_id"]
    found = engines.Story("https://www.fnac.es/p/kettle", "Copper kettle", "In stock")
    world.web.serve(engines.DUCKDUCKGO, engines.duckduckgo(found))
    await app.open(f"/product/{watcher_id}")
    await app.tap("Words and searches")
    await app.type("Searches", "copper kettle\n")
    await app.type("Only these shops", "https://www.fnac.es/; game.es")
    await app.tap("Save")
    await app.sees("Searches every")
    await app.tap("Search the web")
    await app.sees("New pages to watch: 1")
    await app.audit()
    await app.tap("Not this page")
    await app.misses("Watch it")
    await app.tap("Undo")
    await app.tap("Watch it")
    await app.sees("fnac.es", within=app.section("Shops"))
    discovery = (await world.call("watcher_get", watcher_id=watcher_id))["config"]["discovery"]
    assert discovery == {"queries": ["copper kettle"], "retailers": ["fnac.es", "game.es"]}
