"""Commands for second-hand finds and the packs that score them."""

import re
import time
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.domain.errors import InvalidError
from tantalus.environment import Environment
from tantalus.terminal import output
from tantalus.terminal.lookup import OnList
from tantalus.terminal.output import AsJson
from tantalus.v1 import secondhand_pb2 as pb
from tantalus.v1.secondhand_config_pb2 import SecondhandSettings
from tantalus.v1.watchers_pb2 import WATCHER_MODE_SECONDHAND, CreateWatcherRequest, WatcherConfig

if TYPE_CHECKING:
    from tantalus.features.secondhand.pack_files import PackFiles

app = typer.Typer()
packs = typer.Typer(no_args_is_help=True, help="List, copy and try the packs that score second-hand listings.")
app.add_typer(packs, name="packs")


class Lesson(StrEnum):
    IT = "it"
    NOT_IT = "not-it"
    UNDO = "undo"


@app.command("watch-search")
def watch_search(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS...", help="By default, the pack's searches.")
    ] = None,
    sources: Annotated[
        list[str] | None,
        typer.Option("--source", "-s", help="Repeat it, or use commas. By default, your country's main one."),
    ] = None,
    near: Annotated[str | None, typer.Option(help='A town, or "latitude, longitude".')] = None,
    radius: Annotated[float | None, typer.Option(metavar="KM", help="How far from there.")] = None,
    max_price: Annotated[str | None, typer.Option(help="The highest price; 0 for only what is free.")] = None,
    exclude: Annotated[list[str] | None, typer.Option(help="A word that rules a listing out. Repeat it.")] = None,
    under: Annotated[
        int | None, typer.Option(metavar="PERCENT", help="Alert only this far or further under the going rate.")
    ] = None,
    pack: Annotated[str, typer.Option(help="The pack that scores.")] = "generic",
    as_json: AsJson = False,
) -> None:
    """Be told of new second-hand listings that match a search."""
    query = " ".join(words or ())
    settings = SecondhandSettings(
        origin_location=near, radius_km=radius, price_ceiling=max_price, exclude=exclude, min_under_rate_pct=under
    )
    keys = [key for typed in sources or () for key in typed.split(",")]
    config = WatcherConfig(pack=pack, queries=[query] if query else [], sources=keys, settings=settings)
    request = CreateWatcherRequest(name=(query or pack)[:120], mode=WATCHER_MODE_SECONDHAND, config=config)
    with Client.local() as client:
        created = client.create_watcher(request)
    output.warn(created.detail.warnings)
    if as_json:
        return output.print_json(to_json(created))
    watcher = created.detail.watcher
    output.say(f"Watching {watcher.name} as {watcher.id}. What is listed already raises no alert.")
    output.say(f"To see it: tantalus finds {watcher.id}")


