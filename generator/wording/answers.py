"""What one clause of a reply says to a proposal."""

from collections.abc import Callable
from itertools import takewhile
from typing import Literal

from .tokens import Token, Tokens, all_have, any_has, first, run_of

Answer = Literal[
    "chosen",  # says to use it, which nothing else can mean
    "yes",
    "unopposed",  # "I don't mind"
    "assent",  # "OK": a yes alone, but also how a refusal begins
    "no",
    "balked",  # a no among words that are not understood
    "dispensed",  # does without the skill: "I'll write those myself"
    "deferred",
    "question",
    "condition",
    "objection",  # not understood, and may be against the proposal
    "unread",  # not understood, with no sign of that
    "neutral",
]

_THE_SKILL = ("proposed", "pronoun", "skill", "proposal")
_SILENT = (
    *_THE_SKILL,
    *("filler", "pause", "polite", "determiner", "indefinite", "every", "and", "then", "you", "speaker"),
    *("modal", "copula", "to", "for", "of", "one", "just", "only", "raising", "correction", "plain"),
    *("auxiliary", "scope", "inside", "also", "other", "any", "or", "with"),
)
_POSITIVE = ("yes", "assent", "use", "want", "praise", "proceed")
_NEGATIVE = ("not", "no", "nothing", "except")
_BETWEEN_NOT_AND_VERB = ("filler", "raising", "speaker", "you", "modal", "to", "plain", "any", "indefinite")
# The most tokens in "only for the orders endpoint" after its preposition.
LONGEST_SCOPE = 8


def answer_of(clause: Tokens) -> Answer:
    for rule in _RULES:
        if answer := rule(clause):
            return answer
    return "neutral" if all_have(clause, *_SILENT, "but") else "unread"


def _is_understood(clause: Tokens, *tags: str) -> bool:
    return all_have(clause, *_SILENT, *_POSITIVE, "but", "because", *tags)


def _body(clause: Tokens) -> Tokens:
    return clause[len(list(takewhile(_is_lead_in, clause))) :]


def _is_lead_in(token: Token) -> bool:
    return token.has("filler", "and", "but", "polite", "then", "just") and not token.has("reminder")


def _aside(clause: Tokens) -> Answer | None:
    """It leaves the answer as it is: "and don't forget the timeouts", "although it costs more"."""
    if first(clause).has("concession"):
        return "neutral" if any_has(clause[-1:], "comma") else "objection"
    body = _body(clause)
    if first(body).has("reminder") and not any_has(body, "no", "dispense", "only", "yes", "but"):
        if any_has(body, "not") and any_has(body, "use", *_THE_SKILL):
            return "objection"
        return None if any_has(body, "proposed") else "neutral"
    return None


def _put_off(clause: Tokens) -> Answer | None:
    if any_has(clause, "mumble") and any_has(clause, "ellipsis") and _is_understood(clause):
        return "neutral"
    if any_has(clause, "hedge") and any_has(clause, *_NEGATIVE, *_POSITIVE):
        return "deferred"
    return "deferred" if any_has(clause, "defer") else None


def _asked_back(clause: Tokens) -> Answer | None:
    if any_has(clause, "why_not") and _is_understood(clause, "why_not"):
        return "assent" if not any_has(clause, "dispense", "other") else "question"
    asks = any_has(clause, "question_mark", "question", "doubt", "asking")
    return "question" if asks or first(_body(clause)).has("wh", "inverted") else None


def _conditional(clause: Tokens) -> Answer | None:
    if not any_has(clause, "if"):
        return None
    if any_has(clause, "not", "no", "unless"):
        return "condition"
    trusts = any_has(clause, "trust") and _is_understood(clause, "if", "trust")
    restates = any_has(clause, "scope", "leads") and _is_understood(clause, "if", "limit", "rival", "leads")
    return "assent" if trusts else "neutral" if restates and not any_has(clause, "sequel") else "condition"


def _unopposed(clause: Tokens) -> Answer | None:
    """Two negatives: "no objection", "I wouldn't say no"."""
    negatives = [token for token in clause if token.has(*_NEGATIVE, "qualm")]
    if len(negatives) != 2 or not negatives[0].has("not", "nothing"):
        return None
    if negatives[1].has("qualm"):
        if _is_understood(clause, *_NEGATIVE, "qualm"):
            return "unopposed"
        rest = clause[clause.index(negatives[0]) :]
        return "unread" if _is_understood(rest, *_NEGATIVE, "qualm") else "objection"
    return "objection" if negatives[1].has("no") and not negatives[0].has("blunt") else None


def _refused(clause: Tokens) -> Answer | None:
    negations = [at for at, token in enumerate(clause) if token.has(*_NEGATIVE)]
    if not negations:
        return None
    if any_has(clause, "rival") and not any_has(clause, "proposed", "pronoun"):
        return "condition"
    if any_has(clause, "wishful") or (any_has(clause, "neither") and any_has(clause, "no")):
        return "objection"
    if len(negations) > 1 and clause[negations[0]].has("not") and clause[negations[1]].has("undo"):
        return "objection"
    if _is_understood(clause, *_NEGATIVE):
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
        return first(reversed(clause[:at])).has(*_THE_SKILL)
    if negation.has("blunt") and all_have(rest, "pause", "filler", "polite"):
        return True
    # "I don't want it to happen again" is about something else.
    takes_a_clause = any_has(rest[:3], "pronoun") and any_has(rest[:4], "to") and not any_has(rest[2:], "use")
    if takes_a_clause and not negation.has("no"):
        return False
    if _is_understood(clause[:at]):
        return negation.has("no") or follower.has(*_POSITIVE, "pronoun", "skill", "dispense")
    if negation.has("no"):
        return not negation.has("situational")
    return follower.has("want", "use", "yes") and not negation.has("past")


