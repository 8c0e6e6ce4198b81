"""Joins coordinated names ("the A, B and C skills") into one token, and drops their namesakes."""

from functools import lru_cache

from .lexicon import Topic
from .spelling import is_everyday
from .spotting import mistyped, tokenise_with_names
from .tokens import EDGE, Token, Tokens, any_has, first, run_of, skills_in, tag_units, tags_in

_PREDICATES = ("copula", "modal", "not", "fits", "barred", "past", "acts", "yes", "no", "assent")
_INTRODUCERS = ("skill", "naming", "colon")


def grouped_tokens(sentence: str, skills: frozenset[str], topic: Topic = "requests") -> list[Token]:
    """The sentence's tokens, where each `name` token is a whole list, tagged `either` for alternatives."""
    tokens = _without_namesakes(tokenise_with_names(sentence, skills, topic), skills, topic)
    grouped: list[Token] = []
    done = 0
    for members in _lists(tokens):
        start, end = members[0], members[-1] + 1
        names = [tokens[member] for member in members]
        tags = tags_in(names)
        if any(token.has("or") and not token.has("not") for token in tokens[start + 1 : end]):
            tags |= {"either"}
        grouped += [*tokens[done:start], Token(names[0].text, tags, skills_in(names))]
        done = end + len(_skill_word(tokens, end))
    return grouped + tokens[done:]


def _lists(tokens: Tokens) -> list[list[int]]:
    """Where the members of each list of names stand."""
    lists: list[list[int]] = []
    for at, token in enumerate(tokens):
        if "name" in token.tags and not (lists and at <= lists[-1][-1]):
            lists.append(_members(tokens, at))
    return lists


def _at(tokens: Tokens, at: int) -> Token:
    return tokens[at] if 0 <= at < len(tokens) else EDGE


def _members(tokens: Tokens, start: int) -> list[int]:
    members = [start]
    while any_has(tokens[members[-1] + 1 : members[-1] + 7], "name"):
        at = members[-1] + 1
        gap = run_of(tokens[at : at + 5], "skill", "comma", "and", "or", "determiner")
        following = at + len(gap)
        if not _at(tokens, following).has("name"):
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
        not _at(tokens, name + 1).has("comma", "and", "or", "skill", "pause", "edge", "for", "to", "only")
    )
    return is_plain_word or (follower.has(*_PREDICATES) and not opens_sentence)


def _skill_word(tokens: Tokens, at: int) -> Tokens:
    """The "skill" or "these two skills" that follows a name."""
    words = run_of(tokens[at : at + 3], "determiner", "skill")
    return words if any_has(words[-1:], "skill") else []


def _without_namesakes(tokens: list[Token], skills: frozenset[str], topic: Topic) -> list[Token]:
    """Mark the names that their list calls skills, and turn namesakes back into plain words."""
    settled = list(tokens)
    for members in _lists(tokens):
        start = members[0]
        introduced = any_has(run_of(reversed(tokens[:start]), *_INTRODUCERS), "skill")
        shared = introduced or bool(_skill_word(tokens, members[-1] + 1))
        mixed = any_has([tokens[at] for at in members], "distinct")
        for at in members:
            name, before, after = tokens[at], _at(tokens, at - 1), _at(tokens, at + 1)
            word = _as_word(name.text, topic)
            marked = shared or name.has("marked") or bool(_skill_word(tokens, at + 1))
            if name.has("unlisted"):
                is_adjective = word.tags or before.has("indefinite") or (after.has("plural") and at == start)
                name = _unlisted(name, skills, marked=marked and not is_adjective) or word
            elif marked:
                name = _tagged(name, "marked")
            elif word.has("chore") and not name.has("distinct"):
                is_object = before.has("use", "and", "comma", "or") or (mixed and before.has("via", "paired"))
                is_verb = (mixed and at > start) or not is_object
                name = word if is_verb else _tagged(name, "chore")
            elif name.has("word"):
                # "Copywriter" is no everyday word, so "use the copywriter" means the skill.
                is_rare = not word.tags and not is_everyday(word.text)
                verb = _at(tokens, at - 2) if before.has("determiner") else EDGE
                is_used = is_rare and verb.has("use", "not", "avoid") and not verb.has("loose")
                if not _is_namesake(name, EDGE if is_used else before, after):
                    settled[at] = _tagged(name, "distinct") if is_rare or mixed else name
                    continue
            settled[at] = (
                word if name.has("name") and not marked and _is_namesake(name, before, after) else name
            )
    return settled


def _tagged(name: Token, tag: str) -> Token:
    return Token(name.text, name.tags | {tag}, name.skills)


def _unlisted(name: Token, skills: frozenset[str], *, marked: bool) -> Token | None:
    tags = frozenset(["name", "distinct"])
    if known := mistyped(name.text, skills):
        return Token(known, tags, (known,))
    if marked:
        return Token(name.text, tags | {"marked"}, name.skills)
    # With no listing to hold it against, "use api-designer" may or may not name a skill.
    return None if skills else Token(name.text, tags | {"guess"}, name.skills)


@lru_cache(maxsize=1024)
def _as_word(name: str, topic: Topic) -> Token:
    return first(tag_units(name.split(), topic))


def _is_namesake(name: Token, before: Token, after: Token) -> bool:
    """A file type, product or branch of the same spelling: "a pdf", "the code-review branch"."""
    if name.has("called"):
        return before.has("label") or (
            name.has("slash") and before.has("determiner", "indefinite", "to") and after.has("thing")
        )
    if after.has("thing") or before.has("label", "naming"):
        return True
    if name.has("distinct"):
        return False
    is_noun = before.has("determiner", "indefinite") and not before.has("paired") and not after.has("one")
    is_verb = after.has("determiner", "indefinite", "pronoun") and not before.has("use", "via")
    return is_noun or is_verb or after.text[:1].isdigit()
