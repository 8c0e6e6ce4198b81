"""Most text holds nothing to read. A sign is a part of a word without which a reader has no work."""

from collections.abc import Iterable
from itertools import compress, count, groupby, repeat
from operator import contains


class Signs:
    """Sought in UTF-8, since one dash or emoji makes `str.lower` and `in` several times as slow."""

    def __init__(self, signs: Iterable[str]) -> None:
        # Grouped by first byte, outside ASCII, since one byte is far quicker to rule out than a word.
        by_lead = groupby(sorted(map(_lowered, signs)), lambda sign: "" if sign[:1].isascii() else sign[0])
        self._groups = [(lead, tuple(group)) for lead, group in by_lead]

    def are_in(self, text: str) -> bool:
        return bool(self._found_in(_lowered(text)))

    def lines_in(self, text: str) -> list[int]:
        """The number, from 0, of each line that holds one."""
        lowered = _lowered(text)
        if not (found := self._found_in(lowered)):
            return []
        lines = lowered.split("\n")
        return sorted({at for sign in found for at in compress(count(), map(contains, lines, repeat(sign)))})

    def _found_in(self, lowered: str) -> list[str]:
        found = []
        for lead, signs in self._groups:
            if lead in lowered:
                for sign in signs:
                    if sign in lowered:
                        found.append(sign)
        return found


def _lowered(text: str) -> str:
    """One character to each byte. `in` is slow on `bytes`, as it first tries its argument as a number."""
    return text.encode("utf-8", "replace").lower().decode("latin-1")
