"""Most text holds nothing to read. A sign is a part of a word without which a reader has no work."""

from collections.abc import Iterable, Iterator
from itertools import compress, count, groupby, repeat
from operator import contains


class Signs:
    """Sought in UTF-8, since one dash or emoji makes `str.lower` and `in` several times as slow."""

    def __init__(self, signs: Iterable[str]) -> None:
        # Grouped by first byte, outside ASCII, since one byte is far quicker to rule out than a word.
        by_lead = groupby(sorted(map(_lowered, signs)), lambda sign: "" if sign[:1].isascii() else sign[0])
        self._groups = [(lead, tuple(group)) for lead, group in by_lead]

    def are_in(self, text: str) -> bool:
        return next(self._found_in(_lowered(text)), None) is not None

    def lines_in(self, text: str) -> list[int]:
        """The number, from 0, of each line that holds one."""
        lowered = _lowered(text)
        numbers: set[int] = set()
        for sign in self._found_in(lowered):
            numbers.update(compress(count(), map(contains, lowered.split("\n"), repeat(sign))))
        return sorted(numbers)

    def _found_in(self, lowered: str) -> Iterator[str]:
        for lead, signs in self._groups:
            if lead in lowered:
                for sign in signs:
                    if sign in lowered:
                        yield sign


def _lowered(text: str) -> str:
    """One character to each byte. `in` is slow on `bytes`, as it first tries its argument as a number."""
    return text.encode(errors="replace").lower().decode("latin-1")
