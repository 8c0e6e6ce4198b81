"""Find a report's label at the start of a line, however it is decorated."""

import re
from functools import lru_cache

from ..wording.text import fold
from .spellings import KEYS_BY_LABEL, TRANSLATED_LABEL

LONGEST_LABEL = 80
LONGEST_TRANSLATED_LABEL = 16

# Each choice starts with a literal, so that `re` can skip ahead.
_SEPARATOR = re.compile(r":|：|=|→|\||—|–|-(?<= -) |\*(?<=\S.)\* |_(?<=\S.)_ ")
_NOTE = re.compile(r"[(（]([^()（）]*)[)）]")
_ALTERNATIVES = re.compile(r" or |[或/／]")
# Without the letters of numbering: "2b", "1 of 3".
_LETTERS = re.compile(r"([^\W\d_]+)|\d+[a-z]?\b(?: of \d+)?")
_EITHER = frozenset(("fallback", "exit_gate"))
_NEXT_ON_LINE = re.compile(r"[|｜;；·•,，。！.!](?:(?<![.!])|\s)")


def split_label(line: str) -> tuple[str | None, str]:
    """The key of the field that the line states and the text after its label, or None and the line."""
    separator = _SEPARATOR.search(line, 0, LONGEST_LABEL)
    if separator is None:
        key = _key(line) if len(line) < LONGEST_LABEL else None
        return (key, "") if key else (None, line)
    key = _key(line[: separator.start()])
    return (key, line[separator.end() :]) if key else (None, line)


def split_run_on(line: str) -> list[str]:
    """Part `Envelope: single | Phase: review` into its fields."""
    if ":" not in line and "：" not in line:
        return [line]
    parts, start = [], 0
    for mark in _NEXT_ON_LINE.finditer(line):
        following = line[mark.end() : mark.end() + LONGEST_LABEL].replace("：", ":")
        head, colon, _ = following.partition(":")
        if colon and not _NEXT_ON_LINE.search(head) and not any(map(str.isdigit, head)) and _key(head):
            parts.append(line[start : mark.start()])
            start = mark.end()
    return [*parts, line[start:]] if start else [line]


@lru_cache(maxsize=4096)
def _key(label: str) -> str | None:
    pieces = _NOTE.split(label.lower())
    for candidate in ("".join(pieces[::2]), *pieces[1::2]):
        first, *others = _ALTERNATIVES.split(candidate)
        if key := _key_of_letters(first):
            is_either = key in _EITHER and {key, *map(_key_of_letters, others)} >= _EITHER
            return "fallback_or_exit_gate" if is_either else key
    return None


def _key_of_letters(label: str) -> str | None:
    letters = "".join(_LETTERS.findall(label))
    if letters.isascii() or len(letters) > LONGEST_TRANSLATED_LABEL:
        return KEYS_BY_LABEL.get(letters)
    found = re.fullmatch(TRANSLATED_LABEL, fold(letters))
    return found.lastgroup if found else None
