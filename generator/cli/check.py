import os
import sys
from datetime import datetime
from pathlib import Path

import click

from ..output.formats import FORMATS, render
from .options import complete_rule, emit, host_option, output_option, since_option, workers_option


def _rule_ids(ctx: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str]:
    return [rule_id for value in values for rule_id in value.replace(",", " ").split()]


@click.command("check", short_help="Score transcripts against the contract.")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(allow_dash=True, readable=False))
@click.option("--case", type=click.Path(path_type=Path), help="A case, a suite, or a folder of them.")
@click.option("--format", type=click.Choice(FORMATS, case_sensitive=False), default="text", show_default=True)
@output_option
@click.option(
    "--quotes/--no-quotes", default=None, help="Quote the log. Default: only in text, JSON and HTML."
)
@click.option("--strict", is_flag=True, help="Also fail on warnings and on unverified transcripts.")
@click.option(
    "--min-score", type=click.FloatRange(0, 1), help="Fail below this mean score, not on each error."
)
@click.option(
    "--select",
    metavar="RULE",
    multiple=True,
    callback=_rule_ids,
    shell_complete=complete_rule,
    help="Only these rules. Repeatable.",
)
@click.option(
    "--ignore",
    metavar="RULE",
    multiple=True,
    callback=_rule_ids,
    shell_complete=complete_rule,
    help="Not these rules. Repeatable.",
)
@host_option
@since_option
@click.option("--last", metavar="N", type=click.IntRange(1), help="Only the N latest conversations.")
@click.option("--assume-pack", is_flag=True, help="Check every task, even where the log shows no pack.")
@click.option("--prompt", metavar="TEXT", help="The first request, for a stream that omits it.")
@workers_option
def command(
    paths: tuple[str, ...],
    case: Path | None,
    format: str,
    output: Path | None,
    quotes: bool | None,
    strict: bool,
    min_score: float | None,
    select: list[str],
    ignore: list[str],
    hosts: tuple[str, ...],
    since: datetime | None,
    last: int | None,
    assume_pack: bool,
    prompt: str | None,
    workers: int,
) -> None:
    """Score transcripts against the contract: files, folders, or - for standard input.

    With no PATH, check this project's logs from every host.

    Exit status: 0 nothing failed, 1 a rule failed, 2 bad usage or an unreadable input, 3 nothing was decided.
    """
    from ..check.api import check
    from ..check.inputs import choose_inputs
    from ..check.summary import exit_status
    from ..settings import load_settings

    cases = []
    if case:
        from ..cases.load import load_cases

        cases = load_cases(case)
    team = load_settings(Path.cwd()).check
    result = check(
        paths,
        cases=cases,
        assume_pack=assume_pack,
        prompt=prompt,
        since=since,
        last=last,
        hosts=hosts,
        select=select or team.select,
        ignore=ignore if select else (*team.ignore, *ignore),
        timeline=format == "html",
        workers=workers,
        progress=True,
    )
    colour = output is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    emit(
        render(result, format, quotes=quotes, colour=colour),
        output,
        inputs=[t.path for t in result.transcripts],
    )
    if not result.transcripts:
        click.echo(choose_inputs(paths, hosts, since).where_looked(), err=True)
    sys.exit(exit_status(result, strict=strict, min_score=team.min_score if min_score is None else min_score))
