"""A case drafted from a conversation: what was asked, with what happened as the expectation."""

from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from ..errors import SkillvowError
from ..logs.read import read_log
from ..reading.events import Transcript
from ..reports.model import PlannedReport
from ..shared.privacy import mask, mask_words
from ..shared.strict import convert
from ..tasks.model import Task
from ..tasks.split import split_tasks
from ..tasks.turns import Turn
from ..tasks.user_words import StatedTurn
from .model import OMITTED, Case
from .skill_sets import NONE, skills_only
from .triggers import shows_openings

# What goes without saying in a routine task.
USUAL = {"envelope": "single", "consent": "not-required"}
Fields = dict[str, object]


def draft_case(
    path: Path | str,
    *,
    task: int | None = None,
    line: int | None = None,
    conversation: int | None = None,
    prompt: str | None = None,
) -> Case:
    """From a whole conversation, or from one task: by its number from 1, or by a line of the log."""
    transcript = _conversation(Path(path), conversation)
    everything = list(split_tasks(transcript, stated=[StatedTurn(prompt)]))
    if line is not None:
        task = max(sum(each.line <= line for each in everything), 1)
    if task is not None and not 0 < task <= len(everything):
        raise SkillvowError(f"{path}: has no task {task}; the last is task {len(everything)}")
    tasks = [each for each in (everything if task is None else [everything[task - 1]]) if not each.is_undone]
    if not tasks:
        raise SkillvowError(f"{path}: has no request to draft from, or the user took it back")
    # To expect one report is to hold every task to the pack, and history from before it would fail.
    with_reports = all(each.in_force for each in tasks)
    turns = [_turn(turn, each, prompt, with_reports) for each in tasks for turn in each.turns]
    start = None if task is None else tasks[0].turns[0].number
    damaged = next((loss.line for each in tasks for loss in each.damage), None)
    note = f"Line {damaged} of the log is damaged, so this draft may lack something." if damaged else ""
    return convert({"description": note, "starts_at": start, "turns": turns}, Case, path)


def _conversation(path: Path, number: int | None) -> Transcript:
    found = []
    for transcript in islice(read_log(path), (number or 1) - 1, number or 2):
        # The next one cannot be found until this one is read.
        transcript.events = list(transcript.events)
        found.append(transcript)
    if len(found) > 1:
        raise SkillvowError(f"{path}: holds several conversations; choose one with --conversation N")
    if not found:
        raise SkillvowError(f"{path}: has no conversation {number or 1}")
    return found[0]


def _turn(turn: Turn, task: Task, prompt: str | None, with_reports: bool) -> Fields:
    words = turn.message.text if turn.message else prompt if turn.number == 1 else None
    # YAML keeps text as a readable block only if no line ends in a space.
    lines = mask(words or "").strip().splitlines()
    fields: Fields = {"user": "\n".join(map(str.rstrip, lines)) or OMITTED}
    opened = _skills(opening.skill for opening in turn.opened)
    if shows_openings(task):
        fields["opened"] = opened
    elif isinstance(opened, list):
        fields["opened"] = {"includes": opened}
    if with_reports and turn.planned:
        plans = list(map(_planned, turn.planned))
        fields["planned"] = plans if plans[1:] else plans[0]
    if with_reports and turn.actual:
        last = turn.actual[-1]
        fields["actual"] = {"skills": _skills(last.skills), "outcome": last.word("outcome")}
    return fields


def _planned(report: PlannedReport) -> Fields:
    fields: Fields = {"primary": _primary(report)}
    lists = {"support": report.skills[1:], "proposed": report.proposed, "later": report.later}
    fields |= {key: _skills(skills) for key, skills in lists.items() if skills}
    return fields | {key: report.word(key) for key, usual in USUAL.items() if report.word(key) != usual}


def _primary(report: PlannedReport) -> str | None:
    """Here, and nowhere else, the router counts."""
    name = report.skills[0] if report.skills else NONE
    return name if mask_words(name) == name else None


def _skills(skills: Iterable[str]) -> Sequence[str] | None:
    """Nothing is expected where a name has to be masked."""
    names = skills_only(skills)
    return None if any(mask_words(name) != name for name in names) else names or NONE
