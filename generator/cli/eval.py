import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..hosts import HOST_NAMES
from .endings import BAD_INPUT, INTERRUPTED
from .options import emit, format_option, language_option, output_option

if TYPE_CHECKING:
    from ..cases.model import Case
    from ..evals.model import Attempt, EvalResult, Run

FOLDER = click.Path(file_okay=False, path_type=Path)


class Dialogue:
    """What the user is told and asked while a run goes on. All of it goes to stderr."""

    def __init__(self, agreed: bool) -> None:
        self.agreed = agreed
        self.done = self.total = 0

    def confirm(self, run: "Run") -> bool:
        from ..output.phrases import counted

        pending = run.pending()
        self.total, kept = len(pending), len(run.attempts()) - len(pending)
        turns = sum(len(attempt.case.turns) for attempt in pending)
        click.echo(
            f"{counted(len(run.cases), 'case')} x {counted(len(run.arms), 'arm')} "
            f"x {counted(run.repeats, 'repeat')}"
            f"{f', less {kept:,} already made' if kept else ''}: {counted(self.total, 'attempt')}.\n"
            f"{counted(turns, 'model turn')} on your {run.host} account, each of several requests.\n"
            f"Transcripts go to {run.folder}",
            err=True,
        )
        return self.agreed or click.confirm("Go on? (--yes skips this question)", abort=True, err=True)

    def progress(self, attempt: "Attempt", cause: str | None) -> None:
        self.done += 1
        ending = f": error: {cause}" if cause else ""
        click.echo(f"[{self.done}/{self.total}] {attempt.name}{ending}", err=True)


@click.command("eval", short_help="Run cases through your own host, with and without the pack.")
@click.option("--host", type=click.Choice(HOST_NAMES, case_sensitive=False), help="The host to run.")
@click.option("--model", metavar="NAME", help="The model, as the host names it. Default: the host's own.")
@click.option(
    "--case",
    type=click.Path(path_type=Path),
    help="A case, a suite, or a folder. Default: the built-in suite.",
)
@click.option("--pack", type=FOLDER, help="Measure the pack in this folder, in place of ours.")
@click.option("--against", type=FOLDER, help="Compare with the pack in this folder, in place of no pack.")
@language_option("Our pack's language, in place of each case's own")
@click.option(
    "--repeats", type=click.IntRange(1), default=3, show_default=True, help="Of each case, per arm."
)
@click.option("--timeout", type=click.IntRange(1), default=600, show_default=True, help="Seconds an attempt.")
@click.option("--jobs", type=click.IntRange(1), default=1, show_default=True, help="Attempts at once.")
@click.option("--run", "folder", type=FOLDER, help="Keep the run here. Default: under .skillvow/evals/.")
@click.option("-y", "--yes", is_flag=True, help="Do not ask before spending model turns.")
@format_option(("text", "json", "html"))
@output_option
@click.option(
    "--export", "exported", type=FOLDER, help="Run nothing: write the prompts here, for any harness."
)
def command(
    host: str | None,
    case: Path | None,
    yes: bool,
    format: str,
    output: Path | None,
    exported: Path | None,
    **options: Any,
) -> None:
    """Run cases through your own host, with and without the pack, and compare the two.

    It spends your money, so it asks first. The same command resumes a run that was cut short.
    With no --host, --run shows a saved run. Trigger tests, which only say what each turn should open, run
    against your installed skills.

    Exit status: 0 every attempt was scored, 1 you declined, 2 bad usage or a failed attempt, 130 interrupted.
    """
    from ..cases.load import load_cases
    from ..evals.api import score_saved
    from ..evals.export import export
    from ..evals.render import render
    from ..evals.run_folder import CASES_FILE

    cases = load_cases(case) if case else None
    if exported:
        packs = {key: options[key] for key in ("pack", "against", "language")}
        answers = export(exported, cases, host=host, **packs)
        click.echo(f"Wrote {exported / 'prompts.jsonl'}. Save each conversation at its `answer`, then run:")
        for folder in answers:
            click.echo(f"  skillvow check {folder} --case {exported / CASES_FILE}")
        if any(any(folder.iterdir()) for folder in answers):
            click.echo("Earlier answers were kept. Delete those that the cases or the pack have outgrown.")
        return
    if host:
        result = _evaluate(host, cases, Dialogue(yes), timeline=format == "html", **options)
    elif options["folder"]:
        result = score_saved(options["folder"], timeline=format == "html")
    else:
        raise click.UsageError("give --host, --export, or --run with a saved run")
    emit(render(result, format), output)
    sys.exit(BAD_INPUT if result.errors or result.not_run else 0)


def _evaluate(host: str, cases: "list[Case] | None", dialogue: Dialogue, **options: Any) -> "EvalResult":
    from ..evals.api import evaluate

    # The host runs in a process group of its own, so it would outlive us and go on spending.
    for name in ("SIGTERM", "SIGHUP"):
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    try:
        return evaluate(host, cases, confirm=dialogue.confirm, progress=dialogue.progress, **options)
    except KeyboardInterrupt:
        click.echo("\nInterrupted. Finished attempts are kept, and the same command resumes.", err=True)
        sys.exit(INTERRUPTED)
