"""Replay a conversation's answers through the contract's consent state machine."""

from functools import lru_cache
from typing import Literal

from ..contract.consent import (
    ConsentState,
    Scope,
    Standing,
    enter_scope,
    propose_support_consent,
    standing,
    transition_support_consent,
)
from ..contract.lock import Lock, RefusedError, route_under
from ..contract.names import same_skill
from .model import Evidence

_route_under = lru_cache(maxsize=64)(route_under)


class Ledger:
    """Gives the machine the scope that a log implies: which Phase, and how much work is done."""

    def __init__(self) -> None:
        self.phase = 0
        self.work = 0
        self._anchor = 0
        self._work_at_refusal: int | None = None
        self._state = ConsentState(_route_under(Lock()), self._scope())
        self._replies: dict[str, Evidence] = {}

    @property
    def has_decisions(self) -> bool:
        return bool(self._state.audit_trail)

    def enter_phase(self) -> bool:
        """Start the next Phase. False if it only relabels a refusal's Phase, as no work is done since."""
        self.phase += 1
        if self.work != self._work_at_refusal:
            self._anchor = self.phase
        return self._anchor == self.phase

    def standing(self, lock: Lock, skill: str) -> Standing:
        return standing(self._state_under(lock), skill)

    def decide(self, lock: Lock, skill: str, decision: Literal["approve", "reject"], reply: Evidence) -> bool:
        """Record an answer as a proposal of one skill. False if the machine refuses it."""
        scope = self._scope()
        try:
            proposed = propose_support_consent(self._state_under(lock), [skill], scope)
            decided = transition_support_consent(proposed.state, proposed.decision_ref, decision, scope)
        except RefusedError:
            return False
        self._state = decided.state
        self._replies[skill] = reply
        if decision == "reject":
            self._work_at_refusal = self.work
        return True

    def reply_about(self, skill: str) -> Evidence | None:
        return next((reply for name, reply in self._replies.items() if same_skill(name, skill)), None)

    def _scope(self) -> Scope:
        return Scope(str(self.phase), str(self._anchor), context_fingerprint=str(self.work))

    def _state_under(self, lock: Lock) -> ConsentState:
        return enter_scope(self._state, self._scope(), _route_under(lock))
