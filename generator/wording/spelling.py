"""One spelling for each word: scripts folded together, and slips in cue words mended."""

import re
from functools import cache, lru_cache
from itertools import groupby

from .lexicon import FIRST_UNSPACED, language_modules

# Shorter words lie one edit away from too many real ones.
SHORTEST_WITH_A_LOST_LETTER = 5
SHORTEST_WITH_A_WRONG_LETTER = 7
LONGEST_MENDED = 64

# In UTF-8, the bytes that begin no character from FIRST_UNSPACED on.
_BELOW_UNSPACED = bytes(range(FIRST_UNSPACED.encode()[0]))


def has_unspaced(text: str) -> bool:
    """Most text that is not ASCII is English with a dash or a curly quote."""
    return not text.isascii() and bool(text.encode(errors="ignore").translate(None, _BELOW_UNSPACED))


def fold(text: str) -> str:
    if text.isascii():
        return text
    if not has_unspaced(text):
        for variant, folded in _spaced_folding():
            text = text.replace(variant, folded)
        return text
    # Translating costs by the character, and most text with an emoji is English.
    is_mostly_ascii = 2 * len(text.encode("ascii", "ignore")) > len(text) > 100
    return (
        re.sub(r"[^\0-\x7f]+", lambda run: fold(run[0]), text)
        if is_mostly_ascii
        else text.translate(_folding())
    )


@cache
def _folding() -> dict[int, int]:
    table = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
    table |= str.maketrans("’‘“”–\u00a0\u3000", "''\"\"—  ")
    for script in language_modules("script"):
        table |= str.maketrans(script.VARIANTS, script.FOLDED)
    return table


@cache
def _spaced_folding() -> list[tuple[str, str]]:
    limit = ord(FIRST_UNSPACED)
    return [(chr(variant), chr(folded)) for variant, folded in _folding().items() if variant < limit]


@lru_cache(maxsize=4096)
def mend(word: str) -> str:
    """The cue word of which this is a slip or a drawl ("yesss"), else the word itself."""
    slips, lookalikes = _slips()
    if word in lookalikes or len(word) > LONGEST_MENDED:
        return word
    tries = [word, _squeezed(word)]
    if len(word) >= SHORTEST_WITH_A_WRONG_LETTER:
        # A first or last letter more makes another word: "hallowed", "includes".
        tries += shortenings(word)[1:-1]
    return next((slips[spelling] for spelling in tries if spelling in slips), word)


def shortenings(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def _squeezed(word: str) -> str:
    return "".join(letter for letter, _ in groupby(word))


@cache
def _slips() -> tuple[dict[str, str], frozenset[str]]:
    slips: dict[str, str] = {}
    scripts = language_modules("script")
    for word in (word for script in scripts for word in script.OFTEN_MISTYPED.split()):
        swapped = [word[:at] + word[at + 1] + word[at] + word[at + 2 :] for at in range(len(word) - 1)]
        shortened = shortenings(word)[1:] if len(word) >= SHORTEST_WITH_A_LOST_LETTER else []
        slips |= dict.fromkeys([word, *swapped, *shortened], word)
    return slips, frozenset(word for script in scripts for word in script.LOOKALIKES.split())
