"""Joins coordinated names ("the A, B and C skills") into one token, and drops their namesakes."""

from .lexicon import Topic
from .spotting import mistyped, tokenise_with_names
from .tokens import EDGE, Token, Tokens, any_has, first, run_of, skills_in

_PREDICATES = ("copula", "modal", "not", "fits", "barred", "past", "acts")
_INTRODUCERS = ("skill", "naming", "colon")


def grouped_tokens(sentence: str, skills: frozenset[str], topic: Topic = "requests") -> list[Token]:
    """The sentence's tokens, where each `name` token is a whole list, tagged `either` for alternatives."""
    tokens = tokenise_with_names(sentence, skills, topic)
    grouped: list[Token] = []
    at = 0
    while at < len(tokens):
        if not tokens[at].has("name"):
            grouped.append(tokens[at])
            at += 1
            continue
        members = _members(tokens, at)
        end = members[-1] + 1
        closed = _at(tokens, end).has("skill") or (
            _at(tokens, end).has("determiner") and _at(tokens, end + 1).has("skill")
        )
        introduced = any_has(run_of(reversed(tokens[:at]), *_INTRODUCERS), "skill")
        grouped.append(_group(tokens, members, skills, closed=closed, introduced=introduced))
        at = end + (len(run_of(tokens[end : end + 2], "determiner", "skill")) if closed else 0)
    return grouped


def _at(tokens: Tokens, at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else EDGE


def _members(tokens: Tokens, start: int) -> list[int]:
    members = [start]
    while True:
        at = members[-1] + 1
        gap = run_of(tokens[at : at + 5], "skill", "comma", "and", "or", "determiner")
        following = at + len(gap)
        if not _at(tokens, following).has("name"):
            return members
        if gap and not any_has(gap, "comma", "and", "or"):
            return members
        if any_has(gap, "comma") and _starts_a_clause(tokens, following, opens_sentence=start == 0):
            return members
        members.append(following)


def _starts_a_clause(tokens: Tokens, name: int, *, opens_sentence: bool) -> bool:
    """As B does in "skip A, B is enough"."""
    follower = first(tokens[name + 1 : name + 5], skipping=("skill", "filler", "determiner"))
    return follower.has(*_PREDICATES) and not opens_sentence


def _group(
    tokens: Tokens, members: list[int], skills: frozenset[str], *, closed: bool, introduced: bool
) -> Token:
    names = []
    for at in members:
        name, before, after = tokens[at], _at(tokens, at - 1), _at(tokens, at + 1)
        marked = closed or introduced or name.has("marked") or after.has("skill")
        if name.has("unlisted"):
            name = _unlisted(name, skills, marked=marked and not before.has("indefinite"))
        elif not marked and _is_namesake(name, before, after):
            continue
        names.append(Token(name.text, name.tags | {"marked"}, name.skills) if marked else name)
    names = [name for name in names if not name.has("unlisted")]
    if not names:
        return Token(tokens[members[0]].text)
    tags = frozenset.union(*[name.tags for name in names])
    if any_has(tokens[members[0] : members[-1]], "or"):
        tags |= {"either"}
    return Token(names[0].text, tags, skills_in(names))


def _unlisted(name: Token, skills: frozenset[str], *, marked: bool) -> Token:
    tags = frozenset(["name", "distinct"])
    if known := mistyped(name.text, skills):
        return Token(known, tags, (known,))
    return Token(name.text, tags, name.skills) if marked else name


def _is_namesake(name: Token, before: Token, after: Token) -> bool:
    """A file type, product or branch of the same spelling: "a pdf", "the code-review branch"."""
    if after.has("thing") and not name.has("called"):
        return True
    if name.has("distinct"):
        return before.has("label", "naming", "indefinite")
    is_noun = before.has("determiner", "indefinite") and not after.has("one")
    return is_noun or before.has("label", "naming") or after.text[:1].isdigit()
