"""What one log shows of skills, task by task."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from ..catalog.cost import estimate_tokens
from ..errors import SkillvowError
from ..logs.events import Damage, Transcript
from ..logs.find import is_eval_project
from ..logs.read import NotATranscript, read_log
from ..rules.model import blind_spot
from ..tasks.model import Task
from ..tasks.split import split_tasks
from .model import InputProblem


class Scope(Struct, kw_only=True):
    known_skills: frozenset[str]
    hosts: Sequence[str]
    project: Path | None
    # ISO 8601 in UTC, or empty.
    since: str
    named_files: frozenset[Path]


class TaskUse(Struct):
    key: str
    time: str
    host: str
    named: set[str]
    # Named, and plainly not opened here or earlier.
    missed: set[str]
    failed: set[str]
    # With the time of each.
    opened: dict[str, str]


class LogUse(Struct):
    # The host of each conversation.
    conversations: list[str] = []
    tasks: list[TaskUse] = []
    tokens: dict[str, int] = {}
    problems: list[InputProblem] = []


def read_use(log: Path, scope: Scope) -> LogUse:
    use = LogUse()
    try:
        for transcript in read_log(log, scope.project):
            if not scope.hosts or transcript.host in scope.hosts:
                _add(use, transcript, scope)
    except SkillvowError as error:
        if log in scope.named_files or not isinstance(error, NotATranscript):
            use.problems.append(InputProblem(str(log), str(error).removeprefix(f"{log}: "), True))
    except Exception as error:
        # A year of history is not to be lost to one file that trips a fault of ours.
        use.problems.append(InputProblem(str(log), f"skillvow failed on it ({type(error).__name__})", True))
    return use


def _add(use: LogUse, transcript: Transcript, scope: Scope) -> None:
    tasks: list[TaskUse] = []
    tokens: dict[str, int] = {}
    damage: Damage | None = None
    for task in split_tasks(transcript, scope.known_skills):
        seen = _task_use(task, transcript.host)
        if seen.time and max([seen.time, *seen.opened.values()]) < scope.since:
            continue
        tasks.append(seen)
        for opening in task.opened:
            tokens[opening.skill] = max(tokens.get(opening.skill, 0), estimate_tokens(opening.body))
        steps = (step for turn in task.turns for step in turn.steps)
        damage = damage or next((step for step in steps if isinstance(step, Damage)), None)
    # The folder is known only once the events are read.
    if not tasks or is_eval_project(transcript.cwd):
        return
    use.conversations.append(transcript.host)
    use.tasks += tasks
    use.tokens |= tokens
    if damage:
        use.problems.append(InputProblem(transcript.path, f"line {damage.line}: {damage.cause}", False))


def _task_use(task: Task, host: str) -> TaskUse:
    # "From now on" names a skill for later tasks, and a log that stops early proves nothing.
    could_tell = not (
        blind_spot(task, injections=True) or task.is_lasting or task.ending in ("working", "cut")
    )
    return TaskUse(
        key=task.key,
        time=task.time,
        host=host,
        named=set(task.named),
        missed={skill for skill in task.named if could_tell and not task.was_opened(skill)},
        failed={failure.skill for failure in task.failed},
        opened={opening.skill: opening.time or task.time for opening in task.opened},
    )
