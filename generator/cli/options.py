"""Flags that mean the same in every command."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

import click

from ..check.workers import cores
from ..errors import SkillvowError
from ..hosts import HOST_NAMES

HOURS_BY_UNIT = {"h": 1, "d": 24, "w": 24 * 7}


def _moment(ctx: click.Context, parameter: click.Parameter, value: str | None) -> datetime | None:
    if value is None:
        return None
    try:
        if age := re.fullmatch(r"(\d+)([hdw])", value.lower()):
            return datetime.now(UTC) - timedelta(hours=int(age[1]) * HOURS_BY_UNIT[age[2]])
        return datetime.fromisoformat(value).astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise click.BadParameter("give a date such as 2027-01-31, or an age such as 12h, 7d or 4w") from None


def complete_rule(ctx: click.Context, parameter: click.Parameter, start: str) -> list[str]:
    from ..rules.registry import RULES

    return [rule_id for rule_id in RULES if rule_id.startswith(start)]


host_option = click.option(
    "--host",
    "hosts",
    multiple=True,
    type=click.Choice(HOST_NAMES, case_sensitive=False),
    help="A host to work on. Repeatable.",
)
since_option = click.option(
    "--since",
    metavar="WHEN",
    callback=_moment,
    help="Only since a date (2027-01-31) or an age (12h, 7d, 4w).",
)
output_option = click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="Write to this file."
)

workers_option = click.option(
    "--workers", metavar="N", type=click.IntRange(1), default=cores, help="Use at most N processes."
)


def emit(text: str, output: Path | None, *, inputs: Iterable[Path | str] = ()) -> None:
    if output is None:
        click.echo(text, nl=not text.endswith("\n"))
    elif output.exists() and any(Path(path).exists() and output.samefile(path) for path in inputs):
        raise SkillvowError(f"{output}: is one of the logs that were read; write to another file")
    else:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
