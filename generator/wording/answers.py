"""What one clause of a reply says to a proposal."""

from collections.abc import Callable
from itertools import takewhile
from typing import Literal

from .tokens import Token, Tokens, all_have, any_has, first, run_of

Answer = Literal[
    "chosen",  # says to use it, which nothing else can mean
    "yes",
    "assent",  # "OK": a yes alone, but also how a refusal begins
    "no",
    "dispensed",  # does without the skill: "I'll write those myself"
    "deferred",
    "question",
    "condition",
    "objection",  # not understood, and it has a negation in it
    "unread",  # not understood
    "neutral",
]

_SILENT = (
    *("filler", "pause", "polite", "determiner", "indefinite", "skill", "every", "and", "then", "pronoun"),
    *("you", "speaker", "modal", "copula", "to", "for", "of", "one", "proposed", "just", "only", "raising"),
    *("correction", "courtesy", "auxiliary", "scope", "inside", "also", "other", "any", "or", "with"),
)
_POSITIVE = ("yes", "assent", "use", "want", "praise", "proceed")
_NEGATIVE = ("not", "no", "nothing", "except")
_THE_SKILL = ("proposed", "pronoun", "skill")
# The most words in "only for the orders endpoint" after its preposition.
LONGEST_SCOPE = 8


def answer_of(clause: Tokens) -> Answer:
    for rule in _RULES:
        if answer := rule(clause):
            return answer
    return "neutral" if all_have(clause, *_SILENT, "but") else "unread"


def _is_understood(clause: Tokens, *tags: str) -> bool:
    return all_have(clause, *_SILENT, *_POSITIVE, "but", "because", *tags)


def _opening(clause: Tokens) -> Token:
    return first(clause, skipping=("filler", "but", "and", "then", "polite", "just"))


def _is_lead_in(token: Token) -> bool:
    return token.has("filler", "and", "but", "polite", "then", "just") and not token.has("reminder")


def _aside(clause: Tokens) -> Answer | None:
    """An instruction about the work, which leaves the answer as it is: "and don't forget the timeouts"."""
    lead = list(takewhile(_is_lead_in, clause))
    rest = clause[len(lead) :]
    if first(rest).has("reminder") and not any_has(rest, "proposed", "no", "dispense", "only", "yes", "but"):
        return "objection" if any_has(rest, "not") and any_has(rest, "use", "pronoun") else "neutral"
    return None


def _put_off(clause: Tokens) -> Answer | None:
    if any_has(clause, "mumble") and any_has(clause, "ellipsis") and _is_understood(clause):
        return "neutral"
    if any_has(clause, "hedge") and any_has(clause, *_NEGATIVE, *_POSITIVE):
        return "deferred"
    return "deferred" if any_has(clause, "defer") else None


def _asked_back(clause: Tokens) -> Answer | None:
    if any_has(clause, "why_not") and _is_understood(clause, "why_not"):
        return "assent"
    asks = any_has(clause, "question_mark", "question", "doubt", "asking") or _opening(clause).has(
        "wh", "inverted"
    )
    return "question" if asks else None


def _conditional(clause: Tokens) -> Answer | None:
    if not any_has(clause, "if"):
        return None
    if any_has(clause, "not", "no", "unless"):
        return "condition"
    trusts = any_has(clause, "trust") and sum(not token.tags for token in clause) < 2
    restates = any_has(clause, "scope", "leads") and _is_understood(clause, "if", "limit", "rival", "leads")
    if trusts or restates:
        return "assent" if any_has(clause[1:], "yes", "use") or trusts else "neutral"
    return "condition"


def _refused(clause: Tokens) -> Answer | None:
    negations = [at for at, token in enumerate(clause) if token.has(*_NEGATIVE)]
    if not negations:
        return None
    understood = _is_understood(clause, *_NEGATIVE)
    if len(negations) > 1 and clause[negations[0]].has("not") and clause[negations[1]].has("no"):
        return "objection"
    if any_has(clause, "other") and understood and not any_has(clause, "one", "proposed"):
        return "neutral" if first(clause).has("but", "and") and not any_has(clause, "skill") else "dispensed"
    if any_has(clause, "rival") and not any_has(clause, "proposed", "pronoun"):
        return "condition"
    is_blunt = first(reversed(clause), skipping=("pause", "filler", "polite")).has("blunt")
    if understood or is_blunt or any_has(clause, "proposed") or any(_refuses(clause, at) for at in negations):
        return "no"
    return "condition" if first(clause).has("but", "just", "only") else "objection"


