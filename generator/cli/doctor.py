from pathlib import Path

import click

from .install import user_option
from .options import emit, host_option, output_option


def _complete_code(ctx: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    from ..doctor.model import CODES

    return [code for code in CODES if code.startswith(start)]


@click.command("doctor")
@host_option
@user_option
@click.option(
    "--format",
    "format_name",
    type=click.Choice(("text", "json"), case_sensitive=False),
    default="text",
    show_default=True,
    help="The form of the report.",
)
@output_option
@click.option(
    "--ignore",
    metavar="CODE",
    multiple=True,
    shell_complete=_complete_code,
    help="Accept the findings with this code. Repeatable.",
)
def command(
    hosts: tuple[str, ...], user: bool, format_name: str, output: Path | None, ignore: tuple[str, ...]
) -> None:
    """Say whether each host would see the pack and the other skills.

    Finds what is missing, stale, dropped or shadowed, and gives the fix. Exits 1 on an error, but not on a
    warning or a note.
    """
    from ..doctor.api import diagnose
    from ..doctor.output import as_json, as_text
    from ..project import find_project

    codes = " ".join(ignore).replace(",", " ").split()
    diagnosis = diagnose(find_project(Path.cwd()), hosts=hosts, user=user, ignore=codes)
    emit((as_json if format_name == "json" else as_text)(diagnosis) + "\n", output)
    raise click.exceptions.Exit(0 if diagnosis.ok else 1)
