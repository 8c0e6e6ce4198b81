"""Quick tests that spare most text the grammar. Each may say yes in vain, and never says no in error."""

from functools import cache

from .lexicon import language_modules

_TO_SPACES = bytes(byte if chr(byte).isalnum() and byte < 128 else 32 for byte in range(256)).lower()


def has_cue(text: str, cues: tuple[str, ...]) -> bool:
    """Whether one of these stands in the text, as a substring in any letter case."""
    return any(map(text.lower().__contains__, cues))


def lines_with_cues(text: str, cues: tuple[str, ...]) -> list[int]:
    """The numbers of the lines that have one, from 0. For long texts, most of which have none."""
    in_ascii, others = _by_script(cues)
    # One dash makes `str.lower` ten times as slow. Either way each character keeps its place.
    lowered = text.lower() if text.isascii() else text.encode("ascii", "replace").lower().decode()
    found = [*filter(lowered.__contains__, in_ascii)]
    if not text.isascii():
        found += filter(text.__contains__, others)
    if not found:
        return []
    line_ends = set()
    for cue in found:
        searched, end = lowered if cue.isascii() else text, 0
        while end >= 0 and (place := searched.find(cue, end)) >= 0:
            end = lowered.find("\n", place)
            line_ends.add(end if end >= 0 else len(text))
    numbers, number, counted = [], 0, 0
    for end in sorted(line_ends):
        number, counted = number + lowered.count("\n", counted, end), end
        numbers.append(number)
    return numbers


@cache
def _by_script(cues: tuple[str, ...]) -> tuple[list[str], list[str]]:
    return [cue for cue in cues if cue.isascii()], [cue for cue in cues if not cue.isascii()]


def ascii_words(text: str, *, without: bytes = b"") -> list[str]:
    return text.encode("ascii", "replace").translate(_TO_SPACES, without).decode().split()


def speaks_of_skills(text: str) -> bool:
    return has_cue(text, _skill_stems())


@cache
def _skill_stems() -> tuple[str, ...]:
    return tuple(stem for script in language_modules("script") for stem in script.SKILL_STEMS)