def _refuses(clause: Tokens, at: int) -> bool:
    """The negation bears on the proposal, though the clause says more than is understood."""
    if not all_have(clause[:at], *_SILENT, *_POSITIVE, "but", "because") and not clause[at].has("firm"):
        return any_has(clause[at + 1 : at + 3], "want", "use") and not clause[at].has("past")
    follower = first(clause[at + 1 :], skipping=("filler", "raising", "speaker", "you", "modal", "to"))
    return clause[at].has("no") or follower.has(*_POSITIVE, "pronoun", "copula", "skill", "dispense")


def _done_without(clause: Tokens) -> Answer | None:
    if any_has(clause, "rival") and any_has(clause, "widen"):
        return "condition"
    if any_has(clause, "rival"):
        if any_has(clause, "dispense", "enough", "only") or not any_has(clause, "proposed", "also", "leads"):
            return "dispensed"
        return "neutral" if any_has(clause, "leads") else None
    if any_has(clause, "enough") and any_has(clause, "proposed"):
        return "chosen"
    if any_has(clause, "enough") and any_has(clause, "scope", "limit", "for"):
        return "neutral"
    return "dispensed" if any_has(clause, "dispense", "enough") else None


def _narrowed(clause: Tokens) -> Answer | None:
    """ "But only for this phase" restates the scope; "but only its checklist" changes the proposal."""
    if not any_has(clause, "but", "only", "limit"):
        return None
    if _is_understood(clause, "limit"):
        if any_has(clause, "proposed") and any_has(clause, "only", "just"):
            return "chosen"
        is_left_hanging = all_have(clause, "but", "pause")
        return "objection" if is_left_hanging else None if any_has(clause, *_POSITIVE) else "neutral"
    known = run_of(clause, "but", "limit", "use", "yes", "assent", *_SILENT)
    rest = clause[len(known) :]
    is_narrowed = any_has([*known, *rest[-2:]], "only", "just", "limit") and any_has(
        known, "for", "limit", "scope"
    )
    if is_narrowed and len(rest) < LONGEST_SCOPE and not any_has(rest, "and", "but"):
        return "yes" if any_has(known, "yes", "use") else "assent" if any_has(known, "assent") else "neutral"
    return "condition"


def _approved(clause: Tokens) -> Answer | None:
    if any_has(clause, "widen") or (any_has(clause, "use") and any_has(clause, "other")):
        return "condition"
    known = run_of(clause, *_POSITIVE, *_SILENT, "but", "because", "rival")
    rest = clause[len(known) :]
    if any(_chooses(known, at, has_rest=bool(rest)) for at in range(len(known))):
        return "chosen"
    if rest:
        return _partly_understood(known, rest)
    if any_has(known, "yes") and not any_has(known, "wishful"):
        # "Go ahead with the review" may mean with the skill or without it.
        return "assent" if any_has(known, "proceed") and any_has(known, "scope") else "yes"
    if any_has(known, "assent", "praise", "proceed"):
        return "assent"
    return "chosen" if any_has(known, "proposed") and any_has(known, "just", "polite") else None


def _chooses(known: Tokens, verb: int, *, has_rest: bool) -> bool:
    """It is a verb of use whose object is the skill, "it", or left out, with at most a purpose after."""
    if not known[verb].has("use", "want") or any_has(known, "wishful"):
        return False
    after = known[verb + 1 :]
    if has_rest:
        goes_on = any_has(after, "to", "for", "and", "with") and not first(reversed(after)).has(
            "you", "speaker"
        )
        takes_it = first(after, skipping=("filler",)).has("proposed", "pronoun")
        return takes_it and not known[verb].has("loose") and (goes_on or any_has(after, "proposed"))
    return not known[verb].has("loose") or not any_has(known[:verb], "praise")


def _partly_understood(known: Tokens, rest: Tokens) -> Answer | None:
    clause = [*known, *rest]
    if any_has(clause, "sour"):
        return "objection"
    if any_has(known, "interjection") and not first(reversed(known)).has(
        "to", "modal", "copula", "determiner"
    ):
        return "objection" if _does_something_to_it(rest) else "yes"
    if any_has(known, "yes") and any_has(known, "proceed", "for", "and"):
        return "assent"
    if any_has(clause, "praise") or (any_has(known, "speaker") and any_has(known, "want")):
        return "neutral"
    return "objection" if _does_something_to_it(rest) or any_has(clause, "skill") else None


def _does_something_to_it(rest: Tokens) -> bool:
    """An unknown verb with the skill for its object, as in "yes, bin it"."""
    return first(rest[1:4], skipping=("of",)).has(*_THE_SKILL) and not any_has(rest, "copula", "determiner")


_RULES: tuple[Callable[[Tokens], Answer | None], ...] = (
    _aside,
    _put_off,
    _asked_back,
    _conditional,
    _refused,
    _done_without,
    _narrowed,
    _approved,
)
