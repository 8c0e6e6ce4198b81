"""Cue phrases of every language, merged into one table for each topic.

A language's topic module has `CUES`, which maps a tag to phrases parted by commas. Within a phrase,
`a|b` is a choice of words and `_` is no word: "last time|week" is two phrases.
"""

from functools import cache
from importlib import import_module
from itertools import product
from types import ModuleType
from typing import Literal

from msgspec import Struct

LANGUAGES = ("en", "zh")
# Tags a word that holds a cue and is none, so that the longest match passes over it.
NO_CUE = "word"

Topic = Literal["requests", "steering", "replies", "stance", "claims"]


class Lexicon(Struct):
    # Keyed by a phrase's units (words, or characters in a script with no spaces), joined by spaces.
    tags: dict[str, frozenset[str]]
    # The most units in any phrase that starts with this one.
    reach: dict[str, int]


def language_modules(name: str) -> list[ModuleType]:
    return [import_module(f".{language}.{name}", __package__) for language in LANGUAGES]


@cache
def lexicon(topic: Topic | Literal["grammar"]) -> Lexicon:
    """The topic's cues over the function words that all topics share. Built on first use."""
    shared = Lexicon({}, {}) if topic == "grammar" else lexicon("grammar")
    table = Lexicon(shared.tags.copy(), shared.reach.copy())
    for script, module in zip(language_modules("script"), language_modules(topic), strict=True):
        for tag, phrases in module.CUES.items():
            _enter(table, frozenset([tag]) - {NO_CUE}, spell_out(phrases), spaced=script.SPACED)
    return table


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


def _enter(table: Lexicon, tag: frozenset[str], phrases: list[list[str]], *, spaced: bool) -> None:
    tags, reach = table.tags, table.reach
    for words in phrases:
        units = words if spaced else "".join(words)
        key = " ".join(units)
        tags[key] = tags[key] | tag if key in tags else tag
        if reach.get(units[0], 0) < len(units):
            reach[units[0]] = len(units)
