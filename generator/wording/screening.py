"""Quick tests that spare most text the grammar. Each may say yes in vain, and never says no in error."""

from collections.abc import Sequence
from functools import cache

from .lexicon import LANGUAGES, Topic, language_module, language_modules, spell_out
from .spelling import fold

_TO_SPACES = bytes(byte if chr(byte).isalnum() and byte < 128 else 32 for byte in range(256)).lower()


def ascii_words(text: str, *, without: bytes = b"") -> list[bytes]:
    return text.encode("ascii", "replace").translate(_TO_SPACES, without).split()


def may_hold(text: str, topic: Topic, *tags: str) -> bool:
    """Whether the text has all the words of some cue with one of the tags, rightly spelt."""
    if not text.isascii():
        text = fold(text)
        if any(map(text.replace(" ", "").lower().__contains__, _unspaced_cues(topic, tags))):
            return True
    by_longest_word = _spaced_cues(topic, tags)
    words = set(ascii_words(text, without=b"'"))
    return any(cue <= words for word in by_longest_word.keys() & words for cue in by_longest_word[word])


@cache
def _spaced_cues(topic: Topic, tags: tuple[str, ...]) -> dict[bytes, list[set[bytes]]]:
    by_longest_word: dict[bytes, list[set[bytes]]] = {}
    spaced = [language for language in LANGUAGES if language_module(language, "script").SPACED]
    for cue in _cues(spaced, topic, tags):
        if words := ascii_words(" ".join(cue)):
            by_longest_word.setdefault(max(words, key=len), []).append(set(words))
    return by_longest_word


@cache
def _unspaced_cues(topic: Topic, tags: tuple[str, ...]) -> list[str]:
    return [cue for cue in map("".join, _cues(LANGUAGES, topic, tags)) if not cue.isascii()]


def _cues(languages: Sequence[str], topic: Topic, tags: tuple[str, ...]) -> list[list[str]]:
    tables = [language_module(language, topic).CUES for language in languages]
    return spell_out(",".join(table.get(tag, "") for table in tables for tag in tags))


def speaks_of_skills(text: str) -> bool:
    return any(map(text.lower().__contains__, _skill_stems()))


@cache
def _skill_stems() -> tuple[str, ...]:
    return tuple(stem for script in language_modules("script") for stem in script.SKILL_STEMS)
