"""Clauses of a reply that say no, seem to, or do without the skill."""

from .answer_terms import NEGATIVE, POSITIVE, THE_SKILL, Answer, body, is_understood
from .tokens import Tokens, all_have, any_has, first

_BEFORE_DEED = ("speaker", "modal", "filler", "just")
_BETWEEN_NOT_AND_VERB = ("filler", "raising", "speaker", "you", "modal", "to", "plain", "any", "indefinite")


def unopposed(clause: Tokens) -> Answer | None:
    """Two negatives: "no objection", "I wouldn't say no"."""
    negatives = [token for token in clause if token.has(*NEGATIVE, "qualm")]
    if len(negatives) != 2 or not negatives[0].has("not", "nothing"):
        return None
    if negatives[1].has("qualm"):
        if is_understood(clause, *NEGATIVE, "qualm"):
            return "unopposed"
        rest = clause[clause.index(negatives[0]) :]
        return "unread" if is_understood(rest, *NEGATIVE, "qualm") else "objection"
    return "objection" if negatives[1].has("no") and not negatives[0].has("blunt") else None


def refused(clause: Tokens) -> Answer | None:
    negations = [at for at, token in enumerate(clause) if token.has(*NEGATIVE)]
    if not negations:
        return None
    if any_has(clause, "rival") and not any_has(clause, "proposed", "pronoun"):
        return "condition"
    if any_has(clause, "wishful") or (any_has(clause, "neither") and any_has(clause, "no")):
        return "objection"
    if len(negations) > 1 and clause[negations[0]].has("not") and clause[negations[1]].has("undo"):
        return "objection"
    if is_understood(clause, *NEGATIVE):
        if any_has(clause, "other") and not any_has(clause, "one", "proposed"):
            is_addendum = first(clause).has("but", "and") and not any_has(clause, "skill")
            return "neutral" if is_addendum else "dispensed"
        return "no"
    if any(_refuses(clause, at) for at in negations):
        return "balked"
    if first(clause).has("but", "just", "only"):
        return "condition"
    return "unread" if _negates_something_else(clause, negations[0]) else "objection"


def _refuses(clause: Tokens, at: int) -> bool:
    """The negation bears on the proposal, though the clause says more than is understood."""
    negation, rest = clause[at], clause[at + 1 :]
    follower = first(rest, skipping=_BETWEEN_NOT_AND_VERB)
    if negation.has("firm") or any_has(clause, "proposed"):
        return True
    if negation.has("particle"):
        return first(reversed(clause[:at])).has(*THE_SKILL)
    if negation.has("blunt") and all_have(rest, "pause", "filler", "polite"):
        return True
    # "I don't want it to happen again" is about something else.
    takes_a_clause = any_has(rest[:3], "pronoun") and any_has(rest[:4], "to") and not any_has(rest[2:], "use")
    if takes_a_clause and not negation.has("no"):
        return False
    if is_understood(clause[:at]):
        return negation.has("no") or follower.has(*POSITIVE, "pronoun", "skill", "dispense")
    if negation.has("no"):
        return not negation.has("situational")
    return follower.has("want", "use", "yes") and not negation.has("past")


def _negates_something_else(clause: Tokens, at: int) -> bool:
    """A lack ("we have no benchmarks") or a rule for the work ("don't touch production")."""
    if any_has(clause, *THE_SKILL, "use", "sour", "cost", "no", "dispense"):
        return False
    names_something = sum(not token.tags for token in clause[at:]) >= 2
    return any_has(clause, "lack") or (names_something and first(body(clause)).has("prohibit"))


def done_without(clause: Tokens) -> Answer | None:
    if any_has(clause, "rival"):
        if any_has(clause, "widen"):
            return "condition"
        if any_has(clause, "dispense", "enough", "only") or not any_has(clause, "proposed", "also", "leads"):
            return "dispensed"
        return "neutral" if any_has(clause, "leads") else None
    if (
        first(body(clause)).has("speaker")
        and first(body(clause), skipping=_BEFORE_DEED).has("deed")
        and not any_has(clause, "you", "raising")
    ):
        return "dispensed"
    if any_has(clause, "enough") and any_has(clause, "proposed"):
        return "chosen"
    if any_has(clause, "enough") and any_has(clause, "scope", "limit", "for"):
        return "neutral"
    return "dispensed" if any_has(clause, "dispense", "enough") and not any_has(clause, "bygone") else None
