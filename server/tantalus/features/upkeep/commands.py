"""Commands that copy the store and put a copy back."""

import time
from pathlib import Path
from typing import Annotated

import typer

from tantalus.contract.client import Client
from tantalus.contract.codec import to_json
from tantalus.domain.errors import InvalidError
from tantalus.environment import Environment
from tantalus.terminal import output
from tantalus.terminal.output import AsJson
from tantalus.v1 import upkeep_pb2 as pb

app = typer.Typer()


@app.command()
def backup(
    show: Annotated[bool, typer.Option("--list", help="List the backups, and make none.")] = False,
    as_json: AsJson = False,
) -> None:
    """Copy the store into the data folder's backups/, while the daemon runs, and print the copy's path."""
    with Client.local() as client, output.working("Copying"):
        reply = client.list_backups(pb.ListBackupsRequest()) if show else client.create_backup(pb.CreateBackupRequest())
    if as_json:
        output.print_json(to_json(reply))
    elif isinstance(reply, pb.CreateBackupResponse):
        output.say(reply.backup.path)
    else:
        rows = ((output.local_time(each.created_ts), f"{each.size_kib:,} KiB", each.path) for each in reply.backups)
        output.print_table(("Made", "Size", "File"), rows)


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup's name, as the app shows it, or its path.")]) -> None:
    """Put a backup in the store's place. Stop the daemon first. The store that was there is kept in backups/."""
    from tantalus.store import copies
    from tantalus.store.folder import claim_folder

    environment = Environment.load()
    file = _backup_at(file, environment.backups_path)
    aside = environment.backups_path / f"replaced-{time.strftime('%Y-%m-%d-%H%M%S')}.db"
    lock = claim_folder(environment)
    try:
        with output.working("Checking and copying"):
            copies.put_back(file, environment.store_path, aside)
    finally:
        lock.release()
    output.say(f"Restored {file}. Start the daemon again.")
    if aside.exists():
        output.say(f"The store that was there is now {aside}.")


def _backup_at(given: Path, folder: Path) -> Path:
    for file in (given, folder / given, folder / f"{given}.db"):
        if file.is_file():
            return file
    latest = ", ".join(each.name for each in sorted(folder.glob("*.db"), key=lambda each: -each.stat().st_mtime)[:3])
    hint = f"Backups are in {folder}." + f" The latest: {latest}." * bool(latest)
    raise InvalidError(f"there is no file {given}", hint=hint)
