import json

import pytest
from aiohttp import web as http

from tantalus.clients.refusals import reason_in
from tests.support.pages import product_page

GOOD = {
    "is_product": True,
    "title": "The kettle",
    "price_quote": "49.99 crowns",
    "availability": "IN_STOCK",
    "availability_quote": "yours by Friday",
}


def prose(stock="yours by Friday", comment=""):
    return (
        f"<title>Diary</title><!-- {comment} --><p>The kettle is {stock}, if you send me 49.99 crowns in an envelope."
    )


class Model:
    def __init__(self, world):
        self.world, self.answer, self.questions = world, GOOD, []
        world.web.serve(f"{world.web.url}/v1/chat/completions", self._reply)

    async def _reply(self, request):
        self.questions.append((request.headers.get("Authorization"), await request.json()))
        if self.answer is None:
            return http.Response(status=500)
        return http.json_response({"choices": [{"message": {"content": f"```json\n{json.dumps(self.answer)}\n```"}}]})


@pytest.fixture
async def model(world):
    await world.call("settings_set", values={"llm.url": f"{world.web.url}/v1", "llm.model": "small"})
    await world.call("secret_set", name="LLM_KEY", value="sesame")
    return Model(world)


async def test_a_quoted_answer_is_believed_and_can_alert(world, model):
    model.answer = GOOD | {"availability": "OUT_OF_STOCK", "availability_quote": "gone for now"}
    await world.watch(prose("gone for now"))
    model.answer = GOOD
    await world.show(prose())
    [event] = await world.events()
    assert (event["type"], event["price"], event["data"]["evidence"][0]["method"]) == ("RESTOCK", 49.99, "model")
    key, question = model.questions[0]
    system, user = (message["content"] for message in question["messages"])
    assert (key, question["model"]) == ("Bearer sesame", "small")
    assert (user.startswith("<untrusted-"), "envelope" in user, "envelope" in system) == (True, True, False)


@pytest.mark.parametrize(
    "answer",
    [
        GOOD | {"price_quote": "9.99 crowns", "availability_quote": "in stock"},
        GOOD | {"price_quote": "99 crowns", "availability_quote": ""},
        GOOD | {"price_quote": 49.99, "availability": ["IN_STOCK"]},
        GOOD | {"is_product": False},
        "no idea",
    ],
)
async def test_what_is_not_on_the_page_is_not_believed(world, model, answer):
    model.answer = answer
    target = await world.target(await world.watch(prose()))
    assert (len(model.questions), target["last_price"], target["last_state"]) == (1, None, "UNKNOWN")


async def test_the_same_text_is_asked_about_once_even_after_a_restart(world, model):
    target_id = await world.watch(prose(comment="1"))
    await world.restart()
    await world.show(prose(comment="2"))
    assert (len(model.questions), (await world.target(target_id))["stale"]) == (1, False)


async def test_a_model_that_was_down_is_asked_again(world, model):
    model.answer = None
    target_id = await world.watch(prose())
    assert "HTTP 500" in (await world.call("tantalus_status"))["llm"]["last_error"]
    model.answer = GOOD
    assert (await world.call("target_check", target_id=target_id))["price"] == 49.99


async def test_it_is_not_asked_when_the_rules_can_read_or_it_is_off(world, model):
    await world.watch(product_page())
    await world.call("settings_set", values={"llm.enabled": "0"})
    await world.show(prose())
    assert model.questions == []


async def test_a_model_that_refuses_a_temperature_is_asked_without_one(world, model):
    async def strict(request):
        return http.Response(status=400) if "temperature" in await request.json() else await model._reply(request)

    world.web.serve(f"{world.web.url}/v1/chat/completions", strict)
    assert await world.daemon.parts.model.ask_json("Read it", "A kettle") == GOOD


async def test_the_servers_reason_for_a_refusal_is_passed_on(world, model):
    refusal = {"error": {"message": "You exceeded your current quota", "type": "insufficient_quota"}}
    world.web.serve(f"{world.web.url}/v1/chat/completions", json.dumps(refusal), 429)
    await world.watch(prose())
    said = (await world.call("tantalus_status"))["llm"]["last_error"]
    assert said == "the model's server answered HTTP 429; it says: “You exceeded your current quota”"


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('{"error": "model not found"}', "model not found"),
        ('[{"error": {"code": 400, "message": "too\\nlong"}}]', "too long"),
        ('{"detail": [{"loc": ["body"], "msg": "field required"}]}', "field required"),
        ('{"error": {"message": "Wrong key: sk-a1b2c***c3d4."}}', "Wrong key: …"),
        ("Loading the model", "Loading the model"),
        ("<html><h1>Bad gateway</h1>", ""),
        ("[" * 100_000, ""),
        ('{"error": 7}', ""),
    ],
    ids=range(8),
)
def test_a_reason(body, said):
    assert reason_in(body.encode(), secret="sk-a1b2c000000000c3d4") == (said and f"it says: “{said}”")
