"""Finds lists of names ("A, B and C", "neither A nor B"), and the words that call them skills."""

from .tokens import EDGE, Token, Tokens, all_have, any_has, first, run_of, run_until

_PREDICATES = ("copula", "modal", "not", "fits", "barred", "past", "acts", "yes", "no", "assent")
_AFTER_A_MEMBER = ("and", "or", "skill", "pause", "edge", "for", "to", "only", "order")
_ORDERS = ("use", "avoid", "barred", "want", "fits")
_IN_A_HEADING = (
    *(*_ORDERS, "skill", "stock", "not", "to", "for", "of", "determiner", "every", "one", "only", "filler"),
    *("polite", "modal", "copula", "you", "speaker", "undertaking", "order", "and"),
)


def name_lists(tokens: Tokens) -> list[list[int]]:
    """Where the members of each list of names stand."""
    lists: list[list[int]] = []
    for at, token in enumerate(tokens):
        if "name" in token.tags and not (lists and at <= lists[-1][-1]):
            lists.append(_members(tokens, at))
    return lists


def token_at(tokens: Tokens, at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else EDGE


def _members(tokens: Tokens, start: int) -> list[int]:
    members = [start]
    while any_has(tokens[members[-1] + 1 : members[-1] + 7], "name"):
        at = members[-1] + 1
        gap = run_of(tokens[at : at + 5], "skill", "comma", "and", "or", "determiner")
        following = at + len(gap)
        if not token_at(tokens, following).has("name"):
            return members
        if (gap and not any_has(gap, "comma", "and", "or")) or (
            any_has(gap[-1:], "comma") and any_has(gap, "and")
        ):
            return members
        if any_has(gap[-1:], "comma") and _starts_a_clause(tokens, following, opens_sentence=start == 0):
            return members
        members.append(following)
    return members


def _starts_a_clause(tokens: Tokens, name: int, *, opens_sentence: bool) -> bool:
    """As B does in "skip A, B is enough"."""
    follower = first(tokens[name + 1 : name + 5], skipping=("skill", "filler", "determiner"))
    is_plain_word = not tokens[name].has("distinct") and (
        not token_at(tokens, name + 1).has(*_AFTER_A_MEMBER)
    )
    return is_plain_word or (follower.has(*_PREDICATES) and not opens_sentence)


def skill_word(tokens: Tokens, at: int) -> Tokens:
    """The "skill" or "these two skills" that follows a name."""
    words = run_of(tokens[at : at + 3], "determiner", "skill")
    return words if any_has(words[-1:], "skill") and not any_has(words, "any") else []


def heading_in(lead: Tokens) -> Tokens:
    """The closing words, if they head a list of skills: "skills for this job:", "apply all of these:"."""
    if not any_has(lead[-1:], "colon"):
        return ()
    words = run_until(reversed(lead[:-1]), "pause")
    # "My skills:" is a line of a CV.
    is_a_label = any_has(words, "skill") and not words[-1].has("determiner")
    return words if all_have(words, *_IN_A_HEADING) and (is_a_label or any_has(words, *_ORDERS)) else ()
