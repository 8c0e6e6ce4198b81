import os
import sys
from pathlib import Path
from typing import Any

import click

from ..output.formats import FORMATS, render
from .options import (
    all_projects_option,
    by_option,
    complete_rule,
    emit,
    format_option,
    host_option,
    ids_option,
    output_option,
    since_option,
    workers_option,
)


@click.command("check", short_help="Score transcripts against the contract.")
@click.argument("paths", metavar="[PATH]...", nargs=-1, type=click.Path(allow_dash=True, readable=False))
@click.option("--case", type=click.Path(path_type=Path), help="A case, a suite, or a folder of them.")
@format_option(FORMATS)
@output_option
@click.option(
    "--quotes/--no-quotes", default=None, help="Quote the log. Default: only in text, JSON and HTML."
)
@click.option(
    "--baseline",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Accept the findings in this file, and fail on new ones.",
)
@click.option("--update-baseline", is_flag=True, help="First write this run's findings to that file.")
@by_option
@click.option("--strict", is_flag=True, help="Also fail on warnings, and on anything unverified.")
@click.option(
    "--min-score", type=click.FloatRange(0, 1), help="Let lesser errors pass, at this score and match rate."
)
@ids_option("--select", "RULE", complete_rule, "Only these rules, with every finding shown.")
@ids_option("--ignore", "RULE", complete_rule, "Not these rules.")
@all_projects_option
@host_option
@since_option
@click.option("--last", metavar="N", type=click.IntRange(1), help="Only the N latest conversations.")
@click.option("--assume-pack", is_flag=True, help="Check every task, even where the log shows no pack.")
@click.option("--prompt", metavar="TEXT", help="The first request, for a stream that omits it.")
@click.option("--explain", is_flag=True, help="Show how each task's words were read, and by which rule.")
@click.option("--list-passed-over", is_flag=True, help="Name what was taken for no transcript, and say why.")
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
    explain: bool,
    list_passed_over: bool,
    **options: Any,
) -> None:
    """Score transcripts against the contract: files, folders, or - for standard input.

    With no PATH, check this project's logs from every host.

    Exit status: 0 nothing failed, 1 a rule failed, 2 bad usage or an unreadable input, 3 nothing was decided.
    """
    from ..check.api import check
    from ..check.inputs import choose_inputs
    from ..check.summary import exit_status, violations
    from ..output.text import headline
    from ..rules.registry import chosen_rules
    from ..shared.privacy import shown_path
    from ..shared.settings import load_settings

    cases = []
    if case:
        from ..cases.load import load_cases

        cases = load_cases(case)
    settings = load_settings(Path.cwd(), rules=chosen_rules)
    team = settings.check
    result = check(
        paths,
        cases=cases,
        pair_cases=bool(case and case.is_dir()),
        select=select or team.select,
        ignore=ignore if select else (*team.ignore, *ignore),
        always_allowed=settings.always_allowed,
        reports=settings.reports,
        timeline=explain or format == "html",
        progress=True,
        **options,
    )
    colour = output is None and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    text = render(result, format, quotes=quotes, colour=colour, every_finding=bool(select))
    emit(text, output)
    for each in result.passed_over if list_passed_over else ():
        click.echo(f"{shown_path(each.path)}: passed over: {each.cause}", err=True)
    if change := result.baseline_change:
        counts = f"{change.added:,} added, {change.dropped:,} dropped"
        click.echo(f"Baseline {options['baseline']}: {counts}.", err=True)
    min_score = team.min_score if min_score is None else min_score
    status = exit_status(result, strict=strict, min_score=min_score)
    if not result.transcripts:
        inputs = choose_inputs(
            paths, options["hosts"], options["since"], all_projects=options["all_projects"]
        )
        click.echo(inputs.where_looked(), err=True)
    elif output:
        click.echo(headline(result.summary), err=True)
    if min_score is not None and result.summary.score is not None:
        broken = ", ".join(violations(result))
        why = f"No score makes up for {broken}" if broken else f"Held to a minimum score of {min_score:g}"
        click.echo(f"{why}: exit status {status}.", err=True)
    sys.exit(status)
