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
    by_key_word = _spaced_cues(topic, tags)
    words = set(ascii_words(text, without=b"'"))
    phrases = [phrase for word in by_key_word.keys() & words for phrase in by_key_word[word]]
    return any(any(map(words.issuperset, _spellings(phrase))) for phrase in phrases)


@cache
def _spaced_cues(topic: Topic, tags: tuple[str, ...]) -> dict[bytes, list[str]]:
    """Each phrase under the words of its longest slot, which are likely its rarest."""
    by_key_word: dict[bytes, list[str]] = {}
    spaced = [language for language in LANGUAGES if language_module(language, "script").SPACED]
    for phrase in _phrases(spaced, topic, tags).split(","):
        slots = [slot for slot in phrase.split() if "_" not in slot] if "_" in phrase else phrase.split()
        for word in ascii_words(max(slots, key=len, default="")):
            by_key_word.setdefault(word, []).append(phrase)
    return by_key_word


@cache
def _spellings(phrase: str) -> list[list[bytes]]:
    return [ascii_words(" ".join(words)) for words in spell_out(phrase)]


@cache
def _unspaced_cues(topic: Topic, tags: tuple[str, ...]) -> list[str]:
    return [cue for cue in map("".join, spell_out(_phrases(LANGUAGES, topic, tags))) if not cue.isascii()]


def _phrases(languages: Sequence[str], topic: Topic, tags: tuple[str, ...]) -> str:
    tables = [language_module(language, topic).CUES for language in languages]
    return ",".join(table.get(tag, "") for table in tables for tag in tags)


def speaks_of_skills(text: str) -> bool:
    return any(map(text.lower().__contains__, _skill_stems()))


@cache
def _skill_stems() -> tuple[str, ...]:
    return tuple(stem for script in language_modules("script") for stem in script.SKILL_STEMS)
