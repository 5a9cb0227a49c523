import stat

from tantalus_bridge.selection import Scope
from tests.bridge.assistant import in_process


async def tokens_of(world):
    return (await world.rpc("SystemService/ListTokens")).get("tokens", [])


async def test_bridges_share_one_private_write_token(world):
    folder = world.environment.data_dir
    for _ in range(2):
        async with in_process(folder) as assistant:
            await assistant.call("events_mark_seen")
    assert [(token["name"], token["scope"]) for token in await tokens_of(world)] == [
        ("MCP bridge (write)", "SCOPE_WRITE")
    ]
    [kept] = folder.glob("bridge-token-*")
    assert stat.S_IMODE(kept.stat().st_mode) == 0o600


async def test_admin_scope_is_there_when_asked_for(world):
    async with in_process(world.environment.data_dir, Scope.ADMIN) as assistant:
        assert (await assistant.call("secret_set", name="NTFY_TOPIC", value="ours"))["NTFY_TOPIC"]["configured"]


async def test_a_revoked_bridge_stays_out_until_its_file_is_deleted(world):
    async with in_process(world.environment.data_dir) as assistant:
        await assistant.call("watcher_list")
        await world.rpc("SystemService/RevokeToken", id=(await tokens_of(world))[0]["id"])
        refusal = await assistant.refusal("watcher_list")
        [kept] = world.environment.data_dir.glob("bridge-token-*")
        assert refusal["code"] == "unauthorized"
        assert str(kept) in refusal["hint"]
        kept.unlink()
        await assistant.call("watcher_list")


async def test_a_lesser_token_is_used_as_it_is_and_inherits_nothing(world, tmp_path):
    async with in_process(world.environment.data_dir) as assistant:
        await assistant.call("events_mark_seen")
    given = tmp_path / "token"
    given.write_text(f"\ufeff{await world.new_token('read')}\n")
    async with in_process(world.environment.data_dir, token_file=given) as assistant:
        await assistant.call("watcher_list")
        refusal = await assistant.refusal("events_mark_seen")
    assert refusal["code"] == "forbidden"
    assert str(given) in refusal["hint"]
