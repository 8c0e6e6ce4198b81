"""Wording that shuts skills out: all of them, or all but those named."""

from itertools import takewhile
from typing import Literal

from .phrases import Mention, governor_at
from .syntax import BEFORE_VERB, SILENT, is_report, verb_group
from .tokens import Token, Tokens, all_have, any_has, first, run_of, run_until

Ban = Literal["others", "all"]
LONGEST_UNKNOWN_VERB = 3

_AROUND_SKILLS = (
    *BEFORE_VERB,
    *("determiner", "indefinite", "skill", "or", "nothing", "other", "barred", "one", "any", "of", "fits"),
    *("via", "pronoun", "propose", "correction", "apart"),
)


def ban_in(clause: Tokens, later: Tokens, *, in_question: bool) -> Ban | None:
    """As in "no skills", "don't load anything else", "other skills are off limits"."""
    for at, token in enumerate(clause):
        if not token.has("skill", "other"):
            continue
        lead = _lead_of(clause, at)
        tail, beyond = _tail_of(clause[at + 1 :], later, lead)
        phrase = [*reversed(lead), token, *tail]
        earlier = clause[: at - len(lead)]
        if not _means_skills(phrase, len(lead), earlier, beyond) or not _is_negative(phrase):
            continue
        verb = next((word for word in (*lead, *clause[:at]) if word.has("use", "avoid", "want")), token)
        if is_report(verb, run_until(clause, "use", "avoid", "want", "skill"), in_question=in_question):
            continue
        if not any_has([*clause[at:], *later[:3]], "consent") and not any_has(clause[:at], "consent"):
            return "others" if any_has(phrase, "other", "apart") else "all"
    return None


def _lead_of(clause: Tokens, head: int) -> list[Token]:
    """The words before "skill" or "other", nearest first. Before "other skills", any verb will do."""
    lead = run_of(reversed(clause[:head]), *_AROUND_SKILLS)
    # In "do not A, also do not B", the nearest negation is the only one that counts.
    own = run_until(lead, "also")
    if any_has(own, "not") and len(own) < len(lead):
        return own
    rest = clause[: head - len(lead)][::-1]
    # "Skip X and the other skills" has one verb for both.
    if any_has(lead, "other") and first(rest).has("and") and first(rest[1:]).has("name"):
        shared = run_of(rest[2:], *_AROUND_SKILLS)
        return (
            lead
            if any_has(lead, "not", "nothing", "use", "avoid") or not any_has(shared, "avoid")
            else lead + shared
        )
    verb = list(takewhile(lambda token: not token.tags or token.has("inside", "urging"), rest))
    if any_has(lead, "other") and not any_has(lead, "not", "avoid") and len(verb) <= LONGEST_UNKNOWN_VERB:
        lead += run_of(rest[len(verb) :], *_AROUND_SKILLS)
    return lead


def _tail_of(rest: Tokens, later: Tokens, lead: Tokens) -> tuple[list[Token], Token]:
    """The words after "skill" or "other", and the first word that is no part of them."""
    is_topic = not any_has(lead, "use", "not", "avoid", "want", "via", "nothing")
    if is_topic and first(rest).has("inside"):
        rest = rest[len(run_until(rest, "copula", "modal")) :]
    elif is_topic and all_have(rest, "comma", "skill", "of") and not any_has(later, "name"):
        rest = [*rest[:-1], *later]
    tail = run_of(rest, *_AROUND_SKILLS)
    return tail, first(rest[len(tail) :])


def _means_skills(phrase: Tokens, head: int, earlier: Tokens, beyond: Token) -> bool:
    """Not one skill ("that skill", "skill X"), and not other things ("any other files")."""
    before, after = first(reversed(phrase[:head])), first(phrase[head + 1 :])
    if phrase[head].has("skill"):
        is_one = before.has("pronoun") or (before.has("determiner") and not phrase[head].has("plural"))
        is_heading = after.has("not") and beyond.has("colon")
        return not (
            is_one or is_heading or before.has("speaker", "only") or beyond.has("name", "skill_part", "thing")
        )
    if any_has(phrase, "skill", "meddle"):
        return False
    if any_has(earlier[-1:], "and") and not any_has(phrase, "use"):
        if any_has(earlier[-2:], "name"):
            return after.has("to") or beyond.has("edge", "pause", "for", "and", "except", "if", "inside")
        # "The facts and nothing else" limits the facts.
        if not any_has(earlier, "name", "skill", "pronoun") and any_has(earlier, "determiner"):
            return False
    ends = beyond.has("edge", "pause", "for", "and", "except", "if")
    return ends or (not after.has("edge", "of") and any_has(phrase, "use") and not beyond.has("inspect"))


def _is_negative(phrase: Tokens) -> bool:
    negations = sum(word.has("not", "nothing") for word in phrase) + any_has(phrase, "avoid", "barred")
    return negations == 1 or (negations > 1 and all_have(phrase, "not", "other", "skill", "or", "filler"))


def closes_the_list(clause: Tokens) -> bool:
    """As in "that's it", "just those two" and "it is the only skill I trust"."""
    if all_have(clause, "only", "bracket"):
        return True
    clause = run_until(reversed(clause), "and")
    refers_back = any_has(clause, "pronoun", "determiner", "one") and not any_has(clause, "name", "not", "if")
    is_limited = any_has(clause, "only", "enough", "shut_out") and any_has(clause, "skill")
    if (
        any_has(clause, "not")
        and any_has(clause, "only", "shut_out", "whitelist")
        and not any_has(clause, "except")
    ):
        return False
    heads_a_list = any_has(clause, "whitelist") and any_has(
        run_until(clause, "whitelist"), "colon", "copula", "bracket"
    )
    if heads_a_list or (any_has(clause, "sole") and (refers_back or clause[-1].has("copula"))):
        return True
    if is_limited and (refers_back or any_has(clause, "shut_out")):
        return True
    if not all_have(clause, "shut_out", "name", "except", "inside", *SILENT, *_AROUND_SKILLS):
        return False
    bans_the_rest = any_has(clause, "except") and any_has(clause, "not", "nothing")
    return any_has(clause, "shut_out") or (bans_the_rest and not any_has(clause, "name"))


def is_exclusive(mention: Mention) -> bool:
    """As in "only X", "X alone" and "nothing but X"; not "X only if it helps"."""
    before, at = mention.before, governor_at(mention)
    if any_has(before, "not") and any_has(before[-3:], "only", "just"):
        return False
    if any_has(mention.after[:4], "not") and any_has(mention.after[:4], "sufficient"):
        return False
    if first(mention.after).has("apart") or (at is not None and before[at].has("except")):
        return not any_has(mention.ahead[:5], "also")
    # Chinese says "what is not X, do not use".
    if any_has(before[-1:], "unmet") and any_has(mention.after[:1], "prohibit"):
        return True
    # "Just use X" is impatience; "use just X" is a limit.
    object_words = run_of(reversed(before), "just", *SILENT) if at is None else before[at + 1 :]
    verb_words = before if at is None else [*before[at:], *verb_group(before[:at])]
    if any_has(object_words, "just") or any_has(verb_words, "only"):
        return True
    # "Let X handle it alone."
    if any_has(run_until(mention.after[:3], "and", "avoid", "for"), "alone"):
        return True
    tail = run_of(mention.after, "filler", "only", "copula", "determiner", "enough", "modal", "to")
    rest = mention.ahead[len(tail) :]
    narrows = first(rest).has("for", "inside", "wh", "if", "when") and not first(rest[1:]).has("pronoun")
    return any_has(tail, "enough", "alone") or (any_has(tail, "only") and not narrows)
