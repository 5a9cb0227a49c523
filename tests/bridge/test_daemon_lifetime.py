import asyncio
import os
import signal
from contextlib import suppress

import pytest
from filelock import FileLock, Timeout

from tantalus.contract.location import Location
from tests.bridge.assistant import in_process, over_stdio, variables_for
from tests.support.pages import product_page
from tests.support.process import Served
from tests.support.world import KETTLE, eventually

pytestmark = pytest.mark.slow


def is_free(folder):
    with suppress(Timeout), FileLock(folder / "daemon.lock", blocking=False):
        return True
    return False


@pytest.fixture
async def folder(tmp_path):
    """A data folder. A daemon that a bridge starts on it is stopped afterwards."""
    yield tmp_path / "data"
    if (pid_path := tmp_path / "data/autostart.pid").exists():
        os.kill(int(pid_path.read_text()), signal.SIGKILL)
        await eventually(lambda: is_free(tmp_path / "data"))


async def test_two_bridges_start_one_daemon_which_outlives_them(folder):
    async def create(name):
        async with over_stdio(variables_for(folder, BRIDGE_AUTOSTART=None)) as assistant:
            await assistant.call("watcher_create", name=name, mode="availability")

    await asyncio.gather(create("Kettle"), create("Teapot"))
    async with in_process(folder) as assistant:
        assert {each["name"] for each in (await assistant.call("watcher_list"))["watchers"]} >= {"Kettle", "Teapot"}
    assert "already running" not in (folder / "autostart.log").read_text()
    pid = int((folder / "autostart.pid").read_text())
    assert os.getsid(pid) == pid


async def test_without_autostart_the_tools_are_listed_and_a_call_says_how_to_start(folder):
    async with in_process(folder) as assistant:
        assert "watcher_list" in await assistant.tools()
        assert "tantalus serve" in (await assistant.refusal("watcher_list"))["hint"]
    assert not folder.exists()


async def test_a_daemon_that_cannot_start_is_quoted(folder, web, monkeypatch):
    for name, value in variables_for(folder, GRPC_PORT=web.port).items():
        monkeypatch.setenv(name, value)
    async with in_process(folder, restart_wait_s=0, bridge_autostart=True) as assistant:
        assert f"cannot listen on 127.0.0.1:{web.port}" in (await assistant.refusal("watcher_list"))["error"]


async def test_a_crash_repeats_a_read_and_never_a_write(tmp_path, web):
    teapot, asked = "https://other.example/p/teapot", set()

    async def hang(request):
        asked.add(request.host)
        await asyncio.Event().wait()

    web.serve(KETTLE, hang)
    web.serve(teapot, hang)
    async with Served(tmp_path, web, TANTALUS_SCHEDULER="0") as served, in_process(tmp_path / "data") as assistant:
        watcher = await assistant.call("watcher_create", name="Kettle", mode="availability")
        write = asyncio.create_task(assistant.refusal("target_add", watcher_id=watcher["id"], url=KETTLE))
        read = asyncio.create_task(assistant.call("inspect_url", url=teapot))
        await eventually(lambda: len(asked) == 2)
        await served.stop(signal.SIGKILL)
        web.serve(teapot, product_page("12.00"))
        await served.start()
        assert (await write)["code"] == "outcome_unknown"
        assert (await read)["offers"][0]["price"] == 12
        assert len((await assistant.call("target_list", watcher_id=watcher["id"]))["targets"]) == 1
    assert len(web.visits_to(KETTLE)) == 1


async def test_a_daemon_without_a_folder_here_is_reached_by_its_url(world, tmp_path):
    given = tmp_path / "token"
    given.write_text(await world.new_token("write"))
    port = world.grpc_address.rpartition(":")[2]
    location = Location.of(url=world.url, token_file=given, grpc_port=port)
    assert not location.may_start_daemon
    with location.connect() as client:
        assert await asyncio.to_thread(client.is_serving)


def test_a_started_daemon_takes_the_port_of_the_url_and_the_folder_of_the_token(tmp_path):
    location = Location.of(url="http://127.0.0.1:6001", token_file=tmp_path / "mcp-token")
    assert location.may_start_daemon
    assert location.daemon_variables == {"TANTALUS_DATA_DIR": str(tmp_path), "TANTALUS_PORT": "6001"}


def test_offline_another_machine_is_refused():
    with pytest.raises(ValueError, match="TANTALUS_OFFLINE"):
        Location.of(url="https://home.example", offline=True)
