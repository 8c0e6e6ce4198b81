"""The three tools over the store, with no word of MCP."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from msgspec import structs

from ..contract import consent
from ..contract.lock import RefusedError, skill_names
from .planning import new_work, plan, require_not_refused, require_skill_ids
from .records import Answerer, StoredAnswer, StoredConversation, StoredWork
from .store import Store, transaction
from .subjects import installed_names, subjects_in
from .tools import ConsentResult, Intent, PlannedWork, PlanWork, ProposeSupportConsent


def find_caller(tool: str, arguments: Mapping[str, object], hint: str) -> str:
    """The conversation that a call comes from, or nothing. `hint` is what the host says of it."""
    with transaction() as store:
        store.drop_expired()
        return store.take_caller(tool, arguments, hint)


def plan_work(call: PlanWork, caller: str) -> PlannedWork:
    names = installed_names(Path.cwd())
    subjects = subjects_in(f"{call.objective}\n\n{call.phase}", names)
    # A copy that kept its original's frontmatter is another skill.
    folders = {folder for folder, _ in names}
    name_pairs = tuple(sorted(pair for pair in names if pair[1] not in folders))
    with _resumed(call.work_id, caller) if call.work_id else _started(caller) as (work, conversation):
        work.name_pairs = name_pairs
        plan(work, call, conversation, subjects)
    return _planned(work)


def propose(call: ProposeSupportConsent, caller: str) -> ConsentResult:
    require_skill_ids(call.skill_ids)
    with _resumed(call.work_id, caller) as (work, _):
        require_not_refused(work, work.state, call.skill_ids)
        decision = consent.propose_support_consent(work.state, call.skill_ids, work.state.scope)
        work.state = decision.state
    return _result(work, decision)


def transition(decision_ref: str, intent: Intent, caller: str, by: Answerer) -> ConsentResult:
    work_id, _, own_ref = decision_ref.partition(".")
    with _resumed(work_id, caller) as (work, conversation):
        decision = consent.transition_support_consent(work.state, own_ref, intent, work.state.scope)
        work.state = decision.state
        work.answers.setdefault(own_ref, StoredAnswer(by, work.user_input_in(conversation)))
    return _result(work, decision)


def open_proposal(decision_ref: str) -> tuple[tuple[str, ...], str] | None:
    """The skills and the Phase of a proposal that still waits for its answer."""
    work_id, _, own_ref = decision_ref.partition(".")
    with transaction() as store:
        work = store.work(work_id)
    if work is None:
        return None
    for item in work.state.audit_trail:
        if (item.decision_ref, item.consent_action, item.scope) == (own_ref, "pending", work.state.scope):
            return skill_names(item.support_skill_ids), work.state.route.phase
    return None


@contextmanager
def _started(caller: str) -> Iterator[tuple[StoredWork, StoredConversation | None]]:
    """The work of the caller's request. One request is one work, so that a fresh plan sheds nothing."""
    with transaction() as store:
        conversation = _conversation(store, caller)
        if conversation and not conversation.watched:
            conversation.begin_request()
        work = next(iter(store.works_of(conversation) if conversation else ()), None) or new_work()
        _attach(store, work, conversation)
        yield work, conversation
        store.save_work(work)


@contextmanager
def _resumed(work_id: str, caller: str) -> Iterator[tuple[StoredWork, StoredConversation | None]]:
    """Take a work up in the caller's request. It is enforced there even if this call is refused."""
    refusal = None
    with transaction() as store:
        if not (work := store.work(work_id)):
            raise RefusedError("invalid", f"there is no work {work_id[:80]!r}, or it has expired")
        conversation = _conversation(store, caller or work.conversation)
        _attach(store, work, conversation)
        store.save_work(work)
        try:
            yield work, conversation
            store.save_work(work)
        except RefusedError as error:
            refusal = error
    if refusal:
        raise refusal


def _conversation(store: Store, name: str) -> StoredConversation | None:
    return (store.conversation(name) or StoredConversation(name)) if name else None


def _attach(store: Store, work: StoredWork, conversation: StoredConversation | None) -> None:
    if conversation:
        work.conversation, work.request = conversation.id, conversation.request
        store.save_conversation(conversation)
        work.subjects |= conversation.subjects


def _planned(work: StoredWork) -> PlannedWork:
    route = work.state.route
    return PlannedWork(
        work_id=work.id,
        routing_envelope=route.routing_envelope,
        selection_mode=route.selection_mode,
        support_consent_required=route.support_consent_required,
        planned_skill_ids=work.state.active_selections,
        runtime_mode=route.runtime_mode,
    )


def _result(work: StoredWork, decision: consent.Decision) -> ConsentResult:
    answer = work.answers.get(decision.decision_ref)
    return ConsentResult(
        **structs.asdict(_planned(work)),
        consent_action=decision.consent_action,
        decision_ref=f"{work.id}.{decision.decision_ref}",
        state_version=decision.state_version,
        replayed=decision.replayed,
        active_selections=work.state.active_selections,
        answered_by=answer.by if answer else "model",
    )
