"""Quick tests that spare most text the grammar. Each may say yes in vain, and never says no in error."""

from collections.abc import Sequence
from functools import cache
from itertools import filterfalse

from .lexicon import language_modules

_TO_SPACES = bytes(byte if chr(byte).isalnum() and byte < 128 else 32 for byte in range(256)).lower()


class Stems:
    """Parts of words, found as substrings in any letter case."""

    def __init__(self, stems: Sequence[str]) -> None:
        self._ascii = tuple(filter(str.isascii, stems))
        self._others = tuple(filterfalse(str.isascii, stems))

    def are_in(self, text: str) -> bool:
        return any(map(_lowered(text).__contains__, self._ascii)) or (
            not text.isascii() and any(map(text.__contains__, self._others))
        )

    def lines_in(self, text: str) -> list[int]:
        """The numbers of the lines that hold one, from 0."""
        lowered = _lowered(text)
        found = [*filter(lowered.__contains__, self._ascii)]
        if not text.isascii():
            found += filter(text.__contains__, self._others)
        if not found:
            return []
        line_ends = set()
        for stem in found:
            searched, end = lowered if stem.isascii() else text, 0
            while end >= 0 and (place := searched.find(stem, end)) >= 0:
                end = lowered.find("\n", place)
                line_ends.add(end if end >= 0 else len(text))
        numbers, number, counted = [], 0, 0
        for end in sorted(line_ends):
            number, counted = number + lowered.count("\n", counted, end), end
            numbers.append(number)
        return numbers


def _lowered(text: str) -> str:
    """Its ASCII letters, each in its place. One dash makes `str.lower` ten times as slow."""
    return text.lower() if text.isascii() else text.encode("ascii", "replace").lower().decode()


def ascii_words(text: str, *, without: bytes = b"") -> list[str]:
    return text.encode("ascii", "replace").translate(_TO_SPACES, without).decode().split()


def speaks_of_skills(text: str) -> bool:
    return _skill_stems().are_in(text)


@cache
def _skill_stems() -> Stems:
    return Stems([stem for script in language_modules("script") for stem in script.SKILL_STEMS])
