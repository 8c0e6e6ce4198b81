"""Check one conversation."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..contract.names import is_router
from ..reading.events import Transcript, UserMessage
from ..results import Problem, TranscriptResult, Verdict
from ..tasks.model import Task
from ..tasks.split import split_tasks
from ..tasks.user_words import StatedTurn
from .describing import describe
from .fingerprints import add_fingerprints
from .judging import Judgement, is_checked, judge
from .options import Options

if TYPE_CHECKING:
    from ..cases.model import Case

MOST_PROBLEMS = 100
# All that a task owes where a case expects no report, and the log shows no pack.
CASE_RULES = frozenset(("expected-mismatch", "forbidden-action"))


def check_transcript(transcript: Transcript, options: Options) -> TranscriptResult:
    result = TranscriptResult(path=transcript.path, host=transcript.host, verdict="skipped")
    passed = failed = 0
    has_router = needs_router = could_miss_router = False
    for task in _tasks(transcript, options, result):
        has_router = has_router or any(is_router(item.skill) for item in task.opened)
        could_miss_router = not task.visibility.shows_tools or task.visibility.has_unseen_work
        result.time = next((turn.message.time for turn in reversed(task.turns) if turn.message), result.time)
        if result.time and result.time < options.since:
            continue
        damage = task.damage[: MOST_PROBLEMS - len(result.problems)]
        result.problems += [Problem(line.line, line.cause) for line in damage]
        rules = options.rules if task.in_force else options.rules & CASE_RULES
        checked = is_checked(task)
        judgement = judge(task, len(result.tasks), rules) if checked else Judgement()
        add_fingerprints(judgement.findings, task, transcript.session)
        result.findings += judgement.findings
        passed, failed = passed + judgement.passed, failed + judgement.failed
        needs_router = needs_router or (task.in_force and checked and _needs_router(task))
        result.tasks.append(describe(task, judgement, timeline=options.timeline))

    gaps = [gap for task in result.tasks for gap in task.gaps]
    result.session = transcript.session
    result.opened = list(dict.fromkeys(skill for task in result.tasks for skill in task.opened))
    result.unobservable = sorted({rule_id for gap in gaps for rule_id in gap.rules})
    result.unobservable_because = list(dict.fromkeys(gap.missing for gap in gaps))
    result.score = round(passed / (passed + failed), 4) if passed + failed else None
    result.router_loaded = has_router if needs_router and (has_router or not could_miss_router) else None
    result.verdict = verdict_of(result)
    return result


def _tasks(transcript: Transcript, options: Options, result: TranscriptResult) -> Iterable[Task]:
    if options.cases and (case := _case_for(transcript, options, result)):
        from ..cases.under_case import tasks_under_case

        result.case = case.id
        tasks, result.fields = tasks_under_case(
            transcript, case, options.policy, options.skills, assume_pack=options.assume_pack
        )
        return tasks
    assume_pack = options.assume_pack or bool(options.pairing and options.pairing.expects_reports)
    stated = [StatedTurn(options.prompt)]
    return split_tasks(
        transcript, options.skills, policy=options.policy, assume_pack=assume_pack, stated=stated
    )


def _needs_router(task: Task) -> bool:
    """The pointer alone carries a task with short reports, or with none owed."""
    if task.plans:
        return not all(plan.report.is_short for plan in task.plans)
    return bool(task.uses or len(task.named) > len(task.expanded))


def verdict_of(result: TranscriptResult) -> Verdict:
    if any(finding.severity == "error" for finding in result.findings):
        return "fail"
    if result.unobservable or result.problems:
        return "unverified"
    return "skipped" if result.score is None else "pass"


def _case_for(transcript: Transcript, options: Options, result: TranscriptResult) -> "Case | None":
    if options.pairing is None:
        return options.cases[0]
    transcript.events = list(transcript.events)
    requests = (event.text for event in transcript.events if isinstance(event, UserMessage))
    case = options.pairing.case_for(transcript.path, next(requests, options.prompt or ""))
    if case is None:
        result.problems.append(
            Problem(None, "no case has its name or its first request; name it after its case")
        )
    return case
