"""Finds which of the proposed skills each part of a reply is about."""

from collections.abc import Sequence

from ..contract.names import among, bare_name
from .answer_terms import is_strange
from .lists import token_at
from .tokens import EDGE, Token, Tokens, all_have, any_has, first, skills_in, tokenise

# "Tests" and "testing" are the matter of test-writer.
STEM = 4
_PLACES = {
    "first": slice(0, 1),
    "second": slice(1, 2),
    "third": slice(2, 3),
    "last": slice(-1, None),
    "first_two": slice(0, 2),
    "last_two": slice(-2, None),
}
_NUMBERS = {"1": "first", "2": "second", "3": "third"}
_BEFORE_A_PLACE = (
    "edge",
    "pause",
    "determiner",
    "and",
    "or",
    "only",
    "just",
    "to",
    "not",
    "no",
    "yes",
    "except",
)
_DECIDING = ("yes", "assent", "use", "want", "no", "not")


def point_at(tokens: Tokens, proposed: Sequence[str]) -> list[Token]:
    """Tag a proposed skill `proposed`, a word of its name `topic`, and any other skill `rival`."""
    stems = {skill: {word[:STEM] for word in bare_name(skill).split("-")} for skill in proposed}
    pointed: list[Token] = []
    for at, token in enumerate(tokens):
        before, after = tokens[at - 1] if at else EDGE, token_at(tokens, at + 1)
        chosen = [skill for skill in proposed if among(skill, token.skills)] if token.skills else []
        if len(proposed) > 1 and (before.has(*_BEFORE_A_PLACE) or not token.text.isascii()):
            chosen += _at_place(token, after, proposed)
        if chosen:
            token = Token(token.text, frozenset(["proposed"]), tuple(chosen))
        elif token.has("marked", "distinct") and not token.has("guess"):
            token = Token(token.text, frozenset(["rival"]))
        elif token.has("name"):
            token = first(tokenise(token.text, "replies"))
        elif is_strange(token) and (akin := [s for s in proposed if token.text[:STEM] in stems[s]]):
            tag = "proposed" if after.has("one", "skill") and len(akin) == 1 else "topic"
            token = Token(token.text, frozenset([tag]), tuple(akin) if len(akin) == 1 else ())
        elif token.has("pronoun") and token.has("determiner") and (is_strange(after) or after.has("scope")):
            token = Token(token.text, token.tags - {"pronoun"})
        pointed.append(token)
    return pointed


def _at_place(token: Token, after: Token, proposed: Sequence[str]) -> list[str]:
    if is_strange(after) or after.has("scope", "cost"):
        return []
    places = [_NUMBERS[token.text]] if token.text in _NUMBERS else token.tags & _PLACES.keys()
    return [skill for place in places for skill in proposed[_PLACES[place]]]


def one_decision_each(clause: Tokens) -> list[Tokens]:
    """Cut "yes to A and no to B", "A yes B no" and "all except B" in two."""
    parts = [[clause[0]]]
    for at, token in enumerate(clause[1:], 1):
        part = parts[-1]
        corrects = token.has("correction") and any_has(part, "yes", "assent", "no", "not")
        if token.has("except") or corrects or _opens_another(part, clause[at:]):
            parts.append([])
        parts[-1].append(token)
    return list(parts)


def _opens_another(part: Tokens, rest: Tokens) -> bool:
    named = skills_in(part)
    if not named:
        # A run-on: "go ahead I never trust that code", "yes B: no", "go ahead without B".
        is_whole = any_has(part[-1:], "yes", "okay", "firm") and all_have(part[:-1], "yes", "okay", "filler")
        if not is_whole or part[-1].has("transitive"):
            return False
        is_label = rest[0].has("proposed") and all_have(rest[1:], "colon") and len(rest) == 2
        return (
            is_label
            or rest[0].has("speaker", "reminder")
            or (rest[0].has("lacking") and any_has(rest, "proposed"))
        )
    if part[0].has("except"):
        return not rest[0].has("proposed", "topic", "and", "or", "determiner", "one", "skill", "pause")
    if not any(token.has("rival", "other") or not set(token.skills) <= set(named) for token in rest):
        return False
    if not any_has(part, *_DECIDING):
        return rest[0].has("not") and any_has(rest[1:3], "proposed")
    name_comes_first = first(token for token in part if token.has("proposed", "topic", *_DECIDING)).skills
    if rest[0].has("and"):
        return bool(name_comes_first) or any_has(rest, *_DECIDING)
    if rest[0].skills:
        return bool(name_comes_first) or all_have(part[-1:], "yes", "no")
    return rest[0].has(*_DECIDING) and not name_comes_first
