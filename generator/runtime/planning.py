"""`plan_work`: the lock and the scope that a Phase gets, given what its work already holds."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from ..contract.consent import ConsentState, Scope, enter_scope, standing
from ..contract.lock import Lock, RefusedError, Route, lock_standing, plan_work, skill_names
from ..contract.names import among
from ..shared.files import digest
from ..shared.privacy import mask
from .records import EVERY_SKILL, StoredConversation, StoredWork, new_mark
from .tools import PlanWork

_LONGEST_PHASE = 80
_SKILL_ID = r"[$/]?\w[\w.:-]{0,200}"


def new_work() -> StoredWork:
    name = f"w-{new_mark()}"
    # The fingerprint stays as long as the work does: no model's word shows that a refusal has run out.
    return StoredWork(name, ConsentState(plan_work(""), Scope("", "", context_fingerprint=name)))


def plan(
    work: StoredWork, call: PlanWork, conversation: StoredConversation | None, subjects: frozenset[str]
) -> None:
    """`subjects` are the skills whose files the plan's own words set out to edit or review."""
    require_skill_ids((*call.explicit_skill_ids, *call.intended_skill_ids, *call.excluded_skill_ids))
    state = work.state
    user_input = work.user_input_in(conversation)
    is_first = not state.scope.plan_revision or bool(
        # "No. Now do something else" both ends the old work and starts a new one.
        conversation and not call.work_id and work.planned_request != conversation.request
    )
    user_spoke = is_first or user_input != work.planned_input
    route = _route(work, call, Lock() if is_first else state.route.lock, user_spoke=user_spoke)
    refused_now = _refused_since(work, user_input)
    after = enter_scope(state, state.scope, route)
    require_not_refused(work, after, (*call.explicit_skill_ids, *call.intended_skill_ids), refused_now)
    if not user_spoke:
        _refuse_loosening(state, route.lock)

    anchor = (
        digest(" ".join(call.phase.lower().split())) if call.phase or is_first else state.scope.scope_anchor
    )
    is_new_phase = is_first or anchor != state.scope.scope_anchor
    route = replace(
        route,
        phase=mask(call.phase)[:_LONGEST_PHASE] if is_new_phase else state.route.phase,
        routing_envelope="single" if is_first else "phased" if is_new_phase else state.route.routing_envelope,
    )
    if is_new_phase or route != state.route:
        revision = state.scope.plan_revision + 1
        phase_id = f"p{revision}" if is_new_phase else state.scope.phase_id
        scope = replace(state.scope, phase_id=phase_id, scope_anchor=anchor, plan_revision=revision)
        work.state = enter_scope(state, scope, route)
    # A plan that follows a refusal cannot get round it by calling the file a subject.
    barred = {EVERY_SKILL}.union(*map(work.names_of, refused_now)) if refused_now else set()
    work.subjects |= subjects - barred
    work.planned_request, work.planned_input = work.request, user_input


def require_skill_ids(skill_ids: Iterable[str]) -> None:
    """A lock on a misspelt skill would shut out the one that was meant."""
    for skill_id in skill_ids:
        if not (re.fullmatch(_SKILL_ID, skill_id) and all(skill_names([skill_id]))):
            raise RefusedError("invalid", f"{skill_id[:80]!r} is not a skill id, such as skill:NAME")


def require_not_refused(
    work: StoredWork, state: ConsentState, skill_ids: Sequence[str], refused_now: Sequence[str] = ()
) -> None:
    """Under any of a skill's names."""
    for skill in skill_names(skill_ids):
        if any(
            among(name, refused_now) or standing(state, name) == "rejected" for name in work.names_of(skill)
        ):
            raise RefusedError("rejected", f"the user refused {skill} for this work")


def _route(work: StoredWork, call: PlanWork, earlier: Lock, *, user_spoke: bool) -> Route:
    """What the call leaves out of the lock stays as it was."""
    named, excluded = call.explicit_skill_ids, skill_names(call.excluded_skill_ids)
    semantics = call.semantics
    if earlier.directive != "auto" and not (named and user_spoke):
        kept = (skill for skill in earlier.named if not among(skill, (*skill_names(named), *excluded)))
        named = (*named, *(f"skill:{skill}" for skill in kept))
        semantics = earlier.directive if semantics == "use" else semantics
    if semantics == "only" and not named and call.intended_skill_ids:
        raise RefusedError("invalid", "`only` needs the skills that the user named, in explicit_skill_ids")
    excluded += tuple(skill for skill in earlier.excluded if not among(skill, skill_names(named) + excluded))
    spellings = {name: item for item in named for name in work.names_of(skill_names([item])[0])}
    intended = [spellings.get(skill_names([item])[0], item) for item in call.intended_skill_ids]
    return plan_work(
        "", named, semantics, intended_skill_ids=intended, excluded_skill_ids=excluded, runtime_mode="hybrid"
    )


def _refuse_loosening(state: ConsentState, lock: Lock) -> None:
    earlier = state.route.lock
    for skill in lock.named:
        if lock_standing(earlier, skill) != "free" and standing(state, skill) != "granted":
            raise RefusedError("conflict", f"the stored lock does not name {skill}")
    if earlier.directive == "only" and lock.directive != "only":
        raise RefusedError("conflict", "the stored lock is `only`")


def _refused_since(work: StoredWork, user_input: str) -> list[str]:
    """The skills that the user refused when they last spoke."""
    return [
        skill
        for proposal in work.state.audit_trail
        if proposal.consent_action == "rejected"
        and work.answers[proposal.decision_ref].user_input == user_input
        for skill in skill_names(proposal.support_skill_ids)
        if not among(skill, work.state.route.lock.named)
    ]
