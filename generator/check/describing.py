"""Put a task into the result's terms."""

from collections.abc import Iterable, Iterator
from itertools import filterfalse
from typing import cast

from ..contract.names import among, is_router
from ..contract.vocabulary import Outcome
from ..results import Gap, LockResult, ProposalResult, Reading, Step, TaskResult, TaskState
from ..rules.model import blind_spot
from ..shared.privacy import opening_of
from ..tasks.model import Ending, Proposal, Task, TracedReading
from ..wording.readings import ReadDirective
from .judging import Judgement

STATES: dict[Ending, TaskState] = {
    "finished": "finished",
    "unclear": "finished",
    "waiting": "waiting",
    "working": "interrupted",
    "interrupted": "interrupted",
    "cut": "interrupted",
}


def describe(task: Task, judgement: Judgement, *, timeline: bool) -> TaskResult:
    lock = task.lock
    excluded = _distinct((*lock.excluded, *(sorted(task.known) if lock.excludes_all else ())))
    opened = _distinct(item.skill for item in task.opened)
    reported = _distinct(skill for report in task.actuals for skill in report.skills)
    planned = task.planned_skills
    in_play = _distinct((*lock.named, *planned, *reported))
    return TaskResult(
        line=task.line,
        lock=LockResult(_directive(task), list(lock.named), excluded),
        proposals=[result for proposal in task.proposals for result in _by_reply(proposal)],
        planned=planned,
        opened=opened,
        reported=reported,
        outcome=cast(Outcome | None, task.actuals[-1].word("outcome")) if task.actuals else None,
        state=STATES[task.ending],
        in_force=task.in_force,
        key=task.key,
        verdict=judgement.verdict,
        time=task.time,
        model=task.model,
        undone=task.is_undone,
        opened_earlier=[skill for skill in in_play if not among(skill, opened) and task.was_opened(skill)],
        shows_openings=blind_spot(task, injections=True) is None,
        gaps=_gaps(task, judgement),
        timeline=[step for _, step in sorted(_steps(task), key=lambda pair: pair[0])] if timeline else [],
        readings=list(map(_reading, task.readings)) if timeline else [],
    )


def _directive(task: Task) -> ReadDirective:
    return "unknown" if task.sureness == "unknown" else task.lock.directive


def _gaps(task: Task, judgement: Judgement) -> list[Gap]:
    gaps: dict[str, Gap] = {}
    for rule_id, cause in judgement.unobservable.items():
        gap = gaps.setdefault(cause.reason, Gap([], cause.line or task.line, cause.reason, cause.remedy))
        gap.rules.append(rule_id)
    return list(gaps.values())


def _reading(traced: TracedReading) -> Reading:
    basis = traced.basis
    return Reading(
        traced.line,
        traced.of,
        traced.value,
        list(traced.skills),
        basis.rule,
        opening_of(basis.words),
        basis.is_sure,
    )


def _distinct(skills: Iterable[str]) -> list[str]:
    return list(filterfalse(is_router, dict.fromkeys(skills)))


def _by_reply(proposal: Proposal) -> list[ProposalResult]:
    """One entry, or one a skill where the reply told them apart."""
    answers = proposal.answers
    if len(set(answers)) == 1:
        return [ProposalResult(list(proposal.skills), answers[0])]
    return [ProposalResult([skill], proposal.answer(skill)) for skill in proposal.skills]


def _steps(task: Task) -> Iterator[tuple[int, Step]]:
    replies = {proposal.reply.order: proposal for proposal in task.proposals if proposal.reply}
    for turn in task.turns:
        words = opening_of(turn.message.text) if turn.message else ""
        if answered := replies.get(turn.order):
            for part in _by_reply(answered):
                yield turn.order, Step(turn.line, "reply", part.reply, part.skills, words)
        elif turn is task.turns[0]:
            yield turn.order, Step(turn.line, "request", _directive(task), list(task.lock.named), words)
        else:
            yield turn.order, Step(turn.line, "request", excerpt=words)
        for plan in turn.planned:
            phase = opening_of(plan.text("phase"))
            yield plan.order, Step(plan.line, "plan", plan.word("envelope") or "", list(plan.skills), phase)
        for actual in turn.actual:
            change = opening_of(actual.text("changed_from_plan")) if actual.gives_change else ""
            yield (
                actual.order,
                Step(actual.line, "actual", actual.word("outcome") or "", list(actual.skills), change),
            )
    for proposal in task.proposals:
        yield proposal.evidence.order, Step(proposal.evidence.line, "proposal", skills=list(proposal.skills))
    for opening in task.opened:
        yield opening.order, Step(opening.line, "opened", opening.via, [opening.skill])
    for failure in task.failed:
        yield failure.order, Step(failure.line, "failed", failure.via, [failure.skill])
    for feedback, _ in task.before_feedback:
        yield feedback.order, Step(feedback.line, "feedback")
