"""Tell a new Phase from the same one under another label."""

import re
from functools import lru_cache

from ..text import Span, Token
from .notes import LEXICON

# Enough to match "verify" with "verification", and to keep "design" from "deploy".
STEM_LENGTH = 5
# "2.", "P2", "(1/3)": a number that counts Phases. Any other, as in "port to v2", is part of the scope.
_NUMBERING = r"^\W*(?:p|wi)?-?\d+[a-z]?(?:[./]\d+| of \d+)?\b|[(（]\d+(?:/\d+| of \d+)?[)）]"


def same_phase(label: str, other: str) -> bool:
    return bool(label) and (label == other or _terms(label) == _terms(other))


@lru_cache(maxsize=256)
def _terms(label: str) -> frozenset[str]:
    """The label's stems, in any order, without numbering and the words that only relabel."""
    tokens = LEXICON.read(re.sub(r"[-_/]", " ", re.sub(_NUMBERING, " ", label.lower())))
    ordinals = [at + 1 for at in tokens.places("stage") if _is_number(tokens.at(at + 1))]
    kept = Span(token for at, token in enumerate(tokens) if at not in ordinals) if ordinals else tokens
    kept = kept.without("stage", "relabel", "the", "a", "preposition", "and", "pause", "colon")
    words = [word for token in kept for word in token.text.split() if word[0].isalnum()]
    return frozenset(map(_stem, words or re.findall(r"\w+", label.lower())))


def _is_number(token: Token) -> bool:
    return token.has("number") or token.text[:1].isdigit()


def _stem(word: str) -> str:
    return (
        word if word.isdigit() else word.removesuffix("ing").removesuffix("s").removesuffix("e")[:STEM_LENGTH]
    )
