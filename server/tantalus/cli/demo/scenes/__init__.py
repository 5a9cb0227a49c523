"""A scene is one module, with `async def set_up(stage)`. It runs at the opening of the demo's past."""

from tantalus.cli.demo.scenes import finds, history, live, mail, news, radar, shopper, stores, trouble
from tantalus.cli.demo.stage import Scene

SCENES: tuple[Scene, ...] = (
    news.set_up,
    finds.set_up,
    stores.set_up,
    mail.set_up,
    radar.set_up,
    shopper.set_up,
    trouble.set_up,
    history.set_up,
    live.set_up,
)
