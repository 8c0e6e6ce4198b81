"""What one clause of a reply says to a proposal."""

from collections.abc import Callable
from typing import Literal

from .tokens import Token, Tokens, all_have, any_has, first, run_of

Answer = Literal[
    "yes",
    "assent",  # "OK": a yes alone, but also how a refusal begins
    "no",
    "dispensed",  # does without the skill: "I'll write those myself"
    "deferred",
    "question",
    "condition",
    "objection",  # not understood, and it has a negation or a "but" in it
    "unread",  # not understood
    "neutral",
]

_SILENT = (
    *("filler", "pause", "polite", "determiner", "indefinite", "skill", "every", "and", "then", "pronoun"),
    *("you", "speaker", "modal", "copula", "to", "for", "of", "one", "proposed", "just", "only", "raising"),
    *("correction", "courtesy", "auxiliary", "scope", "inside", "also", "other", "any"),
)
_POSITIVE = ("yes", "assent", "use", "want", "praise", "proceed")


def answer_of(clause: Tokens) -> Answer:
    for rule in _RULES:
        if answer := rule(clause):
            return answer
    return "neutral" if all_have(clause, *_SILENT) else "unread"


def _unknown_words(clause: Tokens) -> float:
    """A character of a script with no spaces is about half a word."""
    return sum(1 if token.text.isascii() else 0.5 for token in clause if not token.tags)


def _object_of(clause: Tokens, at: int) -> Token:
    rest = clause[at + 1 :]
    lead = run_of(rest, "filler", "determiner", "indefinite", "to", "you", "just", "only", "any", "polite")
    target = first(rest[len(lead) :])
    is_pronoun = first(reversed(lead)).has("pronoun") and not target.tags and not target.text.isascii()
    return first(reversed(lead)) if is_pronoun else target


def _put_off(clause: Tokens) -> Answer | None:
    return "deferred" if any_has(clause, "defer") else None


def _asked_back(clause: Tokens) -> Answer | None:
    if any_has(clause, "why_not") and all_have(clause, "why_not", "yes", "assent", *_SILENT):
        return "assent"
    opener = first(clause, skipping=("filler", "but", "and", "then"))
    asks = any_has(clause, "question_mark", "question") or opener.has("wh") or any_has(clause, "doubt")
    return "question" if asks else None


def _conditional(clause: Tokens) -> Answer | None:
    if not any_has(clause, "if"):
        return None
    if any_has(clause, "trust") or (any_has(clause, "scope") and not _unknown_words(clause)):
        return "objection" if any_has(clause, "not") else "neutral"
    return "condition"


def _refused(clause: Tokens) -> Answer | None:
    negations = [at for at, token in enumerate(clause) if token.has("not", "no", "nothing", "except")]
    if not negations:
        return None
    understood = all_have(clause, "not", "no", "nothing", "except", "but", "because", *_POSITIVE, *_SILENT)
    if len(negations) > 1 and any_has(clause, "not") and any_has(clause[negations[0] + 1 :], "drop"):
        return "objection"
    if any_has(clause, "other", "rival") and any_has(clause, "not", "nothing", "no"):
        return "neutral" if understood and not any_has(clause, "one") else "no" if understood else "objection"
    if understood or any_has(clause, "proposed"):
        return "no"
    for at in negations:
        follower = first(clause[at + 1 :], skipping=("filler", "raising", "speaker", "you", "modal", "to"))
        if clause[at].has("no") or follower.has(*_POSITIVE, "pronoun", "copula"):
            return "no"
    return "condition" if first(clause).has("but", "just", "only") else "objection"


def _done_without(clause: Tokens) -> Answer | None:
    if any_has(clause, "rival"):
        return "neutral" if any_has(clause, "also", "proposed") else "dispensed"
    return "dispensed" if any_has(clause, "dispense") else None


def _narrowed(clause: Tokens) -> Answer | None:
    """ "But only for this phase" restates the scope; "but only its checklist" changes the proposal."""
    if not any_has(clause, "but", "only", "limit"):
        return None
    if all_have(clause, "but", "limit", *_POSITIVE, *_SILENT):
        if any_has(clause, "proposed") and any_has(clause, "only", "just"):
            return "yes"
        return None if any_has(clause, *_POSITIVE) else "neutral" if any_has(clause, "scope") else "condition"
    rest = clause[len(run_of(clause, "but", "limit", "use", "yes", "assent", *_SILENT)) :]
    is_scope = any_has(clause[: len(clause) - len(rest)], "for", "limit", "scope") and len(rest) < 8
    if is_scope and not any_has(rest, "and", "but"):
        return (
            "yes" if any_has(clause, "yes", "use") else "assent" if any_has(clause, "assent") else "neutral"
        )
    return "condition"


def _approved(clause: Tokens) -> Answer | None:
    if any_has(clause, "widen"):
        return "condition"
    unknown = _unknown_words(clause)
    opening = run_of(clause, *_POSITIVE, *_SILENT, "but", "because")
    for at, token in enumerate(opening):
        if token.has("use", "want"):
            target = _object_of(clause, at)
            if target.has("proposed", "pronoun", "skill", "pause", "edge", "every", "one"):
                return "yes"
    if any_has(opening, "yes"):
        return "yes"
    if any_has(opening, "assent", "praise", "proceed"):
        return "unread" if unknown else "assent"
    if any_has(clause, "proposed") and any_has(clause, "just", "polite") and not unknown:
        return "yes"
    return "neutral" if any_has(clause, "praise") or any_has(clause[:1], "because") else None


_RULES: tuple[Callable[[Tokens], Answer | None], ...] = (
    _put_off,
    _asked_back,
    _conditional,
    _refused,
    _done_without,
    _narrowed,
    _approved,
)
