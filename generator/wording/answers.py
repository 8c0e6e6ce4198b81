"""What one clause of a reply says to a proposal."""

from collections.abc import Callable
from itertools import pairwise

from .answer_terms import (
    NEGATIVE,
    POSITIVE,
    SILENT,
    THE_SKILL,
    Answer,
    body,
    is_foreign,
    is_one_character,
    is_strange,
    is_understood,
    strange_words,
)
from .refusals import done_without, refused
from .tokens import Tokens, all_have, any_has, first, run_of, run_until, tags_in

# The most tokens in "only for the orders endpoint" after its preposition.
LONGEST_SCOPE = 8
# With more unknown words than this around it, an "OK" is part of some other statement.
MOST_WORDS_BESIDE_A_YES = 2


def answer_of(clause: Tokens) -> Answer:
    tags = tags_in(clause)
    for rule, triggers in _RULES:
        if not tags.isdisjoint(triggers) and (answer := rule(clause)):
            return answer
    return _approved(clause) or ("neutral" if all_have(clause, *SILENT, "but") else "unread")


def _aside(clause: Tokens) -> Answer | None:
    """It leaves the answer as it is: "and don't forget the timeouts", "although it costs more"."""
    if first(clause).has("regret", "regardless") and not any_has(clause, *NEGATIVE, "rival"):
        return "neutral"
    if first(clause).has("concession"):
        return "neutral" if any_has(clause[-1:], "comma") else "objection"
    if first(clause).has("thanks") and first(clause).has("reminder") and not any_has(clause, *NEGATIVE):
        return "neutral"
    if first(clause).has("otherwise") and len(clause) > 2:
        return "objection" if any_has(clause, "no", "dispense") else "unread"
    words = body(clause)
    if first(words).has("reminder") and not any_has(words, "no", "dispense", "only", "yes", "but"):
        if any_has(clause[:1], "if"):
            return None
        may_refuse = any_has(words, "not") and any_has(words, "use", *THE_SKILL)
        return None if may_refuse or any_has(words, "proposed") or _is_chosen(words[1:]) else "neutral"
    return None


def _put_off(clause: Tokens) -> Answer | None:
    if any_has(clause, "mumble") and any_has(clause, "ellipsis") and is_understood(clause):
        return "neutral"
    if any_has(clause, "hedge") and any_has(clause, *NEGATIVE, *POSITIVE):
        return "deferred"
    if any_has(clause, "defer") or (any_has(clause, "neither", "or") and _has_both_answers(clause)):
        return "deferred"
    if any_has(clause, "later") and not any_has(clause, *NEGATIVE, "dispense", "if"):
        if any_has(clause, "use") and any_has(clause, "postponed"):
            return "deferred"
        if is_foreign(clause) and any_has(clause, "also"):
            return "unread"
        return "digression" if is_foreign(clause) and strange_words(clause, "later") > 1 else "deferred"
    return None


def _has_both_answers(clause: Tokens) -> bool:
    return any_has(clause, "no") and any_has(clause, "yes", "neither") and not any_has(clause, "proposed")


def _asked_back(clause: Tokens) -> Answer | None:
    if any_has(clause, "why_not") and is_understood(clause, "why_not"):
        return "question" if any_has(clause, "dispense", "other", "rival", *NEGATIVE) else "yes"
    if _is_either_or(clause):
        return "question"
    if not any_has(clause, "question_mark", "question", "doubt", "asking"):
        ending = first(reversed(clause), skipping=("pause", "filler"))
        asks = first(body(clause)).has("wh", "inverted") or (ending.has("wh") and not any_has(clause, "not"))
        return "question" if asks else None
    is_an_order = any_has(clause[:3], "polite") and not any_has(clause, "doubt", "asking", "beforehand")
    if is_an_order and any_has(clause, "not") and is_understood(clause):
        return "no"
    return "digression" if is_an_order and any_has(clause, "also") and is_foreign(clause) else "question"


def _is_either_or(clause: Tokens) -> bool:
    """Both sides are named: "add it or not". Chinese also says a word, "not", and the word again."""
    if any("or" in word.tags and after.has("elliptical", "answer_word") for word, after in pairwise(clause)):
        return sum(token.has(*NEGATIVE) for token in clause) == 1 and not any_has(clause, "correction")
    for at in range(1, len(clause) - 1):
        if clause[at].has("not") and is_one_character(clause[at]) and clause[at - 1] == clause[at + 1]:
            return not any_has(clause[:at], "not")
    return False


