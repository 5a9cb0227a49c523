"""Commands for marketplaces."""

import typer

app = typer.Typer()
