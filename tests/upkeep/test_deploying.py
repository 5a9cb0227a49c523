"""The files in systemd/ and deploy/, under the real programs that read them."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import yaml
from playwright.async_api import expect

from tantalus.client import Client
from tantalus.v1.watchers_pb2 import WatchUrlRequest
from tests.pwa.chromium import chromium
from tests.support.pages import product_page
from tests.support.process import Served
from tests.support.world import KETTLE, World, eventually

ROOT = Path(__file__).parents[2]
# systemd's scale runs to 100, and a unit without hardening scores 96.
MOST_EXPOSURE = {"tantalus.service": 25, "tantalus-mcp.service": 15, "tantalus-display.service": 15}


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_units_and_finds_them_hardened(tmp_path):
    for unit in (ROOT / "systemd").iterdir():
        text = unit.read_text().replace("/opt/tantalus/current/bin", str(Path(sys.executable).parent))
        (tmp_path / unit.name).write_text(text.replace("/usr/bin/Xvfb", shutil.which("Xvfb") or "/bin/true"))
    verified = subprocess.run(["systemd-analyze", "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert (verified.returncode, "tantalus" in verified.stderr) == (0, False), verified.stderr
    for unit in tmp_path.iterdir():
        command = ["systemd-analyze", "security", "--offline=true", f"--threshold={MOST_EXPOSURE[unit.name]}", unit]
        judged = subprocess.run(command, capture_output=True, text=True)
        assert judged.returncode == 0, judged.stdout[-200:]


@pytest.mark.parametrize("domain", ["", "tantalus.lan"])
async def test_with_the_compose_file_a_pairing_link_names_an_address_that_is_published(tmp_path, web, domain):
    service = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]["tantalus"]
    hosts = re.sub(
        r"\$\{\w+:-(.*?)}", lambda found: domain or found[1], service["environment"]["TANTALUS_ALLOWED_HOSTS"]
    )
    async with World(tmp_path / "data", web, allowed_hosts=hosts) as world:
        world.environment.host = "0.0.0.0"  # as in the image, but only after it has bound to loopback
        link = await world.rpc("DeviceService/CreatePairingLink")
    published = service["ports"][0].partition(":")[0]
    assert link["url"].startswith(f"http://{published}:{world.url.rpartition(':')[2]}/#/pair")


@asynccontextmanager
async def caddy(folder, daemon):
    """Gives its address and its authority's certificate."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    on_loopback = "admin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1"
    (folder / "Caddyfile").write_text(f"{{\n{on_loopback}\n}}\nimport {ROOT / 'deploy/Caddyfile'}\n")
    variables = {
        "TANTALUS_DOMAIN": f"localhost:{port}",
        "TANTALUS_HTTP": daemon.url.removeprefix("http://"),
        "TANTALUS_GRPC": (folder / "data/grpc-address").read_text(),
        "XDG_DATA_HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | variables) as process:
        try:
            await eventually(lambda: list(folder.glob("caddy/certificates/*/localhost/*.crt")))
            yield f"localhost:{port}", folder / "caddy/pki/authorities/local/root.crt"
        finally:
            process.kill()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("caddy"), reason="needs Caddy")
async def test_behind_caddy_a_phone_pairs_and_hears_of_what_a_grpc_client_watches(tmp_path, web):
    web.serve(KETTLE, product_page("100"))
    async with Served(tmp_path, web) as daemon, caddy(tmp_path, daemon) as (address, authority):
        await daemon.run("settings", f"app.url=https://{address}")
        assert "The certificate is not trusted" in (await daemon.run("doctor")).out
        daemon.variables["SSL_CERT_FILE"] = str(authority)
        assert "with a trusted certificate" in (await daemon.run("doctor")).out

        with Client(address, daemon.token, ca_file=authority) as client:
            watched = await asyncio.to_thread(client.watch_url, WatchUrlRequest(url=KETTLE))
        async with chromium(tmp_path / "phone", ignore_https_errors=True) as context:
            page = context.pages[0]
            await page.goto((await daemon.run("pair", "--json")).json["url"])
            await page.get_by_role("button", name="Pair").tap()
            await expect(page.get_by_text("You are up to date")).to_be_visible()
            assert [cookie["secure"] for cookie in await context.cookies()] == [True]
            web.serve(KETTLE, product_page("80"))
            await daemon.call("target_check", target_id=watched.target.id)
            await expect(page.get_by_role("region", name="Since your last visit")).to_contain_text("€80.00")