def _conditional(clause: Tokens) -> Answer | None:
    if any_has(clause, "not", "no", "unless", "sequel"):
        return "condition"
    if any_has(clause, "trust") and is_understood(clause, "if", "trust") and not any_has(clause, "rival"):
        return "assent"
    restates = any_has(clause, "scope", "leads") and is_understood(clause, "if", "limit", "leads")
    # In "if my lead agrees", the lead is a person and the yes is still to come.
    awaits_a_yes = any_has(run_until(reversed(clause), "if", "leads"), *POSITIVE) and any_has(clause, "leads")
    return (
        "neutral" if restates and not (awaits_a_yes or any_has(clause, "other", "dispense")) else "condition"
    )


def _narrowed(clause: Tokens) -> Answer | None:
    """It may restate the scope ("only for this phase") or change the proposal ("only its checklist")."""
    if any_has(clause, "widen"):
        return "condition"
    if first(clause).has("copula", "pronoun") and any_has(clause, "only") and any_has(clause, "cost"):
        return "neutral"
    if is_understood(clause, "limit"):
        if any_has(clause, "proposed", "that_one") and any_has(clause, "only", "just"):
            return "chosen"
        if any_has(clause, *POSITIVE):
            return None
        is_idle = any_has(clause, "scope", "limit", "for") or all_have(clause, "filler", "pause")
        return "neutral" if is_idle else "condition"
    known = run_of(clause, "but", "limit", "use", "yes", "assent", *SILENT)
    rest = clause[len(known) :]
    narrows = any_has([*known, *rest[-2:]], "only", "just", "limit")
    is_a_scope = any_has(known, "for", "limit", "scope") and len(rest) < LONGEST_SCOPE
    if narrows and is_a_scope and not any_has(rest, "and", "but"):
        return "yes" if any_has(known, "yes", "use") else "assent" if any_has(known, "assent") else "neutral"
    if any_has(clause, "only", "limit", "sour", "cost", "modal", "beforehand"):
        return "objection"
    is_moved = any_has(clause, "for", "to", "inside")
    return None if any_has(clause, "praise", "yes") or (_is_chosen(clause) and not is_moved) else "objection"


def _approved(clause: Tokens) -> Answer | None:
    is_for_another = any_has(clause, "other") and (any_has(clause, "use") or is_understood(clause))
    if is_for_another and not any_has(clause, "one", "praise", "topic"):
        return "condition"
    is_a_receipt = any_has(clause, "heard") and not any_has(clause, *POSITIVE, "cost")
    if is_a_receipt or any_has(clause, "sour", "wishful") or _is_an_old_yes(clause):
        return "objection"
    if _is_chosen(clause):
        return "chosen"
    if not is_understood(clause):
        return _partly_understood(clause)
    if any_has(clause, "yes"):
        # "Go ahead with the review" may mean with the skill or without it.
        return "assent" if any_has(clause, "proceed") and any_has(clause, "scope") else "yes"
    if any_has(clause, "assent", "proceed"):
        return "assent"
    if any_has(clause, "praise"):
        return "assent" if any_has(clause, "copula", "modal", "apt", *THE_SKILL) else "praise"
    return "chosen" if any_has(clause, "proposed") and any_has(clause, "just", "polite") else None


def _is_an_old_yes(clause: Tokens) -> bool:
    return any_has(clause, "formerly") and any_has(clause, "yes", "okay", "use")


def _is_chosen(clause: Tokens) -> bool:
    known = run_of(clause, *POSITIVE, *SILENT, "but", "because", "rival")
    rest = clause[len(known) :]
    if any(_chooses(known, at, has_rest=bool(rest)) for at in range(len(known))):
        return True
    # Whatever the verb, "chuck it in" adds it.
    is_phrasal = len(rest) > 2 and is_strange(rest[0]) and rest[1].has(*THE_SKILL) and rest[2].has("inward")
    return is_phrasal and all_have(rest[3:], "pause", "filler", "then")


