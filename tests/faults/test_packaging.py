"""The package as a stranger installs it: outside the checkout, without node."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.pages import product_page
from tests.support.process import Served
from tests.support.world import KETTLE

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


@pytest.mark.slow
@pytest.mark.timeout(600)
@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_an_installed_package_runs_on_its_own(tmp_path, web, source):
    requirement = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([UV, "build", "--quiet", "--out-dir", tmp_path, ROOT], check=True)  # by way of the sdist
        [requirement] = tmp_path.glob("*.whl")
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, tmp_path / "venv"], check=True)
    subprocess.run([UV, "pip", "install", "--quiet", "--python", tmp_path / "venv", requirement], check=True)
    web.serve(KETTLE, product_page())
    async with Served(tmp_path, web, command=tmp_path / "venv/bin/tantalus", PATH=str(tmp_path)) as daemon:
        assert "€40.00, in stock" in (await daemon.run("add", KETTLE)).out
        for path in ("/api/agent/tools", "/"):
            async with daemon.http.get(daemon.url + path) as reply:
                assert reply.status == 200
