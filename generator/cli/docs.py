"""`skillvow docs`: build the contract's documentation."""

from pathlib import Path
from typing import Literal

import click

from .options import language_option


@click.command("docs")
@click.option(
    "-o",
    "--out",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Write to this folder.",
)
@click.option(
    "--format",
    type=click.Choice(["html", "markdown"], case_sensitive=False),
    default="html",
    show_default=True,
    help="A static site, or Markdown pages with an mkdocs.yml.",
)
@language_option("Only this language")
def command(out: Path, format: Literal["html", "markdown"], language: str | None) -> None:
    """Build the contract's documentation.

    It covers the contract, the reports, every rule, the hosts, and this project's skills and routes. Files
    that you wrote or edited are never replaced.
    """
    from ..manual.api import build_docs

    click.echo(f"built {build_docs(out, format=format, language=language)}")
