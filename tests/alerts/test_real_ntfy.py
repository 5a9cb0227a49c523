"""Against ntfy's own server, where one is installed."""

import json
import shutil
import socket
import subprocess
from dataclasses import replace

import pytest
import requests

from tantalus.alerts import apprise_sender
from tantalus.alerts.delivery import Refusal
from tantalus.domain.events import Severity
from tests.alerts.test_wording import APP, DROP, stories, worded

pytestmark = pytest.mark.skipif(not shutil.which("ntfy"), reason="ntfy is not installed")


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(*options):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            address = f"127.0.0.1:{probe.getsockname()[1]}"
        (config := tmp_path / "server.yml").write_text("{}")
        command = ["ntfy", "serve", "--config", config, "--listen-http", address, *options]
        servers.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        with requests.Session() as session:
            retries = requests.adapters.Retry(connect=9, backoff_factor=0.05)
            session.mount("http://", requests.adapters.HTTPAdapter(max_retries=retries))
            session.get(f"http://{address}/v1/health", timeout=30)
        return address

    yield start
    for server in servers:
        server.kill()
        server.wait()


def published(address):
    return [json.loads(line) for line in requests.get(f"http://{address}/home/json?poll=1", timeout=30).iter_lines()]


def test_a_tap_opens_the_very_address_and_a_long_list_arrives_as_text(serve):
    address, link = serve(), "https://shop.example/p/el%C3%A9ctrica%2F2?q=a+b&r=50%25"
    for events in ([replace(DROP, url=link, severity=Severity.HIGH)], stories(10, 500)):
        assert apprise_sender.send(f"ntfy://{address}/home", worded(events)).ok
    one, several = published(address)
    assert (one["title"], one["click"], one["priority"]) == ("€170.00 · Kettle · Price drop", link, 4)
    assert "attachment" not in several
    assert several["message"].endswith(f"…and 4 more.\n{APP}/#/history")


def test_a_closed_topic_is_a_refusal(serve, tmp_path):
    address = serve("--auth-file", tmp_path / "users.db", "--auth-default-access", "deny-all")
    assert apprise_sender.send(f"ntfy://{address}/home", worded([DROP])).refusal is Refusal.SENDER


def test_a_rate_limit_rests_the_channel(serve):
    address = serve("--visitor-request-limit-burst", "2", "--visitor-request-limit-replenish", "1h")
    deliveries = [apprise_sender.send(f"ntfy://{address}/home", worded([DROP])) for _ in range(4)]
    assert deliveries[0].ok
    assert (deliveries[-1].ok, deliveries[-1].refusal, deliveries[-1].rest_s(0)) == (False, None, 60)
