import asyncio
import os
import pty

import pytest

from tests.shopper.shop import SEARCH, open_amazon
from tests.support.process import COMMAND, run


@pytest.mark.slow
async def test_a_script_gets_one_object_from_each_step(world, web, tmp_path):
    open_amazon(web)

    async def shop(*arguments):
        return await run("shop", *arguments, folder=tmp_path)

    started = await shop("start", "ph", "minus", "--sweep", "5 kg,líquido")
    task_id = started.json["task_id"]
    assert (started.code, len(web.visits_to(SEARCH))) == (0, 3)
    assert f"tantalus shop answer {task_id} form" in started.err
    assert (await shop("answer", task_id, "form", "powder")).json["questions"][0]["answer"] == "solid"
    decided = await shop("rank", task_id)
    assert decided.json["winner_id"] == "B0POOLTWIN"
    assert "Buy number 1. €27.50 for 10 kg" in decided.err
    corrected = await shop("set-spec", task_id, "B0POOLTWIN", "--concentration", "50,5 %")
    assert corrected.json["winner_id"] == "B0POOLCTX5"
    assert (await shop("close", task_id)).json == {"closed": task_id}
    missing = await shop("inspect", task_id)
    assert (missing.code, missing.json["code"]) == (1, "not_found")
    web.serve(SEARCH, "No", 403)
    blocked = await shop("start", "arroz")
    assert (blocked.code, blocked.json["state"]) == (1, "blocked")


async def test_at_a_terminal_it_asks_decides_and_offers_to_watch(world, web, tmp_path):
    open_amazon(web)
    keyboard, terminal = pty.openpty()
    os.write(keyboard, b"zzz\nfast\n\ny\n")
    process = await asyncio.create_subprocess_exec(
        *(COMMAND, "shop", "start", "micro sd"),
        env=os.environ | {"TANTALUS_DATA_DIR": str(tmp_path / "data")},
        stdin=terminal,
        stdout=terminal,
        stderr=asyncio.subprocess.PIPE,
    )
    _, said = await process.communicate()
    os.close(terminal)
    os.close(keyboard)
    assert process.returncode == 0, said
    assert b"Type one of the letters." in said
    [target] = (await world.call("target_list"))["targets"]
    assert (target["url"], target["limit"]) == ("https://www.amazon.es/dp/B0CARDFAST", 40.39)
