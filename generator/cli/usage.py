import sys
from pathlib import Path
from typing import Any

import click

from ..usage import FORMATS
from .options import (
    all_projects_option,
    by_option,
    emit,
    format_option,
    host_option,
    output_option,
    since_option,
    workers_option,
)


@click.command("usage", short_help="Show which skills really run, from existing logs.")
@click.argument(
    "words", metavar="[SKILL] [PATH]...", nargs=-1, type=click.Path(allow_dash=True, readable=False)
)
@click.option("--skill", metavar="SKILL", help="The SKILL, where a file or folder has the same name.")
@all_projects_option
@host_option
@since_option
@by_option
@format_option(FORMATS)
@output_option
@workers_option
def command(
    words: tuple[str, ...], skill: str | None, format: str, output: Path | None, **options: Any
) -> None:
    """Show which skills were named, opened, failed or never used, and what each costs. Needs no pack.

    With SKILL, show where that skill was opened, named, missed or failed.

    A PATH is a log, a result saved as JSON, or a folder of them; no task counts twice. With no PATH, read
    this project's logs from every host. Saving over a JSON result keeps the tasks that it holds.

    Exit status: 0 done, 2 bad usage or an unreadable input, 3 no conversation was found.
    """
    from ..check.inputs import choose_inputs
    from ..check.summary import BAD_INPUT, OK, UNDECIDED
    from ..errors import SkillvowError
    from ..output.phrases import counted
    from ..usage.api import usage
    from ..usage.arguments import is_skill_argument, nearest_path
    from ..usage.names import UnknownSkillError
    from ..usage.render import problem_lines, render
    from ..usage.saved import keep_earlier

    paths = list(words)
    if skill is None and (skill := next(filter(is_skill_argument, words), None)):
        paths.remove(skill)
    inputs = choose_inputs(paths, options["hosts"], options["since"], all_projects=options["all_projects"])
    try:
        result = usage(paths, skill=skill, progress=True, **options)
    except UnknownSkillError as error:
        raise SkillvowError(
            f"{skill}: no such skill, file or folder{nearest_path(str(skill), error.skills)}"
        ) from None
    for problem in result.problems:
        problem.cause += nearest_path(problem.path) if problem.unreadable else ""
    has_output = result.conversations or format in ("json", "csv")
    kept = keep_earlier(result, output, format, inputs.given) if output and has_output else 0
    notes = problem_lines(result)
    if not (result.conversations or notes):
        notes = [inputs.where_looked()]
        notes += ["Try --all-projects, or give the path of a log or a folder."] if inputs.project else []
        notes += [f"For the skill, use --skill {each.name}" for each in result.skills if each.name in paths]
    if kept:
        notes.append(f"It still holds {counted(kept, 'other task')}; to count all: skillvow usage {output}")
    if has_output:
        emit(render(result, format), output)
    for note in notes:
        click.echo(note, err=True)
    if any(problem.unreadable for problem in result.problems):
        sys.exit(BAD_INPUT)
    sys.exit(OK if result.conversations else UNDECIDED)
