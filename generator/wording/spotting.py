"""Finds the words that could be a skill's name, and says how sure their form makes that.

A name's token is tagged `name`, and also `marked` where its form says "skill" (`skill:x`, `$x`, `/x`),
`distinct` where it is no everyday word (`api-designer`), `called` where it has a host's sigil, `file`
where it is the path of a SKILL.md, and `unlisted` where no known skill is spelt so.
"""

import re
from functools import lru_cache

from msgspec import Struct

from ..contract.names import NAME_PATTERN, bare_name, is_router, skill_name
from .lexicon import Topic
from .screening import ascii_words, has_cue
from .spelling import LONGEST_MENDED, shortenings
from .tokens import Token, split_units, tag_units

# The hosts' own commands that look like a skill's name. Those of one word never do.
BUILT_IN_COMMANDS = frozenset(
    """add-dir allow-all allowed-tools auto-run debug-config extra-usage install-github-app install-slack-app
    list-dirs max-mode migrate-installer new-chat output-style pr-comments privacy-settings rate-limit-options
    release-notes reload-plugins reload-skills remote-control remote-env reset-allowed-tools
    sandbox-add-read-dir security-review setup-github setup-terminal terminal-setup""".split()  # noqa: SIM905
)
_SIGILS = {"$": ("called",), "@": ("called",), "/": ("called", "slash")}
HTTP_METHODS = frozenset(["GET", "POST", "PUT", "PATCH", "DELETE"])
_SKILL_FILE = r"(?<![\w.-])([\w.-]++)[/\\]SKILL\.md$"
MOST_WORDS_IN_A_NAME = 5
SHORTEST_MISTYPED_NAME = 9


class Index(Struct):
    # By a name's words, joined by spaces; a plugin's skill also by those of its bare name.
    spellings: dict[str, str]
    first_words: frozenset[str]
    # Each name's words, by its first word and by its last.
    by_end: dict[str, list[set[str]]]


@lru_cache(maxsize=32)
def _index(skills: frozenset[str]) -> Index:
    spellings: dict[str, str] = {}
    for skill in sorted(skills):
        bare = _key(bare_name(skill))
        spellings[bare] = bare_name(skill) if bare in spellings else skill
    spellings |= {_key(skill): skill for skill in skills}
    spellings.pop("", None)
    names = [key.split() for key in spellings]
    by_end: dict[str, list[set[str]]] = {}
    for words in names:
        for end in {words[0], words[-1]}:
            by_end.setdefault(end, []).append(set(words))
    return Index(spellings, frozenset(words[0] for words in names), by_end)


@lru_cache(maxsize=32)
def _near_spellings(skills: frozenset[str]) -> dict[str, str]:
    return {
        short: skill
        for key, skill in _index(skills).spellings.items()
        if len(key) >= SHORTEST_MISTYPED_NAME
        for short in (key, *shortenings(key))
    }


def _key(name: str) -> str:
    return " ".join(ascii_words(name))


def may_mention(text: str, skills: frozenset[str]) -> bool:
    """Whether the text has all the words of a known name, or one end of it by a hyphen, as a slip has."""
    by_end, words = _index(skills).by_end, set(ascii_words(text))
    ends = by_end.keys() & words
    for end in ends:
        if any(map(words.issuperset, by_end[end])):
            return True
    if not ends or "-" not in text:
        return False
    return has_cue(text, tuple(slip for end in ends for slip in (f"{end}-", f"-{end}")))


def tokenise_with_names(sentence: str, skills: frozenset[str], topic: Topic) -> list[Token]:
    units = split_units(sentence)
    if "/" in sentence or "'" in sentence or "’" in sentence or "-only" in sentence:
        units = [part for unit in units for part in _parted(unit, skills)]
    tokens: list[Token] = []
    done = 0
    for at in _candidates(units, _index(skills)):
        name, length = _name_at(units, at, skills) if at >= done else (None, 0)
        if name:
            tokens += [*tag_units(units[done:at], topic), name]
            done = at + length
    return tokens + tag_units(units[done:], topic)


