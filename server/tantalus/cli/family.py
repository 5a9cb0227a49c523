"""Commands for the family hub and the calendar."""

import typer

app = typer.Typer()
