from pathlib import Path

import pytest

from tantalus.domain.clock import DAY, HOUR
from tests.support.pages import OUT, product_page
from tests.support.process import Served
from tests.support.world import KETTLE, eventually


def backups(world):
    return sorted(path.name for path in world.environment.backups_path.glob("*"))


@pytest.mark.slow
async def test_a_backup_brings_back_history_and_an_undelivered_alert_after_the_store_is_ruined(tmp_path, web):
    web.serve(KETTLE, product_page("100"))
    async with Served(tmp_path, web) as daemon:
        target_id = (await daemon.call("watch_url", url=KETTLE))["target"]["id"]
        daemon.inbox.is_up = False
        web.serve(KETTLE, product_page("80"))
        await daemon.call("target_check", target_id=target_id)
        token, before = await daemon.new_token("read"), await daemon.call("target_get", target_id=target_id)
        backup = Path((await daemon.run("backup")).out.strip())
        assert backup.stat().st_mode & 0o777 == 0o600
        assert "already running" in (await daemon.run("restore", backup)).err
        await daemon.stop()

        store = tmp_path / "data/tantalus.db"
        ruined = store.read_bytes()[:8192] + bytes(store.stat().st_size - 8192)
        store.write_bytes(ruined)
        for command in ("serve", "doctor"):
            refused = await daemon.run(command)
            said = refused.out + refused.err
            assert (refused.code, "tantalus restore" in said, "Traceback" in said) == (1, True, False), said
        (tmp_path / "half.db").write_bytes(backup.read_bytes()[:50_000])
        assert "damaged" in (await daemon.run("restore", "half.db")).err
        assert backup.name in (await daemon.run("restore", "last-night.db")).err
        assert (await daemon.run("restore", backup.name)).code == 0
        assert [path.read_bytes() == ruined for path in backup.parent.glob("replaced-*.db")] == [True]

        daemon.inbox.is_up = True
        await daemon.start()
        assert await daemon.call("target_get", target_id=target_id, token=token) | {"events": 0} == before | {
            "events": 0
        }
        await eventually(lambda: daemon.inbox.messages)


async def test_each_night_makes_one_and_only_the_latest_nights_are_kept(world):
    await world.call("settings_set", values={"backup.nights": "2"})
    await world.advance()
    await world.advance(14.9 * HOUR)
    assert backups(world) == []
    await world.call("backup_create")
    for _ in range(6):
        await world.advance(12 * HOUR)
    assert backups(world) == ["manual-2027-03-02-025400.db", "nightly-2027-03-03.db", "nightly-2027-03-04.db"]


async def test_a_backup_that_fails_is_a_warning_until_one_succeeds(world):
    await world.advance()
    world.environment.backups_path.write_text("in the way")
    await world.advance(DAY)
    [warning] = (await world.call("tantalus_status"))["warnings"]
    assert warning.startswith("The nightly backup failed")
    world.environment.backups_path.unlink()
    await world.advance(600)
    assert ((await world.call("tantalus_status"))["warnings"], len(backups(world))) == ([], 1)


async def test_old_evidence_goes_and_prices_stay_unless_the_owner_asks(world):
    target_id = await world.watch(product_page("60.00", OUT))
    for price in ("50.00", "40.00"):
        await world.show(product_page(price), after=DAY)

    async def history():
        rows = (await world.call("target_get", target_id=target_id))["observations"]
        return [(row["price"], bool(row["evidence"])) for row in rows]

    await world.advance(170 * DAY)
    assert await history() == [(40, True), (50, True), (60, True)]
    await world.show(product_page("30.00"), after=20 * DAY)
    assert await history() == [(30, True), (40, True), (50, False), (60, False)]
    assert [bool(event["data"].get("evidence")) for event in await world.events()][-2:] == [False, True]

    await world.call("settings_set", values={"retention.history_days": "30"})
    await world.advance(DAY)
    assert await history() == [(30, True), (40, True)]
