"""Decide where each task starts, and what it keeps from the one before."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from heapq import merge
from itertools import chain, groupby, repeat

from msgspec.structs import replace

from ..contract.lock import Lock
from ..contract.names import among, is_router
from ..reading.events import Transcript
from ..reports.model import PlannedReport
from ..wording.readings import Basis, Request
from . import runtime
from .carryover import Carryover
from .ledger import Ledger
from .model import Task, TeamPolicy
from .permissions import Permissions
from .phases import same_label
from .replay import Replay
from .turns import Turn, turns_of
from .user_words import StatedTurn, UserWords, locked_as

TURNS_OF_HINDSIGHT = 5
_DEFAULT_POLICY, _UNSTATED = TeamPolicy(), StatedTurn()


def split_tasks(
    transcript: Transcript,
    known_skills: Iterable[str] = (),
    *,
    policy: TeamPolicy = _DEFAULT_POLICY,
    assume_pack: bool = False,
    stated: Sequence[StatedTurn] = (),
    unavailable: tuple[str, ...] = (),
    keep_calls: bool = False,
) -> Iterator[Task]:
    """Each task in order. `stated` and `unavailable` are what a case or a flag says, and the log may not."""
    turns = turns_of(transcript, frozenset(known_skills), keep_calls=keep_calls)
    afresh = partial(Carryover, transcript, policy, in_force=assume_pack, unavailable=unavailable)
    standing = _tasks_of([turn for turn in turns if not turn.undone_at], afresh(), stated)
    # What was undone binds nothing, so it is replayed apart, and kept only for the skills that it shows.
    undone = (
        task
        for undone_at, run in groupby(turns, lambda turn: turn.undone_at)
        for task in (_tasks_of(list(run), afresh(), ()) if undone_at else ())
        if task.named or task.opened
    )
    return merge(standing, undone, key=lambda task: task.turns[0].order)


def _tasks_of(turns: list[Turn], carryover: Carryover, stated: Sequence[StatedTurn]) -> Iterator[Task]:
    current: Replay | None = None
    # The latest task that a correction could be about.
    latest_work: Replay | None = None
    # All are read first, while the reader's tables are in the processor's cache.
    for index, words in enumerate(list(map(UserWords, turns, chain(stated, repeat(_UNSTATED))))):
        turn, request = words.turn, words.request
        carryover.look_over(turn)
        if current is None or not _goes_on(current, words, turns[index : index + TURNS_OF_HINDSIGHT]):
            if current is not None:
                task = current.task()
                carryover.opened = carryover.opened.union(item.skill for item in task.opened)
                latest_work = current if task.did_work or task.plans or task.asked != Lock() else latest_work
                yield task
            request = _opening_request(words, latest_work)
            current = _started(words, carryover, current, latest_work)
        current.play(words, request)
    if current is not None:
        yield current.task()


def _goes_on(replay: Replay, words: UserWords, ahead: Sequence[Turn]) -> bool:
    turn = words.turn
    if turn.message and turn.message.is_answer:
        return True
    if words.only_goes_on and not replay.offered(turn.taken_up):
        return True
    is_at_stake = replay.recorder.plans or replay.permissions.outstanding
    if replay.recorder.is_closed or (words.request.typed and not is_at_stake):
        return False
    if replay.ending in ("waiting", "working"):
        return not (replay.involves_skills and _changes_subject(replay, words))
    return replay.recorder.awaits_actual and (words.is_hidden or _is_reported_on(replay, ahead))


def _is_reported_on(replay: Replay, ahead: Sequence[Turn]) -> bool:
    """Whatever its last words seemed to be, the model's next report shows that the task was not over."""
    reports = (report for turn in ahead for report in (*turn.planned[:1], *turn.actual[:1]))
    report = min(reports, key=lambda report: report.order, default=None)
    if isinstance(report, PlannedReport):
        earlier = replay.recorder.plans[-1].report
        is_next_phase = earlier.word("envelope") == report.word("envelope") != "single" and any(
            among(skill, (*earlier.skills, *earlier.later)) for skill in report.skills
        )
        was_held_up = bool(replay.recorder.unavailable) or earlier.is_pending
        return is_next_phase or (was_held_up and same_label(earlier, report))
    return report is not None


