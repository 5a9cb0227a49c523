"""The figures reached on the saved pages, which must not fall."""

import json
import os
import subprocess
import sys

from tests.support.process import COMMAND, SHARED, needs_shared

PAGES_RIGHT = {"shops": 52, "traps": 20, "blocks": 11, "listings": 6, "zyte": 63}
F1 = {"zyte_price_f1": 0.867, "zyte_sku_f1": 0.957}


@needs_shared
def test_the_saved_pages_are_read_as_well_as_before():
    scored = subprocess.run(
        [sys.executable, SHARED / "checks/score_pages.py"],
        env=os.environ | {"TANTALUS": COMMAND, "TANTALUS_OFFLINE": "1"},
        capture_output=True,
        text=True,
        check=True,
    )
    figures = json.loads(scored.stdout)
    reached = {name: figures[name][0] for name in PAGES_RIGHT} | {name: figures[name] for name in F1}
    assert [name for name, floor in (PAGES_RIGHT | F1).items() if reached[name] < floor] == [], figures
    assert (figures["falsely_buyable"][0], figures["falsely_blocked"]) == (0, 0), figures
