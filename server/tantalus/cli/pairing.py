"""Commands for pairing phones."""

import typer

app = typer.Typer()
