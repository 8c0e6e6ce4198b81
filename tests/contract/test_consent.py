import inspect

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillvow.contract.consent import (
    ConsentState,
    Scope,
    enter_scope,
    propose_support_consent,
    transition_support_consent,
)
from skillvow.contract.lock import RefusedError, plan_work

API, QA = "skill:api-designer", "skill:qa-test-planner"
SCOPE = Scope("p1", "verify contract", 0, 1, "f0")


def proposed(support=(QA,), semantics="use"):
    return propose_support_consent(ConsentState(plan_work("verify", [API], semantics), SCOPE), support, SCOPE)


def decided(decision):
    proposal = proposed()
    return transition_support_consent(proposal.state, proposal.decision_ref, decision, SCOPE)


def refusal(function, *arguments, **options):
    with pytest.raises(RefusedError) as caught:
        function(*arguments, **options)
    return caught.value.code


@pytest.mark.parametrize("semantics", ["auto", "USE", "required", "", None])
def test_only_three_directives_are_accepted(semantics):
    assert refusal(plan_work, "verify", [API], semantics) == "invalid"


@pytest.mark.parametrize(
    ("named", "semantics", "intended", "planned", "mode", "needs_consent"),
    [
        ([], "use", [QA], (QA,), "auto", False),
        ([API], "use", [QA, API], (API,), "explicit-locked", True),
        ([API], "use", [QA], (API,), "explicit-locked", True),
        ([API, QA], "all", [], (API, QA), "explicit-locked", True),
        ([API, QA], "only", [QA], (QA,), "explicit-locked", False),
    ],
)
def test_plan_work(named, semantics, intended, planned, mode, needs_consent):
    route = plan_work("verify", named, semantics, intended_skill_ids=intended)
    assert (route.planned_skill_ids, route.selection_mode) == (planned, mode)
    assert (route.support_consent_required, route.runtime_mode) == (needs_consent, "skill-only")


def test_a_barred_skill_is_neither_planned_nor_proposed():
    assert refusal(plan_work, "verify", [API], "only", intended_skill_ids=[QA]) == "outside-only"
    assert refusal(plan_work, "verify", intended_skill_ids=[QA], excluded_skill_ids=[QA]) == "excluded"
    assert refusal(proposed, semantics="only") == "outside-only"


@pytest.mark.parametrize("support", [[], ["a", "b", "c", "d"], "qa"])
def test_a_proposal_is_a_list_of_one_to_three(support):
    assert refusal(proposed, support) == "invalid"


def test_a_rejection_is_audited_never_activated_and_outlives_a_new_phase_id():
    state = decided("reject").state
    assert (state.active_selections, state.activation_events) == ([API], ())
    assert [(p.support_skill_ids, p.consent_action) for p in state.audit_trail] == [((QA,), "rejected")]
    for scope in (Scope("p2", "verify contract", 0, 2, "f1"), Scope("p2", "check contract", 0, 2, "f0")):
        assert refusal(propose_support_consent, state, ["$qa-test-planner"], scope) == "rejected"
    assert (
        propose_support_consent(state, [QA], Scope("p2", "load test", 0, 2, "f1")).consent_action == "pending"
    )


def test_an_approval_adds_what_was_proposed_until_the_phase_ends():
    approval = decided("approve")
    assert (approval.planned_skill_ids, approval.state_version) == ([API, QA], 2)
    assert enter_scope(approval.state, Scope("p2", "load test")).active_selections == [API]


def test_a_repeat_is_a_replay_and_the_opposite_a_conflict():
    first = decided("approve")
    again = transition_support_consent(first.state, first.decision_ref, "approve", SCOPE)
    assert (again.replayed, again.state, proposed().replayed) == (True, first.state, False)
    assert refusal(transition_support_consent, first.state, first.decision_ref, "reject", SCOPE) == "conflict"


@pytest.mark.parametrize("field", Scope.__struct_fields__)
def test_any_other_scope_is_stale(field):
    proposal = proposed()
    other = Scope(**{name: getattr(SCOPE, name) for name in Scope.__struct_fields__} | {field: "other"})
    assert (
        refusal(transition_support_consent, proposal.state, proposal.decision_ref, "approve", other)
        == "stale"
    )


def test_a_transition_cannot_carry_a_route():
    parameters = inspect.signature(transition_support_consent).parameters
    assert list(parameters) == ["state", "decision_ref", "decision", "scope"]


SKILLS = st.lists(st.sampled_from("abcd"), min_size=1, max_size=3, unique=True)
SCOPES = st.builds(
    Scope, st.sampled_from("12"), st.sampled_from("xy"), context_fingerprint=st.sampled_from("fg")
)
EVENTS = st.lists(
    st.one_of(
        st.tuples(st.just("propose"), SKILLS),
        st.tuples(st.sampled_from(["approve", "reject"]), st.integers(1, 3)),
        st.tuples(st.just("enter"), SCOPES),
    ),
    min_size=8,
    max_size=30,
)


def states(route, events):
    state = ConsentState(route, Scope("1", "x", context_fingerprint="f"))
    for kind, value in events:
        try:
            if kind == "enter":
                state = enter_scope(state, value)
            elif kind == "propose":
                state = propose_support_consent(state, value, state.scope).state
            else:
                reference = f"d-{len(state.audit_trail) + 1 - value}"
                state = transition_support_consent(state, reference, kind, state.scope).state
        except RefusedError:
            continue
        yield state


@given(EVENTS, st.sampled_from(["use", "all"]))
def test_no_events_activate_rejected_support_or_move_the_primary(events, semantics):
    activated = 0
    for state in states(plan_work("work", ["lead"], semantics), events):
        rejected = {
            skill
            for proposal in state.audit_trail
            if proposal.consent_action == "rejected"
            and proposal.scope.scope_anchor == state.scope.scope_anchor
            for skill in proposal.support_skill_ids
        }
        assert rejected.isdisjoint(state.active_selections)
        assert rejected.isdisjoint(skill for skill, _ in state.activation_events[activated:])
        assert state.active_selections[0] == "lead"
        activated = len(state.activation_events)


@given(SKILLS, EVENTS)
def test_no_events_leave_an_only_set(named, events):
    for state in states(plan_work("work", named, "only"), events):
        assert {*state.active_selections, *(skill for skill, _ in state.activation_events)} <= set(named)
