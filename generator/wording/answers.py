"""What one clause of a reply says to a proposal."""

from collections.abc import Callable

from .answer_terms import NEGATIVE, POSITIVE, SILENT, THE_SKILL, Answer, body, is_understood
from .refusals import done_without, refused, unopposed
from .tokens import Tokens, all_have, any_has, first, run_of

# The most tokens in "only for the orders endpoint" after its preposition.
LONGEST_SCOPE = 8


def answer_of(clause: Tokens) -> Answer:
    for rule in _RULES:
        if answer := rule(clause):
            return answer
    return "neutral" if all_have(clause, *SILENT, "but") else "unread"


def _aside(clause: Tokens) -> Answer | None:
    """It leaves the answer as it is: "and don't forget the timeouts", "although it costs more"."""
    if first(clause).has("concession"):
        return "neutral" if any_has(clause[-1:], "comma") else "objection"
    words = body(clause)
    if first(words).has("reminder") and not any_has(words, "no", "dispense", "only", "yes", "but"):
        if any_has(words, "not") and any_has(words, "use", *THE_SKILL):
            return "objection"
        return None if any_has(words, "proposed") else "neutral"
    return None


def _put_off(clause: Tokens) -> Answer | None:
    if any_has(clause, "mumble") and any_has(clause, "ellipsis") and is_understood(clause):
        return "neutral"
    if any_has(clause, "hedge") and any_has(clause, *NEGATIVE, *POSITIVE):
        return "deferred"
    return "deferred" if any_has(clause, "defer") else None


def _asked_back(clause: Tokens) -> Answer | None:
    if any_has(clause, "why_not") and is_understood(clause, "why_not"):
        return "assent" if not any_has(clause, "dispense", "other") else "question"
    asks = any_has(clause, "question_mark", "question", "doubt", "asking")
    return "question" if asks or first(body(clause)).has("wh", "inverted") else None


def _conditional(clause: Tokens) -> Answer | None:
    if not any_has(clause, "if"):
        return None
    if any_has(clause, "not", "no", "unless"):
        return "condition"
    trusts = any_has(clause, "trust") and is_understood(clause, "if", "trust")
    restates = any_has(clause, "scope", "leads") and is_understood(clause, "if", "limit", "rival", "leads")
    return "assent" if trusts else "neutral" if restates and not any_has(clause, "sequel") else "condition"


def _narrowed(clause: Tokens) -> Answer | None:
    """It may restate the scope ("only for this phase") or change the proposal ("only its checklist")."""
    if not any_has(clause, "but", "only", "limit"):
        return None
    if first(clause).has("copula", "pronoun") and any_has(clause, "only") and any_has(clause, "cost"):
        return "neutral"
    if is_understood(clause, "limit"):
        if any_has(clause, "proposed") and any_has(clause, "only", "just"):
            return "chosen"
        if any_has(clause, *POSITIVE):
            return None
        return "neutral" if any_has(clause, "scope", "limit", "for") else "condition"
    known = run_of(clause, "but", "limit", "use", "yes", "assent", *SILENT)
    rest = clause[len(known) :]
    narrows = any_has([*known, *rest[-2:]], "only", "just", "limit") and any_has(
        known, "for", "limit", "scope"
    )
    if narrows and len(rest) < LONGEST_SCOPE and not any_has(rest, "and", "but", "widen"):
        return "yes" if any_has(known, "yes", "use") else "assent" if any_has(known, "assent") else "neutral"
    is_a_point_in_favour = any_has(clause, "praise") and not any_has(clause, "only", "sour", "cost", "modal")
    return "unread" if is_a_point_in_favour else "condition"


def _approved(clause: Tokens) -> Answer | None:
    is_for_another = any_has(clause, "other") and (any_has(clause, "use") or is_understood(clause))
    if any_has(clause, "widen") or (is_for_another and not any_has(clause, "one", "praise")):
        return "condition"
    if any_has(clause, "sour", "wishful"):
        return "objection"
    known = run_of(clause, *POSITIVE, *SILENT, "but", "because", "rival")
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
    takes_it = first(after, skipping=("filler", "determiner", "of")).has(*THE_SKILL) or any_has(
        after[:1], "pronoun"
    )
    if not has_rest:
        is_left_out = all_have(after, "filler", "pause", "polite", "every", "you", "to", "both")
        is_compared = known[verb].has("loose") and any_has(known[:verb], "copula", "every", "other", "plain")
        return takes_it or (is_left_out and not is_compared) or any_has(after[:2], "proposed", "one")
    goes_on = any_has(after, "to", "for", "and", "with") and not first(reversed(after)).has("you", "speaker")
    return takes_it and not known[verb].has("loose") and (goes_on or any_has(after, "proposed"))


def _partly_understood(known: Tokens, rest: Tokens) -> Answer | None:
    clause = [*known, *rest]
    is_subject = first(reversed(known)).has("to", "modal", "copula", "determiner")
    if any_has(known, "interjection") and not is_subject:
        return "objection" if _does_something_to_it(rest) else "yes"
    if any_has(known, "verdict") and any_has(known, "speaker", "for") and any_has(known, *THE_SKILL, "scope"):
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
    return first(rest[1:4], skipping=("of",)).has(*THE_SKILL) and not any_has(rest, "copula", "determiner")


_RULES: tuple[Callable[[Tokens], Answer | None], ...] = (
    _aside,
    _put_off,
    _asked_back,
    _conditional,
    unopposed,
    refused,
    done_without,
    _narrowed,
    _approved,
)
