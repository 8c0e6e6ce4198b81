"""Read the text after a label as one of the contract's words, or as nothing."""

import re
from functools import lru_cache

from .cues import BARE_YES, NOTHING, NOTHING_FILLERS, WORDS_BY_SPELLING

_LEADING_MARKS = re.compile(r"[\W_]*")
_WORD_GOES_ON = re.compile(r"-?[a-z0-9]")
_CHOICE = re.compile(r"[`\s]*(?:[|/／,，、]|or |或)[`\s]*")
_NOT_WORDS = re.compile(r"[\W_]+")
# These lines may lead with something else: "low (R1)", "ocr is unavailable".
_FOUND_ANYWHERE = ("risk", "fallback")


@lru_cache(maxsize=1024)
def closed_word(key: str, text: str) -> str | None:
    """The word of the field's list that the text states, with or without a note after it."""
    lowered = text.lower()
    if key in _FOUND_ANYWHERE:
        found = [
            (at, word)
            for spelling, word in WORDS_BY_SPELLING[key].items()
            if (at := lowered.find(spelling)) >= 0
        ]
        return min(found)[1] if found else None
    word, rest = _leading_word(key, lowered)
    return None if word and _offers_another(key, word, rest) else word


def lists_choices(key: str, text: str) -> bool:
    """True for the blank form's `single | phased | managed-goal`."""
    word, rest = _leading_word(key, text.lower())
    return word is not None and _offers_another(key, word, rest)


@lru_cache(maxsize=1024)
def says_nothing(text: str) -> bool:
    """True for "none", "no changes", "無" or a bare "yes", with no more to it."""
    rest = text.lower().replace("n/a", "na")
    words = _NOT_WORDS.sub(" ", rest).strip()
    for cue in sorted((*NOTHING, *NOTHING_FILLERS, *BARE_YES), key=len, reverse=True):
        words = f" {words} ".replace(f" {cue} " if cue.isascii() else cue, " ").strip()
    return not words


def opens_with_nothing(text: str) -> bool:
    """True for "none" and for "none, as the task is trivial"."""
    lowered = _without_leading_marks(text.lower())
    return not lowered or any(_starts_with(lowered, cue) for cue in NOTHING if lowered.startswith(cue))


def _without_leading_marks(text: str) -> str:
    marks = _LEADING_MARKS.match(text)
    return text[marks.end() :] if marks else text


def _starts_with(text: str, spelling: str) -> bool:
    return text.startswith(spelling) and not (spelling.isascii() and _WORD_GOES_ON.match(text, len(spelling)))


def _leading_word(key: str, lowered: str) -> tuple[str | None, str]:
    lowered = _without_leading_marks(lowered).replace("‑", "-")
    for spelling, word in WORDS_BY_SPELLING[key].items():
        if _starts_with(lowered, spelling):
            return word, lowered[len(spelling) :]
    return None, ""


def _offers_another(key: str, word: str, rest: str) -> bool:
    choice = _CHOICE.match(rest)
    if choice is None:
        return False
    other, after = _leading_word(key, rest[choice.end() :])
    return other not in (None, word) and (not after.strip("`>.。 ") or _CHOICE.match(after) is not None)