@app.command()
def finds(
    watcher: Annotated[str, typer.Argument(help="Only this watcher's, by its id.")] = "",
    everything: Annotated[bool, typer.Option("--all", help="Also those that would not alert.")] = False,
    set_aside: Annotated[bool, typer.Option("--set-aside", help="Only those that would not alert, and why.")] = False,
    taught: Annotated[bool, typer.Option("--taught", help="Only those that a watcher was taught with.")] = False,
    on_list: OnList = "",
    limit: Annotated[int | None, typer.Option(min=1, max=300, help="How many to show; by default 30.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show the best that second-hand watchers have found."""
    request = pb.ListFindsRequest(
        watcher_id=watcher, set_aside_only=set_aside, taught_only=taught, on_list=on_list, limit=limit, language="en"
    )
    request.relevant_only = not (everything or set_aside or taught)
    with Client.local() as client:
        page = client.list_finds(request)
    if as_json:
        return output.print_json(to_json(page))
    output.warn(f"{each.name}: {each.problem}" for each in page.blind_watchers)
    if not page.listings:
        return output.say("Nothing has been found.")
    output.print_table(("Id", "Score", "Listing", "Price", "Note", "Km", "Seen", "Address"), map(_row, page.listings))
    if page.next_page_token:
        output.say(f"These are the first {len(page.listings)}. For more, give --limit.")


@app.command()
def teach(
    listing: Annotated[str, typer.Argument(help="A find's id, as `tantalus finds --all` shows it.")],
    lesson: Annotated[Lesson, typer.Argument(help="Whether it is the thing that you want; or take that back.")],
    as_json: AsJson = False,
) -> None:
    """Tell a second-hand watcher that a find is it, or is not."""
    request = pb.TeachWatcherRequest(listing_id=listing, lesson=f"FIND_LESSON_{lesson.name}", language="en")
    with Client.local() as client:
        reply = client.teach_watcher(request)
    if as_json:
        return output.print_json(to_json(reply))
    shown = reply.listing.listing
    output.say(f"{shown.title}: {shown.set_aside or 'it is among the finds'}. Others that moved: {reply.others_moved}.")


def _note(listing: pb.ScoredListing) -> str:
    percent = listing.comparison.percent
    against_rate = f"{abs(percent)}% {'under' if percent < 0 else 'over'} the going rate" if percent else ""
    return listing.set_aside or listing.warning or against_rate


def _row(find: pb.Find) -> list[str]:
    listing = find.listing
    return [
        find.id,
        str(listing.score),
        listing.title[:70],
        "free" if "free" in listing.flags else output.price(listing.price, listing.currency),
        _note(listing),
        f"{listing.distance_km:g}" if listing.HasField("distance_km") else "–",
        output.age(find.last_seen_ts),
        listing.url,
    ]


@packs.command("list")
def list_packs() -> None:
    """Show the packs, and what is wrong with any that cannot be used."""
    usable, problems = _pack_files().all()
    rows = ([pack.id, f"{pack.alert_min_score:g}", pack.description] for pack in usable)
    output.print_table(("Pack", "Alerts from", "What it is for"), rows)
    output.warn(problems)


@packs.command("copy")
def copy_pack(
    pack: Annotated[str, typer.Argument(help="The pack to start from.")],
    name: Annotated[str, typer.Argument(help="The copy's name: letters, digits, - and _.")],
) -> None:
    """Copy a pack into the data folder, to change it there."""
    pack_files = _pack_files()
    original, copy = pack_files.file_of(pack.lower()), pack_files.folder / f"{name.lower()}.yaml"
    if not re.fullmatch(r"[\w-]{1,80}", name):
        raise InvalidError(f"{name!r} cannot be a pack's name", hint="Use letters, digits, - and _.")
    if (taken := pack_files.files().get(copy.stem)) and taken.parent == pack_files.folder:
        raise InvalidError(f"{taken} exists already", hint="Choose another name.")
    try:
        pack_files.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        pack_files.folder.mkdir(exist_ok=True)
        copy.write_bytes(original.read_bytes())
    except OSError as error:
        raise InvalidError(f"{copy} cannot be written: {error.strerror}") from None
    output.say(f"Wrote {copy}.")


@packs.command("try")
def try_pack(
    pack: Annotated[str, typer.Argument(help="A pack's name, or the path of its file.")],
    title: Annotated[str, typer.Argument(help="A listing's title.")],
    description: Annotated[str, typer.Argument(help="Its description.")] = "",
    price: Annotated[str, typer.Option(help='Its price, such as "4,50 €", or "free".')] = "",
    place: Annotated[str, typer.Option(help="Its town.")] = "",
) -> None:
    """Score a made-up listing, and show where each point comes from."""
    from tantalus.domain.money import parse_typed_price
    from tantalus.features.secondhand.config import Preferences
    from tantalus.features.secondhand.listing import Listing
    from tantalus.features.secondhand.scoring import scorer_for

    pack_files, is_free = _pack_files(), price.lower() in ("free", "0")
    scorer = scorer_for(
        pack_files.read(Path(pack)) if Path(pack).suffix else pack_files.get(pack.lower()), Preferences()
    )
    try:
        money = parse_typed_price(price) if price and not is_free else None
    except ValueError as error:
        raise InvalidError(f"--price: {error}") from None
    listing = Listing(
        source="",
        external_id="",
        url="",
        title=title,
        description=description,
        price=money.amount if money else None,
        currency=money.currency if money else None,
        location=place,
        flags=("free",) if is_free else (),
    )
    score = scorer.score(listing, time.time())
    rows = ([f"{signal.points:+d}", signal.key, signal.said] for signal in score.signals)
    output.print_table(("Points", "Signal", "Why"), rows)
    verdict = "it would alert" if score.relevant else f"an alert needs {scorer.min_score:g}"
    if score.set_aside and (not score.is_the_thing or score.total >= scorer.min_score):
        verdict = f"it is set aside. {score.set_aside}"
    output.say("Ruled out." if score.rejected else f"Score {score.total}: {verdict}.", "bold")


def _pack_files() -> "PackFiles":
    from tantalus.features.secondhand.pack_files import PackFiles  # other commands start faster without it

    return PackFiles(Environment.load().data_dir)
