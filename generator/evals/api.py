"""Run cases through the user's own host, in two arms, and compare them."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from threading import Event, Lock

from ..cases.load import builtin_cases
from ..cases.model import Case
from ..errors import SkillvowError
from ..hosts.confinement import headless_of
from ..shared.project import find_project
from . import run_folder
from .attempt import find_program, make_attempt
from .model import Attempt, EvalResult, Run
from .scoring import score
from .workspace import choose_arms, workspace

# A host that is logged out or over its limit fails every attempt.
MOST_FAILURES_IN_A_ROW = 3

Progress = Callable[[Attempt, str | None], None]


def evaluate(
    host: str,
    cases: Sequence[Case] | None = None,
    *,
    confirm: Callable[[Run], bool],
    model: str | None = None,
    pack: Path | None = None,
    against: Path | None = None,
    language: str | None = None,
    repeats: int = 3,
    timeout: float = 600,
    jobs: int = 1,
    folder: Path | None = None,
    progress: Progress | None = None,
    timeline: bool = False,
) -> EvalResult:
    """Make the attempts that `folder` lacks, if `confirm` agrees to pay for them, and score all that it has.

    `progress` is called as each attempt ends, with the cause if it failed.
    """
    chosen = builtin_cases() if cases is None else list(cases)
    if not chosen or min(repeats, jobs) < 1 or timeout <= 0:
        raise SkillvowError("an eval needs a case, and `repeats`, `jobs` and `timeout` above zero")
    headless, arms = headless_of(host), choose_arms(host, chosen, pack, against, language)
    program, version = find_program(host)
    # Every project is laid out once beforehand, so that a refusal comes before any money is spent.
    projects = []
    for case in chosen:
        for arm in arms:
            with workspace(host, case, arm) as scratch:
                files = run_folder.project_files(scratch.project)
                projects.append(run_folder.fingerprint([arm.name, files]))
                headless.confine(scratch)
    settings: dict[str, object] = {
        "host": host,
        "host_version": version,
        "model": model,
        "cases": run_folder.fingerprint(chosen),
        "packs": run_folder.fingerprint(projects),
    }
    name = f"{host}-{run_folder.fingerprint(settings)[:8]}"
    default = find_project(Path.cwd()) / ".skillvow" / "evals" / name
    run = Run(
        host=host,
        program=program,
        host_version=version,
        model=model,
        cases=chosen,
        arms=arms,
        repeats=repeats,
        timeout=timeout,
        folder=folder or default,
    )
    if changed := run_folder.changed_settings(run.folder, settings):
        # An upgrade changes our pack and suite. It should not cost the user a finished run.
        if not (pack or against) and set(changed) <= ({"packs", "cases"} if cases is None else {"packs"}):
            saved = run_folder.saved_run(run.folder)
            if not saved.is_current and saved.repeats >= repeats and not saved.pending():
                return score(saved, {}, timeline=timeline)
        raise SkillvowError(
            f"{run.folder}: holds a run with other settings ({', '.join(changed).replace('_', ' ')}); "
            "give --run a new folder, or leave out --host to see that run"
        )
    causes = {}
    if run.pending() and confirm(run):
        run_folder.start(run.folder, settings, chosen)
        causes = _make_attempts(run, jobs, progress)
    return score(run, causes, timeline=timeline)


def score_saved(folder: Path, *, timeline: bool = False) -> EvalResult:
    """Score the attempts that a run's folder holds. It needs no host, and spends nothing."""
    return score(run_folder.saved_run(folder), {}, timeline=timeline)


def _make_attempts(run: Run, jobs: int, progress: Progress | None) -> dict[str, str]:
    """Why each failed attempt failed, by its name."""
    causes: dict[str, str] = {}
    stop, reporting = Event(), Lock()
    failures_in_a_row = 0

    def work(attempt: Attempt) -> None:
        nonlocal failures_in_a_row
        if stop.is_set() or failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
            return
        cause = make_attempt(run, attempt, stop)
        with reporting:
            failures_in_a_row = failures_in_a_row + 1 if cause else 0
            if cause:
                causes[attempt.name] = cause
            if progress and not stop.is_set():
                progress(attempt, cause)

    # Those that failed before go last, or three that always fail would bar the rest for ever.
    pending = sorted(run.pending(), key=lambda attempt: run.failures_of(attempt).exists())
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for future in as_completed([pool.submit(work, attempt) for attempt in pending]):
                future.result()
        finally:
            stop.set()
    return causes