def _negates_something_else(clause: Tokens, at: int) -> bool:
    """A lack ("we have no benchmarks") or a rule for the work ("don't touch production")."""
    if any_has(clause, *_THE_SKILL, "use", "sour", "cost", "no", "dispense"):
        return False
    names_something = sum(not token.tags for token in clause[at:]) >= 2
    return any_has(clause, "lack") or (names_something and first(_body(clause)).has("prohibit"))


def _done_without(clause: Tokens) -> Answer | None:
    if any_has(clause, "rival"):
        if any_has(clause, "widen"):
            return "condition"
        if any_has(clause, "dispense", "enough", "only") or not any_has(clause, "proposed", "also", "leads"):
            return "dispensed"
        return "neutral" if any_has(clause, "leads") else None
    if any_has(clause, "enough") and any_has(clause, "proposed"):
        return "chosen"
    if any_has(clause, "enough") and any_has(clause, "scope", "limit", "for"):
        return "neutral"
    return "dispensed" if any_has(clause, "dispense", "enough") and not any_has(clause, "bygone") else None


def _narrowed(clause: Tokens) -> Answer | None:
    """It may restate the scope ("only for this phase") or change the proposal ("only its checklist")."""
    if not any_has(clause, "but", "only", "limit"):
        return None
    if first(clause).has("copula", "pronoun") and any_has(clause, "only") and any_has(clause, "cost"):
        return "neutral"
    if _is_understood(clause, "limit"):
        if any_has(clause, "proposed") and any_has(clause, "only", "just"):
            return "chosen"
        if any_has(clause, *_POSITIVE):
            return None
        return "neutral" if any_has(clause, "scope", "limit", "for") else "condition"
    known = run_of(clause, "but", "limit", "use", "yes", "assent", *_SILENT)
    rest = clause[len(known) :]
    narrows = any_has([*known, *rest[-2:]], "only", "just", "limit") and any_has(
        known, "for", "limit", "scope"
    )
    if narrows and len(rest) < LONGEST_SCOPE and not any_has(rest, "and", "but", "widen"):
        return "yes" if any_has(known, "yes", "use") else "assent" if any_has(known, "assent") else "neutral"
    is_a_point_in_favour = any_has(clause, "praise") and not any_has(clause, "only", "sour", "cost", "modal")
    return "unread" if is_a_point_in_favour else "condition"


def _approved(clause: Tokens) -> Answer | None:
    if any_has(clause, "widen") or (any_has(clause, "use") and any_has(clause, "other")):
        return "condition"
    if any_has(clause, "sour", "wishful"):
        return "objection"
    known = run_of(clause, *_POSITIVE, *_SILENT, "but", "because", "rival")
    rest = clause[len(known) :]
    if any(_chooses(known, at, has_rest=bool(rest)) for at in range(len(known))):
        return "chosen"
    if rest:
        return _partly_understood(known, rest)
    if any_has(known, "yes"):
        # "Go ahead with the review" may mean with the skill or without it.
        return "assent" if any_has(known, "proceed") and any_has(known, "scope") else "yes"
    if any_has(known, "assent", "praise", "proceed"):
        return "assent"
    return "chosen" if any_has(known, "proposed") and any_has(known, "just", "polite") else None


def _chooses(known: Tokens, verb: int, *, has_rest: bool) -> bool:
    """A verb of use whose object is the skill, "it", or left out, with at most a purpose after it."""
    if not known[verb].has("use", "want"):
        return False
    after = known[verb + 1 :]
    takes_it = first(after, skipping=("filler", "determiner", "of")).has(*_THE_SKILL) or any_has(
        after[:1], "pronoun"
    )
    if not has_rest:
        is_left_out = all_have(after, "filler", "pause", "polite", "every", "you", "to", "both")
        return takes_it or is_left_out or any_has(after[:2], "proposed", "one")
    goes_on = any_has(after, "to", "for", "and", "with") and not first(reversed(after)).has("you", "speaker")
    return takes_it and not known[verb].has("loose") and (goes_on or any_has(after, "proposed"))


def _partly_understood(known: Tokens, rest: Tokens) -> Answer | None:
    clause = [*known, *rest]
    is_subject = first(reversed(known)).has("to", "modal", "copula", "determiner")
    if any_has(known, "interjection") and not is_subject:
        return "objection" if _does_something_to_it(rest) else "yes"
    if (
        any_has(known, "verdict")
        and any_has(known, "speaker", "for")
        and any_has(known, *_THE_SKILL, "scope")
    ):
        return "yes"
    if any_has(known, "yes") and any_has(known, "proceed", "for", "and"):
        return "assent"
    is_in_favour = any_has(clause, "praise") or (any_has(known, "speaker") and any_has(known, "want"))
    if (is_in_favour or first(reversed(rest), skipping=("pause", "filler")).has("use")) and not any_has(
        clause, "cost"
    ):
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
    _unopposed,
    _refused,
    _done_without,
    _narrowed,
    _approved,
)
