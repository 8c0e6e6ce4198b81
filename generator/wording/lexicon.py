"""The cue phrases of every language, by topic.

A language's topic module has `CUES`, which maps a tag to phrases parted by commas. Within a phrase,
`a|b` is a choice of words and `_` is no word: "last time|week" is two phrases. A text holds few of the
cues, so phrases are spelt out only when their first word turns up.
"""

from collections import defaultdict
from functools import cache
from importlib import import_module
from itertools import product
from types import ModuleType
from typing import Literal

LANGUAGES = ("en", "zh")
# Tags a word that holds a cue and is none, so that the longest match passes over it.
NO_CUE = "word"
# The scripts that need no spaces begin here. Text with no such character is spared their cues.
FIRST_UNSPACED = "\u3000"

Topic = Literal["requests", "steering", "replies", "stance", "claims"]


@cache
def language_module(language: str, name: str) -> ModuleType:
    return import_module(f".{language}.{name}", __package__)


def language_modules(name: str) -> list[ModuleType]:
    return [language_module(language, name) for language in LANGUAGES]


def cues_starting(unit: str, topic: Topic) -> dict[tuple[str, ...], set[str]]:
    """The tags of the topic's cues and of the function words, by the units that follow this one.

    A unit is a word, or a character in a script with no spaces.
    """
    found: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for spaced, index in _indexes(topic, with_unspaced=unit >= FIRST_UNSPACED):
        for tag, phrase in index.get(unit, ()):
            for words in spell_out(phrase):
                units = tuple(words if spaced else "".join(words))
                if units[0] == unit:
                    found[units[1:]] |= {tag} - {NO_CUE}
    return found


@cache
def _indexes(topic: Topic, *, with_unspaced: bool) -> list[tuple[bool, dict[str, list[tuple[str, str]]]]]:
    return [
        (spaced, _by_first_unit(language, table))
        for language in LANGUAGES
        if (spaced := language_module(language, "script").SPACED) or with_unspaced
        for table in ("grammar", topic)
    ]


@cache
def _by_first_unit(language: str, table: str) -> dict[str, list[tuple[str, str]]]:
    index = defaultdict(list)
    unit_length = None if language_module(language, "script").SPACED else 1
    for tag, phrases in language_module(language, table).CUES.items():
        for phrase in phrases.split(","):
            for slot in phrase.split():
                if "|" not in slot:
                    index[slot[:unit_length]].append((tag, phrase))
                    break
                for word in slot.split("|"):
                    index[word[:unit_length]].append((tag, phrase))
                if "_" not in slot:
                    break
    return index


def spell_out(phrases: str) -> list[list[str]]:
    """The words of each phrase, with every choice made."""
    spelt = []
    for phrase in phrases.split(","):
        if "|" in phrase:
            choices = product(*[slot.split("|") for slot in phrase.split()])
            spelt += [[word for word in words if word != "_"] for words in choices]
        else:
            spelt.append(phrase.split())
    return [words for words in spelt if words]
