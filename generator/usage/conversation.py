"""What one conversation shows of skills, task by task."""

import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from ..catalog.cost import estimate_tokens
from ..check.inputs import stamp
from ..contract.names import among
from ..output.safe import safe_words
from ..reading.events import Listing, Transcript
from ..reading.projects import ProjectFilter, is_eval_project
from ..rules.model import blind_spot
from ..shared.files import digest
from ..shared.privacy import UUID, mask, one_line
from ..tasks.model import Task
from ..tasks.split import split_tasks
from .history import Offer, OfferedSkill, SkillMention, TaskRecord, UsageHistory
from .keys import TaskKeys

_SESSION_ID = rf"ses_[A-Za-z0-9]+|{UUID}"
# A history opens the same few skills again and again.
_tokens_in = lru_cache(maxsize=128)(estimate_tokens)


def history_of(transcript: Transcript, known: frozenset[str]) -> UsageHistory:
    tasks = list(split_tasks(transcript, known))
    # An eval's attempts are not anyone's use of a skill, even where they are given by path.
    if not tasks or is_eval_project(transcript.cwd):
        return UsageHistory()
    host, last = transcript.host, tasks[-1].turns[-1]
    # Where a log has neither ids nor times, its session may be just the file's name, which can change.
    is_named_so = transcript.session == Path(transcript.path).name.partition(".")[0]
    session = "" if is_named_so and not any(task.key or task.time for task in tasks) else transcript.session
    keys = list(map(TaskKeys(session).of, tasks))
    conversation = digest(session or keys[0][0])
    reach = max([(last.line, last.order), *((step.line, step.order) for step in last.steps)])
    time = next((task.time for task in tasks if task.time), "")
    written = 0 if time else ProjectFilter.written_at(Path(transcript.path))
    is_one_of_many = ".jsonl" not in transcript.path and re.fullmatch(_SESSION_ID, session)
    records = []
    for task, (key, covers) in zip(tasks, keys, strict=True):
        # A turn that the host started has no time of its own.
        time = task.time or time
        mentions = tuple(_mentions(task, is_last=task is tasks[-1]))
        damage = next((f"line {each.line}: {one_line(mask(each.cause))}" for each in task.damage), "")
        records.append(
            TaskRecord(
                key=key,
                conversation=conversation,
                host=host,
                time=time,
                written=stamp(written) if written else "",
                model=safe_words(task.model),
                reach=reach,
                covers=covers,
                mentions=mentions,
                damage=damage,
                path=one_line(transcript.path) if mentions or damage else "",
                session=session if mentions and is_one_of_many else "",
            )
        )
    aliases = [(safe_words(name), safe_words(skill)) for name, skill in last.aliases.items()]
    return UsageHistory(records, _listings(transcript, tasks), aliases)


def _listings(transcript: Transcript, tasks: list[Task]) -> list[Offer]:
    context = (event for task in tasks for turn in task.turns for event in turn.context)
    names = frozenset().union(*(event.skills for event in context if isinstance(event, Listing)))
    key, time = digest(f"{transcript.host} {transcript.cwd}"), max(task.time for task in tasks)
    return [Offer(key=key, time=time, skills=_listed(names, transcript.host))] if names else []


# Each conversation of a project starts with the same listing.
@lru_cache(maxsize=16)
def _listed(names: frozenset[str], host: str) -> tuple[OfferedSkill, ...]:
    return tuple(
        OfferedSkill(name=safe_words(name), source="listing", hosts=(host,)) for name in sorted(names)
    )


def _mentions(task: Task, *, is_last: bool) -> Iterator[SkillMention]:
    for skill in dict.fromkeys(task.named):
        request = task.request_about(skill)
        line = request.line if request else task.line
        yield SkillMention(safe_words(skill), "named", line)
        if _is_missed(task, skill, is_last):
            yield SkillMention(safe_words(skill), "missed", line)
    for skill in dict.fromkeys(opening.skill for opening in task.opened):
        openings = [opening for opening in task.opened if opening.skill == skill]
        tokens = max(_tokens_in(opening.body) for opening in openings)
        yield SkillMention(safe_words(skill), "opened", openings[0].line, openings[0].time, tokens)
    for skill, line in {failure.skill: failure.line for failure in reversed(task.failed)}.items():
        # A model can put a whole sentence where the name belongs.
        if len(skill.split()) == 1:
            yield SkillMention(safe_words(skill), "failed", line)
    if blind_spot(task, injections=True):
        for skill, line in {name: report.line for report in task.actuals for name in report.skills}.items():
            if not task.was_opened(skill):
                yield SkillMention(safe_words(skill), "reported", line)


def _is_missed(task: Task, skill: str, is_last: bool) -> bool:
    """Only where the task ran to its end, in full view, and no text of the skill was read for any purpose."""
    is_over = task.ending == "finished" or (task.ending in ("waiting", "unclear") and not is_last)
    # "From now on" names a skill for later tasks.
    if not is_over or task.is_lasting or task.is_undone or task.damage or blind_spot(task, injections=True):
        return False
    read = [opening.skill for turn in task.turns for opening in turn.opened]
    return not (task.was_opened(skill) or among(skill, read))
