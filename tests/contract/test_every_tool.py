"""Calls each tool through the bridge, with the arguments in samples.py."""

import json
from string import Template

import pytest
from jsonschema import validate

from tantalus.contract.result_schema import result_schema
from tantalus.contract.tools import catalogue
from tantalus_bridge.selection import Scope
from tests.bridge.assistant import in_process
from tests.contract.samples import SAMPLES, TEAPOT
from tests.support.pages import OUT, product_page
from tests.support.world import Inbox


@pytest.fixture
async def ids(world, web):
    """Sets the scene that samples.py describes."""
    web.serve(TEAPOT, product_page("25.00", name="Teapot"))
    web.serve("https://api.telegram.org/bot1:a/getUpdates", '{"ok": true, "result": []}')
    await world.call("secret_set", name="TELEGRAM_TOKEN", value="1:a")
    target_id = await world.watch(product_page("60.00", OUT), price_threshold=50)
    await world.show(product_page("45.00"))
    await world.call("channel_set", name="tablet", url=Inbox(web, "tablet").url)
    event = next(each for each in await world.events() if each["type"] == "RESTOCK")
    return {"watcher": event["watcher_id"], "target": target_id, "event": event["id"]}


@pytest.mark.parametrize("name", SAMPLES)
async def test_a_tool_takes_and_gives_what_its_schemas_say(world, ids, name):
    tool = catalogue()[name]
    arguments = json.loads(Template(json.dumps(SAMPLES[name])).safe_substitute(ids))
    validate(arguments, tool.describe()["inputSchema"] | {"additionalProperties": False})
    async with in_process(world.environment.data_dir, Scope.ADMIN) as assistant:
        result = await assistant.call(name, **arguments)
    validate(result, {"additionalProperties": False} | result_schema(tool.rpc.response.DESCRIPTOR, depth=8))