def _candidates(units: list[str], index: Index) -> list[int]:
    """Where a word stands that has punctuation in it, is quoted, or starts a known name."""
    return [
        at
        for at, unit in enumerate(units)
        if unit.isascii()
        and (unit.lower() in index.first_words or units[at - 1] == "`" or not unit.isalnum())
        and unit[-1].isalnum()
    ]


def _parted(unit: str, skills: frozenset[str]) -> list[str]:
    """Part `a/b`, `a's` and `a-only`, where those are skills."""
    if "/" not in unit and "'" not in unit and not unit.endswith("-only"):
        return [unit]
    spellings = _index(skills).spellings
    if unit.endswith("-only") and _key(unit) not in spellings and _key(unit[:-5]) in spellings:
        return [unit[:-5], "only"]
    if unit.endswith("'s") and _key(unit[:-2]) in spellings:
        return [unit[:-2], "'s"]
    return re.split("(/)", unit) if all(_key(part) in spellings for part in unit.split("/")) else [unit]


def _name_at(units: list[str], at: int, skills: frozenset[str]) -> tuple[Token | None, int]:
    """The name that starts here, if any, and how many units it takes."""
    if at and units[at - 1] in HTTP_METHODS:
        return None, 1
    if path := re.search(_SKILL_FILE, units[at]) if units[at].endswith(".md") else None:
        return _name(_known(path[1].lower(), skills) or path[1].lower(), "distinct", "file"), 1
    index = _index(skills)
    if units[at].lower() in index.first_words:
        for length in range(min(MOST_WORDS_IN_A_NAME, len(units) - at), 1, -1):
            if skill := index.spellings.get(" ".join(units[at : at + length]).lower()):
                return _name(skill, "spaced"), length
    quoted = units[at - 1 : at] == ["`"] and units[:at].count("`") % 2 == 1
    return _one_word_name(units[at], skills, quoted=quoted, leading=at == 0), 1


@lru_cache(maxsize=4096)
def _one_word_name(unit: str, skills: frozenset[str], *, quoted: bool, leading: bool) -> Token | None:
    name = skill_name(unit.removeprefix("@"))
    prefixed = unit.lower().lstrip("$/").startswith("skill:")
    form = ("marked", "called") if prefixed else _SIGILS.get(unit[0], ())
    if name.isalnum() and not (form or quoted):
        skill = _index(skills).spellings.get(name)
        return _name(skill, "capitals" if unit.isupper() else "word") if skill else None
    is_variable = unit[0] == "$" and (unit.isupper() or ("_" in name and name not in skills))
    if is_variable or not re.fullmatch(NAME_PATTERN, name):
        return None
    if skill := _known(name, skills) or (name if prefixed else None):
        # No product is written with a plugin's prefix.
        return _name(skill, "distinct", *form, *(["marked"] if ":" in name else []))
    if name in BUILT_IN_COMMANDS or "." in name or not ("-" in name or ":" in name or quoted):
        return None
    if unit[0] == "$" or (unit[0] == "/" and leading):
        return _name(name, "distinct", *form)
    return _name(name, "unlisted")


def _known(name: str, skills: frozenset[str]) -> str | None:
    if name in skills:
        return name
    if "." in name:
        return None
    spellings = _index(skills).spellings
    if ":" in name and bare_name(name) in skills:
        return bare_name(name)
    return spellings.get(_key(name))


def mistyped(name: str, skills: frozenset[str]) -> str | None:
    """The known skill that is one edit away from an unlisted name."""
    if not SHORTEST_MISTYPED_NAME <= len(name) <= LONGEST_MENDED:
        return None
    near, key = _near_spellings(skills), _key(name)
    return next((near[short] for short in (key, *shortenings(key)) if short in near), None)


def _name(skill: str, *tags: str) -> Token:
    return Token(skill, frozenset(["name", *tags]), () if is_router(skill) else (skill,))