def _chooses(known: Tokens, verb: int, *, has_rest: bool) -> bool:
    """A verb of use whose object is the skill, "it", or left out, with at most a purpose after it."""
    if not known[verb].has("use", "want"):
        return False
    after = known[verb + 1 :]
    target = first(after, skipping=("filler", "determiner", "of", "topic"))
    takes_it = target.has(*THE_SKILL) or any_has(after[:1], "pronoun")
    if not has_rest:
        is_left_out = all_have(after, "filler", "pause", "polite", "every", "you", "to", "both", "topic")
        is_compared = known[verb].has("loose") and any_has(known[:verb], "copula", "every", "other", "plain")
        return takes_it or (is_left_out and not is_compared) or any_has(after[:2], "proposed", "one")
    goes_on = any_has(after, "to", "for", "and", "with") and not first(reversed(after)).has("you", "speaker")
    return takes_it and not known[verb].has("loose") and (goes_on or any_has(after, "proposed"))


def _partly_understood(clause: Tokens) -> Answer:
    """A yes at either end of a clause stands, whatever words are beside it: "god yes"."""
    opening = run_of(clause, *POSITIVE, *SILENT, "but", "because", "rival")
    rest = clause[len(opening) :]
    if _does_something_to_it(rest):
        return "objection"
    is_subject = first(reversed(opening)).has("to", "modal", "copula", "determiner", "interjection")
    is_short = strange_words(clause) <= MOST_WORDS_BESIDE_A_YES
    ending = first(reversed(rest), skipping=("pause", "filler", "polite", "pronoun"))
    is_in_a_word = is_one_character(rest[0])
    ends = [token for token in (*opening, ending) if not (is_in_a_word and is_one_character(token))]
    if _turns_away(rest, opening):
        return "digression"
    if any_has(rest, "and") and ending.has("yes", "okay") and not any_has(clause, "speaker", "transitive"):
        return "condition"
    governs = any_has(opening[-1:], "transitive", "copula") and sum(t.has("yes") for t in clause) == 1
    if governs and not ending.has("yes", "okay"):
        return "unread"
    if any_has(opening, "interjection") and (not is_subject or any_has(opening[-1:], "interjection")):
        return "yes"
    if (
        any_has(opening, "verdict")
        and any_has(opening, "speaker", "for")
        and any_has(opening, *THE_SKILL, "scope")
    ):
        return "yes"
    if any_has(opening, "yes", "assent") and any_has(opening[1:], "proceed", "for", "and", "with"):
        return "assent"
    is_a_yes = any(token.has("yes") and not token.has("transitive") for token in ends)
    if is_short and (is_a_yes or (ending in ends and ending.has("verdict"))):
        return "yes"
    has_a_subject = first(body(clause)).has("determiner", "topic") and not any_has(clause, *THE_SKILL)
    if is_short and not has_a_subject and any_has(ends, "okay", "apt"):
        return "assent"
    if ending in ends and ending.has("use") and is_in_a_word and sum(map(is_strange, clause)) == 1:
        return "yes"
    is_in_favour = any_has(clause, "praise") or (any_has(opening, "speaker") and any_has(opening, "want"))
    if is_in_favour and any_has(clause, *THE_SKILL, "topic") and not any_has(clause, "cost"):
        return "neutral"
    return "objection" if any_has(clause, "skill") and not is_in_favour else "unread"


def _does_something_to_it(rest: Tokens) -> bool:
    """An unknown verb with the skill for its object, as in "yes, bin it"."""
    return first(rest[1:4], skipping=("of",)).has(*THE_SKILL) and not any_has(
        rest[:3], "copula", "determiner"
    )


def _turns_away(rest: Tokens, opening: Tokens) -> bool:
    """The user changes the subject, or tells of their own next step: "I'll ask around"."""
    is_own_step = any_has(opening, "speaker") and any_has(opening, "future") and not any_has(opening, "yes")
    return is_own_step or any_has([*opening, *rest], "shift", "beforehand")


# In order, each with the tags without which it has nothing to say.
_RULES: tuple[tuple[Callable[[Tokens], Answer | None], tuple[str, ...]], ...] = (
    (_aside, ("concession", "otherwise", "reminder")),
    (_put_off, ("mumble", "hedge", "defer", "neither", "or", "later")),
    (_asked_back, ("why_not", "not", "question_mark", "question", "doubt", "asking", "wh", "inverted")),
    (_conditional, ("if",)),
    (refused, NEGATIVE),
    (done_without, ("rival", "deed", "enough", "dispense", "labour")),
    (_narrowed, ("widen", "but", "only", "limit")),
)
