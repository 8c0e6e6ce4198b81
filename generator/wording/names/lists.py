"""Join each list of names into one token."""

from ..languages.tags import Tag
from ..text import Span, Token

JOINERS: tuple[Tag, ...] = ("and", "or")


def join_lists(tokens: Span) -> Span:
    joined: list[Token] = []
    # The place in `joined` of the last list, and in `tokens` of its last word.
    start = end = -len(tokens)
    done = 0
    for at in tokens.places("name", "skill"):
        token = tokens[at]
        joined += tokens[done:at]
        done = at + 1
        if token.has("skill") and not token.has("contents") and at == end + 1 and start >= 0:
            joined[start], end = _as_skills(joined[start], token), at
        elif token.has("name") and start >= 0 and _continues(tokens, end, at):
            joined[start:], end = [_merged(joined[start], token, Span(tokens[end:at]).has("or"))], at
        else:
            if token.has("name"):
                start, end = len(joined), at
            joined.append(token)
    return Span((*joined, *tokens[done:]))


def _as_skills(names: Token, word: Token) -> Token:
    """The word "skills" vouches for the whole list, and "skill" for its last name."""
    unsure = () if word.has("skills") else tuple(skill for skill in names.unsure if skill != names.skills[-1])
    return Token(names.text, names.tags - {"plain"} | {"marked"}, names.skills, unsure)


def _continues(tokens: Span, end: int, at: int) -> bool:
    between = Span(tokens[end + 1 : at]).without("the")
    if not between:
        return tokens[end].has("typed") and tokens[at].has("typed")
    if len(between) > 2 or not all(token.has(*JOINERS) or token.text == "," for token in between):
        return False
    # In `use A, B takes ages` and `use A and B is ruled out`, the second name begins a clause.
    opening = Span(tokens[max(0, end - 4) : end]).since("pause")
    following = Span(tokens[at + 1 : at + 4]).without("filler", "skill").first
    is_a_verb = following.has("is", "modal", "states", "past", "not", "banned", "objection")
    if between.has(*JOINERS):
        return not (is_a_verb and opening.has("use", "not", "without"))
    may_be_a_verb = following.text.isascii() and following.text.isalpha() and not following.tags
    return not ((is_a_verb or may_be_a_verb) and opening.has("use", "not", "without", "only"))


def _merged(names: Token, name: Token, is_choice: bool) -> Token:
    tags = names.tags | name.tags | frozenset[Tag](["alternatives"] if is_choice else [])
    if not (names.has("plain") and name.has("plain") and names.unsure and name.unsure):
        tags -= {"plain"}
    return Token(
        name.text,
        tags,
        tuple(dict.fromkeys(names.skills + name.skills)),
        tuple(dict.fromkeys(names.unsure + name.unsure)),
    )
