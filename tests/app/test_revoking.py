"""What was taken from a device, a token or a link stays taken."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tantalus.store import copies
from tests.support.phone import Phone, PushService, pairing_code
from tests.support.world import ToolError


async def restore(world, backup, meanwhile):
    await world.stop()
    meanwhile(world.environment.store_path)
    copies.put_back(backup, world.environment.store_path, backup.with_name("replaced.db"))
    await world.start()


async def backed_up(world):
    return Path((await world.rpc("UpkeepService/CreateBackup"))["backup"]["path"])


async def scopes(world):
    return {each["name"]: each["scope"] for each in (await world.rpc("SystemService/ListTokens"))["tokens"]}


async def test_a_restore_gives_nothing_back_even_if_the_store_was_lost(world):
    await world.call("person_add", name="Guest")
    _, lost, _ = [await Phone.paired(world, name, scope="SCOPE_ADMIN") for name in ("Desk", "Lost", "Hall")]
    await Phone.paired(world, "Visitor", person="Guest")
    calendar = re.search(r"/calendar/.*", (await world.rpc("FamilyService/CreateCalendarLink"))["url"])[0]
    backup = await backed_up(world)
    await world.rpc("DeviceService/RevokeDevice", id="k2")
    await world.rpc("SystemService/SetTokenScope", id="k3", scope="SCOPE_READ")
    await world.rpc("PeopleService/RemovePerson", person="Guest", confirm=True)
    await world.rpc("FamilyService/CreateCalendarLink")

    await restore(world, backup, lambda store: store.write_bytes(b"ruined"))
    assert await scopes(world) == {"Desk": "SCOPE_ADMIN", "Hall": "SCOPE_READ"}
    with pytest.raises(ToolError, match="401"):
        await lost.device()
    async with world.http.get(world.url + calendar) as reply:
        assert reply.status == 404

    await world.rpc("SystemService/SetTokenScope", id="k3", scope="SCOPE_WRITE")
    await world.restart()
    assert (await scopes(world))["Hall"] == "SCOPE_WRITE"


async def test_a_restore_keeps_out_what_the_first_release_revoked_and_no_more(world):
    def revoke_without_a_note(store):
        with closing(sqlite3.connect(store)) as connection, connection:
            connection.execute("DELETE FROM tokens WHERE name = 'Lost'")

    empty = await backed_up(world)
    for name in ("Desk", "Lost"):
        await Phone.paired(world, name)
    world.now += 1
    backup = await backed_up(world)
    await restore(world, empty, lambda _: None)
    await Phone.paired(world, "Of a new installation")
    await restore(world, backup, lambda _: None)
    assert list(await scopes(world)) == ["Desk", "Lost"]
    await restore(world, backup, revoke_without_a_note)
    assert list(await scopes(world)) == ["Desk"]


async def test_a_link_ends_with_its_makers_rights(world):
    revoked, lowered, kept = [await Phone.paired(world, scope="SCOPE_ADMIN") for _ in range(3)]
    codes = [await pairing_code(each, scope="SCOPE_ADMIN") for each in (revoked, lowered, kept)]
    await lowered.rpc("DeviceService/SubscribePush", **PushService(world.web).subscription)
    await kept.rpc("DeviceService/RevokeDevice", id="k1")
    await kept.rpc("SystemService/SetTokenScope", id="k2", scope="SCOPE_READ")
    for code in codes[:2]:
        with pytest.raises(ToolError, match="401"):
            await Phone.paired(world, code=code)
    await Phone.paired(world, code=codes[2])
    with pytest.raises(ToolError, match="403"):
        await lowered.rpc("SystemService/SetTokenScope", id="k2", scope="SCOPE_ADMIN")
    await lowered.rpc("DeviceService/UnsubscribePush")
    assert "pushChannel" not in await lowered.device()
