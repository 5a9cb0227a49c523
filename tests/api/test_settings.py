import pytest

from tests.support.world import World


@pytest.mark.parametrize(
    ("values", "cure"),
    [
        ({"notify.langauge": "es"}, "did you mean notify.language?"),
        ({"notify.ntfy.min_severity": "urgent"}, "low, medium, high"),
        ({"notify.quiet_hours": "late"}, "23:00-08:00"),
        ({"notify.timezone": "Madrid"}, "Europe/Madrid"),
    ],
)
async def test_one_bad_setting_changes_none(world, values, cure):
    assert cure in (await world.refusal("settings_set", values={"scheduler.paused": "1"} | values)).text
    assert (await world.call("notify_status"))["settings"]["scheduler.paused"] == "0"


async def test_secrets_reach_no_reply_and_the_environment_wins(tmp_path, web):
    async with World(tmp_path / "data", web, variables={"TANTALUS_NTFY_TOKEN": "from-the-env"}) as world:
        replies = [await world.call("secret_set", name="NTFY_TOPIC", value="our-own-topic")]
        replies += [await world.call(tool) for tool in ("notify_status", "tantalus_status", "config_export")]
        refusal = await world.refusal("secret_set", name="NTFY_TOKEN", value="other")
    assert [replies[1]["secrets"][name]["source"] for name in ("NTFY_TOPIC", "NTFY_TOKEN")] == ["store", "env"]
    assert "TANTALUS_NTFY_TOKEN" in refusal.text
    assert not any(part in str(replies) for part in ("opic'", "own-topic", "the-env"))


async def test_changing_an_endpoint_clears_its_password(world):
    for name in ("NTFY_TOKEN", "SMTP_PASSWORD"):
        await world.call("secret_set", name=name, value="hunter22")
    assert "cleared_secrets" not in await world.call("settings_set", values={"notify.ntfy.server": "https://ntfy.sh/"})
    moved = await world.call("settings_set", values={"notify.ntfy.server": "https://ntfy.example"})
    assert moved["cleared_secrets"] == ["NTFY_TOKEN"]
    assert not (await world.call("secret_set", name="SMTP_HOST", value="mail.example"))["SMTP_PASSWORD"]["configured"]


async def test_channels_and_endpoints_need_admin(world):
    token = await world.new_token("write")
    await world.call("settings_set", token=token, values={"notify.quiet_hours": "23-7"})
    for name, value in (("notify.ntfy.server", "https://ntfy.example"), ("notify.env-json.enabled", "0")):
        assert (await world.refusal("settings_set", token=token, values={name: value})).status == 403


async def test_tokens_are_stored_hashed_outlive_a_restart_and_can_be_revoked(world):
    created = await world.rpc("SystemService/CreateToken", name="Tablet", scope="SCOPE_READ")
    await world.restart()
    assert (await world.call("watcher_list", token=created["secret"]))["watchers"] == []
    stored = b"".join(file.read_bytes() for file in world.environment.data_dir.glob("tantalus.db*"))
    assert (b"Tablet" in stored, created["secret"].encode() in stored) == (True, False)

    await world.rpc("SystemService/RevokeToken", id=created["token"]["id"])
    assert (await world.refusal("watcher_list", token=created["secret"])).status == 401


async def test_a_form_is_saved_whole_and_loses_no_password_unasked(world):
    async def has_password():
        return (await world.call("notify_status"))["secrets"]["SMTP_PASSWORD"]["configured"]

    await world.call("settings_set", secrets={"SMTP_PASSWORD": "hunter22", "SMTP_HOST": "mail.example"})
    await world.call("secret_set", name="SMTP_PORT", value="587")
    for changes in ({"SMTP_PORT": "8025"}, {"SMTP_HOST": "other.example"}):
        refusal = await world.refusal("settings_set", secrets=changes, keep_secrets=True)
        assert (refusal.code, "SMTP_PASSWORD" in refusal.text) == ("confirm_required", True)
    await world.refusal("settings_set", secrets={"SMTP_HOST": "other.example", "SMTP_PORT": "none"})
    assert await has_password()
    assert (await world.call("notify_status"))["secrets"]["SMTP_HOST"]["shown"] == "mail.example"

    writer = await world.new_token("write")
    assert (await world.refusal("settings_set", token=writer, secrets={"SMTP_TO": "x@y.example"})).status == 403
    assert (await world.refusal("settings_set")).code == "invalid_arguments"
    assert (await world.call("settings_set", secrets={"SMTP_PORT": "8025"}))["cleared_secrets"] == ["SMTP_PASSWORD"]
    assert not await has_password()
