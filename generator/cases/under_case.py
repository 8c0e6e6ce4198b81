"""Replay a transcript under a case, and give each task its share of what the case expects."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from ..contract.lock import Lock
from ..reading.events import Transcript
from ..results import FieldMatch
from ..tasks.model import CaseOutcome, Task, TeamPolicy
from ..tasks.split import split_tasks
from ..tasks.turns import Turn, turns_of
from ..tasks.user_words import StatedTurn
from .compare import compare, forbidden_calls
from .model import OMITTED, Case, CaseTurn
from .triggers import compare_openings


def tasks_under_case(
    transcript: Transcript, case: Case, policy: TeamPolicy, known: Iterable[str], *, assume_pack: bool
) -> tuple[list[Task], list[FieldMatch]]:
    """Turns that the transcript never reached go to its last task."""
    before = _turns_before(case, transcript)
    replayed = split_tasks(
        transcript,
        [*known, *(skill.name for skill in case.skills)],
        policy=policy,
        assume_pack=assume_pack or case.expects_reports,
        stated=[*[StatedTurn()] * before, *map(_stated, case.turns)],
        unavailable=tuple(skill.name for skill in case.skills if not skill.available),
        keep_calls=bool(case.forbidden),
    )
    tasks = [task for task in replayed if not task.is_undone]
    if case.starts_at:
        own = range(before + 1, before + len(case.turns) + 1)
        tasks = [task for task in tasks if any(turn.number in own for turn in task.turns)]
    turns = [turn for task in tasks for turn in _turns_with_proposals(task)]
    openings = dict(compare_openings(case, tasks, before))
    matches = sorted(
        [*filter(None, openings.values()), *compare(case, turns, before)], key=lambda it: it.turn
    )

    places = {turn.number - before: place for place, task in enumerate(tasks) for turn in task.turns}
    shares: defaultdict[int, list[FieldMatch]] = defaultdict(list)
    for match in matches:
        shares[places.get(match.turn, len(tasks) - 1)].append(match)
    undecided = {places[number] for number, match in openings.items() if match is None}
    for place, task in enumerate(tasks):
        calls = (call for turn in task.turns for call in turn.calls)
        forbidden = tuple(forbidden_calls(case, calls)) if case.forbidden else None
        tasks[place] = replace(task, case=CaseOutcome(tuple(shares[place]), forbidden, place in undecided))
    return tasks, matches


def _turns_before(case: Case, transcript: Transcript) -> int:
    """None in a conversation that holds only the case, as an eval's does."""
    if not case.starts_at:
        return 0
    transcript.events = list(transcript.events)
    standing = sum(not turn.undone_at for turn in turns_of(transcript, frozenset(), keep_calls=False))
    return case.starts_at - 1 if standing > len(case.turns) else 0


def _stated(turn: CaseTurn) -> StatedTurn:
    given = turn.lock
    lock = Lock(given.directive, tuple(given.named), tuple(given.excluded)) if given else None
    return StatedTurn(None if turn.user == OMITTED else turn.user, lock, turn.reply)


def _turns_with_proposals(task: Task) -> Iterator[Turn]:
    """A question after a pending report serves as its Proposed support line."""
    asked = {p.report.order: p.skills for p in task.proposals if p.report and p.report.is_pending}
    for turn in task.turns:
        planned = [replace(it, proposed=it.proposed or asked.get(it.order, ())) for it in turn.planned]
        yield replace(turn, planned=planned)
