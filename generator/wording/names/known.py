"""Match what was written with the skills that a log or a project knows."""

import re
from functools import lru_cache

from ...contract.names import bare_name
from ..languages import LANGUAGES
from ..text import Signs

LIKENESS_OF_A_SLIP = 0.9
_SKILL_SIGNS = [sign for language in LANGUAGES for sign in language.skill_signs]
# `/x` and `$x` at the start of a word, and `plugin:x-y`.
_SLASHED = re.compile(r"/(?<![\w/.:<*~-]/)[A-Za-z][\w:-]*+(?![/.]\w)", re.ASCII)
_DOLLARED = re.compile(r"\$[A-Za-z]")
_PREFIXED = re.compile(r":(?<=[a-z]:)[a-z]++-[a-z]")


def has_sign(text: str, known: frozenset[str]) -> bool:
    """False only where the text surely speaks of no skill, so that it need not be parsed."""
    if _signs(known).are_in(_hyphenated(text) if known else text):
        return True
    return bool(_SLASHED.search(text) or _DOLLARED.search(text) or _PREFIXED.search(text))


def resolve(name: str, known: frozenset[str]) -> str:
    """The known skill of this name, or "". A plugin's prefix may be left out or added."""
    if name in known:
        return name
    matches = spellings(known).get(_hyphenated(bare_name(name)), ())
    if ":" in name:
        matches = tuple(skill for skill in matches if ":" not in skill or skill.endswith(f":{name}"))
    # Where two plugins have it, the name stands for both.
    return "" if not matches else matches[0] if len(matches) == 1 else bare_name(name)


def resolve_loosely(words: str, known: frozenset[str]) -> str:
    """The one known skill whose name is these words, holds two or more of them, or differs by a slip."""
    from difflib import get_close_matches

    name = _hyphenated(words)
    if skill := resolve(name, known):
        return skill
    wider = [spelling for spelling in spellings(known) if "-" in name and f"-{name}-" in f"-{spelling}-"]
    if not wider and " " not in words:
        wider = get_close_matches(name, spellings(known), cutoff=LIKENESS_OF_A_SLIP)
    return resolve(wider[0], known) if len(wider) == 1 else ""


def _hyphenated(text: str) -> str:
    return text.replace(" ", "-").replace("_", "-")


@lru_cache(maxsize=64)
def _signs(known: frozenset[str]) -> Signs:
    return Signs((*_SKILL_SIGNS, *spellings(known)))


@lru_cache(maxsize=64)
def spellings(known: frozenset[str]) -> dict[str, tuple[str, ...]]:
    """The known skills by their bare names, with hyphens between the words."""
    found: dict[str, tuple[str, ...]] = {}
    for skill in sorted(known):
        spelling = _hyphenated(bare_name(skill))
        found[spelling] = (*found.get(spelling, ()), skill)
    return found
