"""Looks for a whole cue phrase, rightly spelt, at a small part of the cost of tokenising the text."""

from collections import defaultdict
from functools import cache

from .lexicon import LANGUAGES, Topic, language_module, spell_out
from .screening import ascii_words
from .spelling import fold, has_unspaced


def holds_cue(text: str, topic: Topic, *tags: str) -> bool:
    is_unspaced, text = has_unspaced(text), fold(text)
    if is_unspaced:
        by_character = _unspaced(topic, tags)
        for character in by_character.keys() & set(text):
            if any(map(text.__contains__, by_character[character])):
                return True
    by_word = _spaced(topic, tags)
    words = ascii_words(text, without=b"'")
    if keys := by_word.keys() & words:
        holds = f" {' '.join(words)} ".__contains__
        for key in keys:
            if any(map(holds, _spellings(by_word[key], key))):
                return True
    return False


@cache
def _spaced(topic: Topic, tags: tuple[str, ...]) -> dict[str, str]:
    """The phrases by each word of their longest slot, which is likely their rarest."""
    by_word: dict[str, str] = defaultdict(str)
    for phrase in _phrases(topic, tags, spaced=True).split(","):
        slots = [slot for slot in phrase.split() if "_" not in slot]
        for word in ascii_words(max(slots, key=len, default="")):
            by_word[word] += f"{phrase},"
    return by_word


@cache
def _spellings(phrases: str, key: str) -> list[str]:
    spelt = (ascii_words(" ".join(words)) for words in spell_out(phrases))
    return [f" {' '.join(words)} " for words in spelt if key in words]


@cache
def _unspaced(topic: Topic, tags: tuple[str, ...]) -> dict[str, list[str]]:
    by_character = defaultdict(list)
    for phrase in map("".join, spell_out(_phrases(topic, tags, spaced=False))):
        by_character[phrase[0]].append(phrase)
    return by_character


def _phrases(topic: Topic, tags: tuple[str, ...], *, spaced: bool) -> str:
    languages = [language for language in LANGUAGES if spaced == language_module(language, "script").SPACED]
    tables = [language_module(language, topic).CUES for language in languages]
    return ",".join(table.get(tag, "") for table in tables for tag in tags)
