"""Wording that shuts skills out: all of them, or all but those named."""

from itertools import takewhile
from typing import Literal

from .roles import Mention, governor_at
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
        tail = run_of(clause[at + 1 :], *_AROUND_SKILLS)
        beyond = first(clause[at + 1 + len(tail) :])
        phrase = [*reversed(lead), token, *tail]
        if not _means_skills(phrase, len(lead), beyond) or not _is_negative(phrase):
            continue
        verb = next((word for word in lead if word.has("use", "avoid", "want", "not")), token)
        if is_report(verb, run_until(clause, "use", "avoid", "want", "skill"), in_question=in_question):
            continue
        if not any_has([*clause[at:], *later[:3]], "consent") and not any_has(clause[:at], "consent"):
            return "others" if any_has(phrase, "other", "apart") else "all"
    return None


def _lead_of(clause: Tokens, head: int) -> list[Token]:
    """The words before "skill" or "other", nearest first. Before "other skills", any verb will do."""
    lead = run_of(reversed(clause[:head]), *_AROUND_SKILLS)
    rest = clause[: head - len(lead)][::-1]
    verb = list(takewhile(lambda token: not token.tags or token.has("inside"), rest))
    if any_has(lead, "other") and not any_has(lead, "not", "avoid") and len(verb) <= LONGEST_UNKNOWN_VERB:
        lead += run_of(rest[len(verb) :], *_AROUND_SKILLS)
    return lead


def _means_skills(phrase: Tokens, head: int, beyond: Token) -> bool:
    """Not one skill ("that skill", "skill X"), and not other things ("any other files")."""
    before, after = first(reversed(phrase[:head])), first(phrase[head + 1 :])
    if phrase[head].has("skill"):
        is_one = before.has("pronoun") or (before.has("determiner") and not phrase[head].has("plural"))
        return not (is_one or before.has("speaker") or beyond.has("name", "skill_part", "thing"))
    if any_has(phrase, "skill", "meddle"):
        return False
    ends = beyond.has("edge", "pause", "for", "and", "except", "if")
    return ends or (not after.has("edge", "of") and any_has(phrase, "use") and not beyond.has("inspect"))


def _is_negative(phrase: Tokens) -> bool:
    negations = sum(word.has("not", "nothing") for word in phrase) + any_has(phrase, "avoid", "barred")
    return negations == 1 or (negations > 1 and all_have(phrase, "not", "other", "skill", "or", "filler"))


def closes_the_list(clause: Tokens) -> bool:
    """As in "that's it" and "just those two"."""
    clause = run_until(reversed(clause), "and")
    if any_has(clause, "only", "just") and any_has(clause, "one") and any_has(clause, "skill"):
        return not any_has(clause, "not")
    if not all_have(clause, "shut_out", "name", "except", *SILENT, *_AROUND_SKILLS):
        return False
    bans_the_rest = any_has(clause, "except") and any_has(clause, "not", "nothing")
    return any_has(clause, "shut_out") or (bans_the_rest and not any_has(clause, "name"))


def is_exclusive(mention: Mention) -> bool:
    """As in "only X", "X alone" and "nothing but X"; not "X only if it helps"."""
    at = governor_at(mention)
    if any_has(mention.before, "not") and any_has(mention.before[-3:], "only", "just"):
        return False
    if first(mention.after).has("apart") or (at is not None and mention.before[at].has("except")):
        return not any_has([*mention.after, *mention.later][:5], "also")
    if at is None:
        if any_has(mention.before, "only") or any_has(
            run_of(reversed(mention.before), "just", *SILENT), "just"
        ):
            return True
    elif any_has(mention.before[at + 1 :], "only", "just") or any_has(
        [mention.before[at], *verb_group(mention.before[:at])], "only"
    ):
        return True
    tail = run_of(mention.after, "filler", "only", "copula", "determiner", "enough", "modal", "to")
    rest = [*mention.after[len(tail) :], *mention.later]
    narrows = first(rest).has("for", "inside", "wh", "if", "when") and not first(rest[1:]).has("pronoun")
    return any_has(tail, "enough", "alone") or (any_has(tail, "only") and not narrows)
