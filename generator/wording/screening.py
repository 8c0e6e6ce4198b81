"""Quick tests that spare most text the grammar. Each may say yes in vain, and never says no in error."""

from functools import cache

from .lexicon import Topic, language_modules, spell_out
from .spelling import fold

_TO_SPACES = bytes(byte if chr(byte).isalnum() and byte < 128 else 32 for byte in range(256)).lower()


def ascii_words(text: str, *, without: bytes = b"") -> list[bytes]:
    return text.encode("ascii", "replace").translate(_TO_SPACES, without).split()


def may_hold(text: str, topic: Topic, *tags: str) -> bool:
    """Whether the text has all the words of some cue with one of the tags, rightly spelt."""
    by_longest_word, unspaced = _cues(topic, tags)
    if not text.isascii():
        text = fold(text)
        if any(map(text.replace(" ", "").lower().__contains__, unspaced)):
            return True
    words = set(ascii_words(text, without=b"'"))
    return any(cue <= words for word in words.intersection(by_longest_word) for cue in by_longest_word[word])


@cache
def _cues(topic: Topic, tags: tuple[str, ...]) -> tuple[dict[bytes, list[set[bytes]]], list[str]]:
    by_longest_word: dict[bytes, list[set[bytes]]] = {}
    unspaced = []
    phrases = ",".join(module.CUES.get(tag, "") for module in language_modules(topic) for tag in tags)
    for cue in spell_out(phrases):
        if all(map(str.isascii, cue)):
            words = ascii_words(" ".join(cue))
            by_longest_word.setdefault(max(words, key=len), []).append(set(words))
        else:
            unspaced.append("".join(cue))
    return by_longest_word, unspaced


def speaks_of_skills(text: str) -> bool:
    return any(map(text.lower().__contains__, _skill_stems()))


@cache
def _skill_stems() -> tuple[str, ...]:
    return tuple(stem for script in language_modules("script") for stem in script.SKILL_STEMS)