def _changes_subject(replay: Replay, words: UserWords) -> bool:
    """The user dropped the task, or left its question unanswered and the model planned other work."""
    turn, plans, proposal = words.turn, replay.recorder.plans, replay.permissions.outstanding
    answers = words.answers(proposal.undecided).values() if proposal else ()
    is_decided = any(answer.reply in ("approved", "rejected") for answer in answers)
    if not (plans and turn.planned):
        # "Never mind" can also be the answer to a proposal.
        return words.steering.abandons and not is_decided and not turn.actual
    earlier, later = plans[-1].report, turn.planned[0]
    if same_label(earlier, later) or later.shows_decision:
        return False
    in_play = (*earlier.skills, *earlier.later, *replay.permissions.lock.named)
    in_play += proposal.skills if proposal else ()
    is_other_work = not any(among(skill, in_play) for skill in (*later.skills, *later.proposed))
    if words.steering.abandons:
        return is_other_work or not is_decided
    is_single = earlier.word("envelope") == "single"
    return is_other_work and is_single and not (is_decided or replay.recorder.unavailable)


def _opening_request(words: UserWords, earlier: Replay | None) -> Request:
    """What a task's first message asks, given the task before and the runtime's record."""
    request = words.request
    if earlier and request.earlier_skill:
        request = _with_earlier_skill(request, earlier)
    if stored := runtime.lock_in(words.turn):
        request = _with_stored_lock(request, stored, words.turn)
    return request


def _with_earlier_skill(request: Request, earlier: Replay) -> Request:
    """The request points at the skill that led the task before, without naming it."""
    led_by = earlier.permissions.lock.named or earlier.recorder.planned_skills[:1]
    skills = tuple(skill for skill in led_by if not is_router(skill))
    if request.earlier_skill == "excluded":
        # Which of several is meant is beyond reading.
        return replace(request, excluded=(*request.excluded, *(() if skills[1:] else skills)))
    if skills and not request.named:
        return replace(request, directive="use", named=skills, subjects=())
    return request


def _with_stored_lock(request: Request, stored: Lock, turn: Turn) -> Request:
    """The model tells the runtime what the user said, so it cannot leave out what they surely did say."""
    sure = [skill for skill in request.named if skill not in request.doubtful]
    named = turn.own_names((*stored.named, *(skill for skill in sure if not among(skill, stored.named))))
    as_read = sure and (request.directive == "only" or not stored.named) and request.directive != "unknown"
    directive = request.directive if as_read else stored.directive
    lock = Lock(stored.directive, named, turn.own_names((*request.excluded, *stored.excluded)))
    return replace(locked_as(request, lock, Basis("stored-by-runtime")), directive=directive)


def _started(words: UserWords, carryover: Carryover, last: Replay | None, earlier: Replay | None) -> Replay:
    if earlier and _is_same_work(earlier, words):
        was = earlier.permissions
        permissions = Permissions(carryover, was.ledger, was.lock, was.requests[-3:], was.sureness)
    else:
        lasting = carryover.lasting
        permissions = Permissions(carryover, Ledger(), lasting.lock_for(words.turn), lasting.requests)
    turn = words.turn
    needs_leave = (
        permissions.lock.named or words.request.named or any(it.shows_decision for it in turn.planned)
    )
    offered = last.offered(turn.taken_up) if last and needs_leave else []
    answers = words.answers(offered) if offered else {}
    if accepted := [skill for skill, answer in answers.items() if answer.reply == "approved"]:
        permissions.accept_offer(accepted, words.evidence)
    return Replay(carryover, permissions, is_lasting=words.request.lasting)


def _is_same_work(earlier: Replay, words: UserWords) -> bool:
    was, plans, planned = earlier.permissions, earlier.recorder.plans, words.turn.planned
    if was.lock == Lock() and was.sureness == "sure" and not was.ledger.has_decisions:
        return False
    if words.request.typed:
        return False
    return bool(plans and planned and same_label(plans[-1].report, planned[0])) or words.steering.redo
