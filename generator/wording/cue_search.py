"""Looks for a whole cue phrase in a long text, at a small part of the cost of tokenising it.

A model's prose has all the words of some cue nearly always, so their order must count.
"""

from collections import defaultdict
from functools import cache

from .lexicon import LANGUAGES, Topic, language_module, spell_out
from .screening import ascii_words
from .spelling import fold


def holds_cue(text: str, topic: Topic, *tags: str) -> bool:
    if not text.isascii():
        text = fold(text)
        by_character = _unspaced(topic, tags)
        for character in by_character.keys() & set(text):
            if any(map(text.__contains__, by_character[character])):
                return True
    by_word = _spaced(topic, tags)
    words = ascii_words(text, without=b"'")
    if not (keys := by_word.keys() & words):
        return False
    spaced = b" %b " % b" ".join(words)
    return any(phrase in spaced for key in keys for phrase in by_word[key])


@cache
def _spaced(topic: Topic, tags: tuple[str, ...]) -> dict[bytes, list[bytes]]:
    """By a phrase's longest word, which is likely its rarest."""
    by_word = defaultdict(list)
    for words in _cues(topic, tags, spaced=True):
        phrase = " ".join(words).replace("/", " ")
        by_word[max(phrase.split(), key=len).encode()].append(f" {phrase} ".encode())
    return by_word


@cache
def _unspaced(topic: Topic, tags: tuple[str, ...]) -> dict[str, list[str]]:
    by_character = defaultdict(list)
    for phrase in map("".join, _cues(topic, tags, spaced=False)):
        by_character[phrase[0]].append(phrase)
    return by_character


def _cues(topic: Topic, tags: tuple[str, ...], *, spaced: bool) -> list[list[str]]:
    languages = [language for language in LANGUAGES if spaced == language_module(language, "script").SPACED]
    tables = [language_module(language, topic).CUES for language in languages]
    return spell_out(",".join(table.get(tag, "") for table in tables for tag in tags))
