"""Variants, corrections and blocks on the command line."""

from tests.ladder.shops import CHALLENGE, shirt_page, two_price_page
from tests.support.pages import IN, OUT
from tests.support.process import Served
from tests.support.world import KETTLE

SHIRT = "https://shop.example/p/shirt"


async def test_choosing_a_size_correcting_a_price_and_meeting_a_block(tmp_path, web):
    web.serve(SHIRT, shirt_page((1, "S", "30.00", IN), (2, "M", "50.00", OUT)))
    web.serve(KETTLE, two_price_page())
    async with Served(tmp_path, web) as daemon:
        added = await daemon.run("add", SHIRT, "--variant", "m")
        assert added.out.splitlines()[:2] == ["Watching Linen shirt (M) (t1)", "€50.00, out of stock"]
        await daemon.call("watch_url", url=KETTLE)
        assert "css:.member-price" in (await daemon.run("correct", "t2")).out
        assert "€25.00" in (await daemon.run("correct", "t2", "--price", "css:.member-price")).out
        web.serve(KETTLE, CHALLENGE, 403)
        assert "`tantalus resolve t2`" in (await daemon.run("check", "t2")).out
        refused = await daemon.run("resolve", "t2")
        assert (refused.code, "TANTALUS_BROWSER=0" in refused.err) == (1, True)
