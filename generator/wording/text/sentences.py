"""Cut text into sentences, and keep each under the line that introduces it."""

import re
from functools import lru_cache

from msgspec import Struct

from .pastes import own_words

_BULLET = re.compile(r"\s*+(?:[-*•]|\d{1,2}[.)、])\s")
# A full stop ends nothing in a word, an abbreviation or an ellipsis.
_SENTENCE = re.compile(r"(?=\S)(?:[^.!?。！？]++|\.{2,}+|[.!?](?=\S)|(?<=\be\.g|\bi\.e)\.)*+[.!?。！？]?")


class Sentence(Struct, frozen=True):
    text: str
    # As it was written, with what `text` sets aside. Masking needs a secret's surroundings to find it.
    quote: str
    # The line ending in a colon under which its list or paragraph stands.
    heading: str
    is_item: bool


def sentences(text: str) -> list[Sentence]:
    return _cut(text, text)


@lru_cache(maxsize=4)
def own_sentences(text: str) -> list[Sentence]:
    """Without code, quotations and pasted output. One message may be read as a request, a reply and more."""
    return _cut(own_words(text), text)


def _cut(text: str, written: str) -> list[Sentence]:
    found: list[Sentence] = []
    heading, has_body, start = "", False, 0
    for line in text.split("\n"):
        if line.strip():
            bullet = _BULLET.match(line)
            for part in _SENTENCE.finditer(line, bullet.end() if bullet else 0):
                quote = written[start + part.start() : start + part.end()]
                found.append(Sentence(part[0].rstrip(), quote.rstrip(), heading, bool(bullet)))
            has_body = not (found and found[-1].text.endswith((":", "：")))
            heading = heading if has_body else found[-1].text
        elif has_body:
            heading = ""
        start += len(line) + 1
    return found
