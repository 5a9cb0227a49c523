import pytest

from tantalus.clients.hub_address import DEFAULT_URL, MANIFEST_POINTER, hub_address
from tantalus.domain.errors import StartupError
from tantalus.domain.failures import Failure


def test_the_hub_is_looked_for_only_with_a_manifest_or_a_variable_and_the_first_hit_wins(tmp_path):
    def leave_url(folder, port):
        (tmp_path / folder).mkdir(parents=True)
        (tmp_path / folder / "url").write_text(f"\ufeffhttp://127.0.0.1:{port}/\n", encoding="utf-8")
        return f"http://127.0.0.1:{port}"

    assert hub_address({}, tmp_path) == ""
    (tmp_path / MANIFEST_POINTER).write_text(str(tmp_path / "apps/Tantalus"))
    variables = {"HOARD_LINK_DIR": str(tmp_path / "link"), "HOARD_HUB_DATA_DIR": str(tmp_path / "own")}
    assert hub_address(variables, tmp_path) == DEFAULT_URL
    for port, folder in enumerate(["apps/HoardLink/data", "link/data", "own"], 1):
        assert leave_url(folder, port) == hub_address(variables, tmp_path)
    assert hub_address(variables | {"HOARD_HUB_URL": "http://localhost:4"}, tmp_path) == "http://localhost:4"
    with pytest.raises(StartupError, match="HOARD_HUB_URL"):
        hub_address({"HOARD_HUB_URL": "the hub"}, tmp_path)


async def test_the_token_goes_only_to_an_address_that_says_it_is_the_hub(home):
    client = home.daemon.parts.hub
    home.hub.service, home.now = "something-else", home.now + 60
    assert "no family hub answers" in (await client.call("/api/mail/status", timeout_s=30)).message
    assert [visit for visit in home.hub.visits if "Authorization" in visit.headers] == []
    home.hub.service, home.now = "hoard-hub", home.now + 60
    assert (await client.call("/api/mail/status", timeout_s=30))["ready"] is True


async def test_a_refusal_a_time_out_and_nonsense_are_values(home, tmp_path):
    client, hub = home.daemon.parts.hub, home.hub
    hub.hanging.add("/api/mail/status")
    assert "did not finish answering" in (await client.call("/api/mail/status", timeout_s=0.05)).message
    for nonsense in ("<html>", "[]", '{"ok": false}'):
        hub.serve(f"{hub.url}/api/odd", nonsense)
        assert isinstance(await client.call("/api/odd", timeout_s=30), Failure)
    hub.token_file = tmp_path / "another-token"
    hub.token_file.write_text("0" * 64)
    assert "does not know our token" in (await client.call("/api/refs", {}, timeout_s=30)).message


async def test_an_answer_that_would_fill_the_memory_fails_only_its_call(home):
    client, hub = home.daemon.parts.hub, home.hub
    hub.serve(f"{hub.url}/api/odd", '{"ok": true, "items": [' + "[]," * 4_000_000 + "[]]}")
    assert "200 MiB" in (await client.call("/api/odd", timeout_s=30)).message
    hub.serve(f"{hub.url}/api/odd", '{"ok": true, "items": [' + "[]," * 9999 + "[]]}")
    assert len((await client.call("/api/odd", timeout_s=30))["items"]) == 10_000


async def test_the_mail_gateway_is_reached_with_queries_and_bodies(home):
    client = home.daemon.parts.hub
    home.hub.mail = [{"id": number, "from_domain": "news.shop.example"} for number in (1, 2, 3)]
    await client.call("/api/mail/interests", {"spec": {"from_domains": ["shop.example"]}}, timeout_s=30)
    assert (await client.call("/api/mail/messages?since_id=1&limit=1", timeout_s=30))["last_id"] == 2
    assert (await client.call("/api/mail/claim", {"ids": [2], "kind": "deal"}, timeout_s=30))["claimed"] == [2]
