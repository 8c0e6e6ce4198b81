"""Tells a skill's name from the word, product or branch that is spelt the same."""

from functools import cache, lru_cache
from itertools import pairwise

from .lexicon import Topic, language_modules
from .lists import heading_in, name_lists, skill_word, token_at
from .products import FORMATS, PRODUCTS
from .spotting import mistyped
from .tokens import EDGE, Token, Tokens, any_has, first, run_of, tag_units

_INTRODUCERS = ("skill", "naming", "colon")


def without_namesakes(tokens: Tokens, skills: frozenset[str], topic: Topic) -> list[Token]:
    """Mark the names that their list calls skills, and turn namesakes back into plain words."""
    settled = list(tokens)
    for members in name_lists(tokens):
        is_shared = _is_introduced(tokens[: members[0]]) or bool(skill_word(tokens, members[-1] + 1))
        sure = [at for at in members if tokens[at].has("distinct") or _is_rare(tokens[at], topic)]
        for at in members:
            name, before, after = tokens[at], token_at(tokens, at - 1), token_at(tokens, at + 1)
            word = as_word(name.text, topic)
            is_marked = is_shared or name.has("marked") or bool(skill_word(tokens, at + 1))
            if name.has("unlisted"):
                is_adjective = (
                    word.tags or before.has("indefinite") or (after.has("plural") and at == members[0])
                )
                kept = _unlisted(name, skills, marked=is_marked and not is_adjective)
            elif is_marked:
                kept = name.tagged("marked")
            elif word.has("chore") and not name.has("distinct"):
                kept = _verb(tokens, at, members, sure)
            elif name.has("word"):
                kept = _noun(tokens, at, sure)
            else:
                kept = name
            is_settled = is_marked or name.has("word")
            settled[at] = kept if kept and (is_settled or not _is_namesake(kept, before, after)) else word
    return settled


def is_product(name: str) -> bool:
    return name in _words(PRODUCTS) or name in _words(FORMATS)


@cache
def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@lru_cache(maxsize=1024)
def as_word(name: str, topic: Topic) -> Token:
    return first(tag_units(name.split(), topic))


def _is_rare(name: Token, topic: Topic) -> bool:
    """One word that is no everyday one: "copywriter"."""
    if not name.has("word") or (word := as_word(name.text, topic)).tags or is_product(word.text):
        return False
    return not any(word.text in _words(script.EVERYDAY) for script in language_modules("script"))


def _is_introduced(lead: Tokens) -> bool:
    """As in "the skills A and B" and "skills to use: A, B"."""
    is_headed = any_has(heading_in(lead), "skill")
    is_excepted = any_has(lead[-1:], "except") and any_has(lead[-2:], "skill")
    return is_headed or is_excepted or any_has(run_of(reversed(lead), *_INTRODUCERS), "skill")


def _unlisted(name: Token, skills: frozenset[str], *, marked: bool) -> Token | None:
    tags = frozenset(["name", "distinct"])
    if known := mistyped(name.text, skills):
        return Token(known, tags, (known,))
    if marked:
        return Token(name.text, tags | {"marked"}, name.skills)
    # With no listing to hold it against, "use api-designer" may or may not name a skill.
    return None if skills else Token(name.text, tags | {"guess"}, name.skills)


def _verb(tokens: Tokens, at: int, members: list[int], sure: list[int]) -> Token | None:
    """A name such as `commit`. In "use X and commit" it is the next order, and in "X or commit" a name."""
    name, before, after = tokens[at], token_at(tokens, at - 1), token_at(tokens, at + 1)
    if _is_namesake(name, before, after):
        return None
    if sure:
        is_counted = len(sure) > 1 or token_at(tokens, members[0] - 1).has("paired", "colon", "only", "every")
        # "Translate to fix it" has a purpose, and "translate to French" has none.
        beyond = token_at(tokens, at + 2)
        has_a_purpose = (after.has("to") and beyond.has("chore", "inspect")) or (
            after.has("for") and beyond.has("determiner")
        )
        is_joined = at > members[0] and (
            before.has("or", "joins_nouns") or after.has("copula", "modal", "both")
        )
        leads = at == members[0] and (before.has("use", "via", "avoid", "not", "want") or after.has("or"))
        if is_counted or has_a_purpose or is_joined or leads or members[0] < at < sure[-1]:
            return name.tagged("distinct")
    is_object = before.has("use", "and", "comma", "or") and not (sure and at > members[0])
    return name.tagged("chore") if is_object else None


def _noun(tokens: Tokens, at: int, sure: list[int]) -> Token | None:
    """A name of one word, which is sure if it is rare or is listed with one that is sure."""
    name, before, after = tokens[at], token_at(tokens, at - 1), token_at(tokens, at + 1)
    verb = token_at(tokens, at - 2) if before.has("determiner") else EDGE
    # "Use the copywriter" means the skill, and "our copywriter left" does not.
    is_used = at in sure and verb.has("use", "not", "avoid") and not verb.has("loose")
    # Nor does "the column should use the median".
    is_used = is_used and not (
        token_at(tokens, at - 3).has("modal") and token_at(tokens, at - 4).has("thing")
    )
    if _is_namesake(name, EDGE if is_used else before, after):
        return None
    if sure:
        return name.tagged("distinct")
    # "Output: pdf".
    is_a_value = before.has("colon") and not heading_in(tokens[:at])
    return None if name.text in _words(FORMATS) and (is_a_value or _has_a_rival_format(tokens)) else name


def _has_a_rival_format(tokens: Tokens) -> bool:
    """As in "use pdf, not csv", where csv is no skill."""
    return any(
        rival.text in _words(FORMATS) and not rival.has("name") and link.has("not", "avoid", "or")
        for link, rival in pairwise(tokens)
    )


def _is_namesake(name: Token, before: Token, after: Token) -> bool:
    """A file type, product or branch of the same spelling: "a pdf", "the code-review branch"."""
    if name.has("called"):
        return before.has("label") or (
            name.has("slash") and before.has("determiner", "indefinite", "every", "to") and after.has("thing")
        )
    if (after.has("thing") and not (before.has("causative") and after.has("also_a_verb"))) or before.has(
        "label", "naming"
    ):
        return True
    if name.has("distinct"):
        return False
    is_noun = before.has("determiner", "indefinite") and not before.has("paired") and not after.has("one")
    has_an_object = after.has("determiner", "indefinite", "pronoun") and not (
        after.has("both") and before.has("and")
    )
    is_verb = has_an_object and not before.has("use", "via")
    return is_noun or is_verb or after.text[:1].isdigit()
