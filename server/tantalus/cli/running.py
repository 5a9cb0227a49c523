"""The commands that run a daemon themselves: serve, run-once and demo."""

import asyncio
import logging
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from tantalus import __version__
from tantalus.cli import service, tuning
from tantalus.environment import Environment, variables
from tantalus.terminal import output
from tantalus.terminal.output import AsJson

if TYPE_CHECKING:
    from tantalus.daemon import Daemon

app = typer.Typer()
logger = logging.getLogger("tantalus")

MAX_CONFIRMATION_WAIT_S = 300


@app.command()
def serve() -> None:
    """Run the daemon."""
    tuning.before_threads_start()
    asyncio.run(_serve(Environment.load()))


async def _serve(environment: Environment) -> None:
    log_format, stop = service.start_logging(logging.INFO), _stop_signal()
    # Imported here and below, so that the other commands start quickly.
    from tantalus.daemon import open_daemon
    from tantalus.features.app.commands import invite_first_device

    async with open_daemon(environment, variables()) as daemon, daemon.listening() as addresses:
        log_format.secrets = _secrets_of(daemon)
        daemon.scheduler.start()
        logger.info("Tantalus %s is at %s, with gRPC at %s", __version__, addresses.url, addresses.grpc)
        logger.info("Its data is in %s", environment.data_dir)
        for warning in await daemon.status.warnings():
            logger.warning("%s", warning)
        await invite_first_device(daemon.call_as_owner)
        watchdog = asyncio.create_task(service.feed_the_watchdog(daemon.parts.store.answers))
        tuning.after_start()
        trimming = asyncio.create_task(tuning.give_memory_back())
        service.tell_systemd("READY=1")
        await stop.wait()
        service.tell_systemd("STOPPING=1")
        watchdog.cancel()
        trimming.cancel()
    logger.info("Stopped")


@app.command("run-once")
def run_once(as_json: AsJson = False) -> None:
    """Check what is due, confirm and deliver, then exit: for cron. Exits with 1 if a message could not be delivered."""
    with output.working("Checking what is due"):
        summary = asyncio.run(_run_once(Environment.load()))
    if as_json:
        output.print_json(summary)
    else:
        output.say(
            "Checked: {checked}. Unreadable: {unreadable}. Undelivered messages: {undelivered}.".format(**summary)
        )
    raise typer.Exit(summary["failing"] > 0)


async def _run_once(environment: Environment) -> dict[str, int]:
    from tantalus.daemon import open_daemon
    from tantalus.store import due_times, messages, targets

    log_format = service.start_logging(logging.WARNING)
    async with open_daemon(environment, variables()) as daemon:
        log_format.secrets = _secrets_of(daemon)
        store, clock = daemon.parts.store, daemon.parts.clock
        due = 0 if daemon.parts.runner.lanes.paused else await store.read(targets.count_due, clock())
        await daemon.run_due()
        deadline = clock() + MAX_CONFIRMATION_WAIT_S
        while (
            not daemon.parts.runner.lanes.paused
            and (at := await store.read(due_times.next_confirmation_ts))
            and at <= deadline
        ):
            await asyncio.sleep(at - clock())
            await daemon.run_due()
        counts, failing = await daemon.status.counts(), await store.read(messages.count_failing)
    return {"checked": due, "unreadable": counts.problems, "undelivered": counts.undelivered, "failing": failing}


@app.command()
def demo(
    seconds: Annotated[float | None, typer.Option(min=1, help="Stop after this long, instead of at Ctrl+C.")] = None,
) -> None:
    """Watch a make-believe shop on this machine, with a throw-away store. Nothing leaves the machine."""
    from tantalus.cli.demo import run_demo

    async def until_stopped() -> None:
        async with run_demo(Environment.load()):
            with suppress(TimeoutError):
                await asyncio.wait_for(_stop_signal().wait(), seconds)

    service.start_logging(logging.WARNING)
    asyncio.run(until_stopped())


def _stop_signal() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def _secrets_of(daemon: "Daemon") -> Callable[[], list[str]]:
    from tantalus.alerts.apprise_channels import split_urls

    environment = daemon.parts.environment
    fixed = [environment.admin_token_path.read_text(errors="replace").strip(), *split_urls(environment.notify_urls)]
    return lambda: [*fixed, *daemon.parts.settings().secrets.values()]
