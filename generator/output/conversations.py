"""The report's list: a row for each conversation, and in it the tasks that have something to show."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import Literal, NamedTuple

from ..contract.names import among, is_router
from ..results import CheckResult, Finding, Gap, Reading, Step, TaskResult, TranscriptResult, counted_tasks
from .phrases import VERDICT_ORDER

Answer = Literal["yes", "no", "earlier", "failed", "cannot tell", "no report"]
SEVERITY_ORDER = ("error", "warning", "corrected")
TASK_FACETS = ("rule", "gap", "baseline", "skill")


class SkillRow(NamedTuple):
    name: str
    planned: Answer
    opened: Answer
    reported: Answer


class Moment(NamedTuple):
    """A place on a timeline."""

    kind: Literal["step", "ending", "finding", "accepted", "gap"]
    item: Step | Reading | Finding | Gap
    readings: list[Reading]


class TaskView(NamedTuple):
    number: int
    task: TaskResult
    moments: list[Moment]
    skills: list[SkillRow]
    # History that a fork repeats is counted once: the row and the number of the copy that counts.
    original: tuple[str, int] | None
    # What each filter finds it by.
    facets: dict[str, list[str]]


class ConversationRow(NamedTuple):
    id: str
    transcript: TranscriptResult
    tasks: list[TaskView]
    # The first finding of each rule, errors before the rest.
    leads: list[Finding]
    facets: dict[str, list[str]]


def conversation_rows(result: CheckResult) -> list[ConversationRow]:
    """The worst verdict first, and within it the newest."""
    transcripts = result.transcripts
    ids = _ids(transcripts)
    counted = counted_tasks(transcripts)
    originals = {transcripts[number].tasks[index].key: (ids[number], index + 1) for number, index in counted}
    rows = []
    for number, transcript in enumerate(transcripts):
        faults: defaultdict[int, list[Moment]] = defaultdict(list)
        for finding in transcript.findings:
            faults[finding.task].append(Moment("finding", finding, []))
        for finding in transcript.accepted:
            faults[finding.task].append(Moment("accepted", finding, []))
        views = [
            _view(index + 1, task, faults[index], None if (number, index) in counted else originals[task.key])
            for index, task in enumerate(transcript.tasks)
            # Most of a long history has no skill in it.
            if faults[index] or task.gaps or task.outcome or _names(task)
        ]
        rows.append(_row(ids[number], transcript, views))
    rows.sort(key=lambda row: row.transcript.time, reverse=True)
    return sorted(rows, key=lambda row: VERDICT_ORDER.index(row.transcript.verdict))


def _ids(transcripts: Iterable[TranscriptResult]) -> list[str]:
    """From the session where there is one, so that a link still works in a later report of the same logs."""
    seen: Counter[str] = Counter()
    ids = []
    for each in transcripts:
        name = each.session or each.path
        seen[name] += 1
        ids.append(sha256(f"{name} {seen[name]}".encode()).hexdigest()[:12])
    return ids


def _row(id: str, transcript: TranscriptResult, views: list[TaskView]) -> ConversationRow:
    leads: dict[str, Finding] = {}
    for finding in sorted(transcript.findings, key=lambda each: SEVERITY_ORDER.index(each.severity)):
        leads.setdefault(finding.rule, finding)
    facets: Mapping[str, Iterable[str]] = {
        "verdict": [transcript.verdict],
        "host": [transcript.host],
        "model": (task.model for task in transcript.tasks),
        **{name: [value for view in views for value in view.facets[name]] for name in TASK_FACETS},
    }
    distinct = {name: list(dict.fromkeys(filter(None, values))) for name, values in facets.items()}
    return ConversationRow(id, transcript, views, list(leads.values()), distinct)


def _view(number: int, task: TaskResult, faults: list[Moment], original: tuple[str, int] | None) -> TaskView:
    names = _names(task)
    found = [item for kind, item, _ in faults if kind == "finding" and isinstance(item, Finding)]
    counted = {
        "rule": [each.rule for each in found if each.severity != "corrected"],
        "gap": [gap.missing for gap in task.gaps],
        "baseline": ["accepted"] if len(found) < len(faults) else [],
    }
    facets = {name: [] if original else values for name, values in counted.items()} | {"skill": names}
    skills = [_skill_row(name, task) for name in names]
    return TaskView(number, task, _moments(task, faults), skills, original, facets)


def _moments(task: TaskResult, faults: list[Moment]) -> list[Moment]:
    moments = [Moment("step", step, []) for step in task.timeline]
    messages = {(step.line, step.kind): moment for step, moment in zip(task.timeline, moments, strict=True)}
    for reading in task.readings:
        if reading.of == "ending":
            moments += [Moment("ending", reading, [reading])] if reading.words else []
        elif message := messages.get((reading.line, reading.of)):
            message.readings.append(reading)
    moments += faults
    moments += [Moment("gap", gap, []) for gap in task.gaps]
    # The sort is stable, so a finding follows the steps of its own line.
    return sorted(moments, key=lambda moment: moment.item.line)


def _names(task: TaskResult) -> list[str]:
    tried = (skill for step in task.timeline if step.kind in ("failed", "proposal") for skill in step.skills)
    names: list[str] = []
    # As opened first, which is the spelling that has its plugin.
    for name in (*task.opened, *task.lock.named, *task.planned, *task.reported, *tried):
        if not is_router(name) and not among(name, names):
            names.append(name)
    return names


def _skill_row(name: str, task: TaskResult) -> SkillRow:
    def listed(skills: list[str], has_report: object) -> Answer:
        return "yes" if among(name, skills) else "no" if skills or has_report else "no report"

    has_plan = any(step.kind == "plan" for step in task.timeline)
    return SkillRow(
        name, listed(task.planned, has_plan), _opened(name, task), listed(task.reported, task.outcome)
    )


def _opened(name: str, task: TaskResult) -> Answer:
    if among(name, task.opened):
        return "yes"
    if among(name, task.opened_earlier):
        return "earlier"
    if any(step.kind == "failed" and among(name, step.skills) for step in task.timeline):
        return "failed"
    return "no" if task.shows_openings else "cannot tell"
