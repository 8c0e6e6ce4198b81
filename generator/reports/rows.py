"""Read each row of a message as a report's label and its value, or as prose."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from .labels import split_label, split_run_on
from .layout import flat_lines, lay_out

# CommonMark does not see `**標籤：**值` as emphasis, so inline marks are dropped, not parsed.
_INLINE_MARKS = r"(?<![a-z0-9])__|__(?![a-z0-9])|\\(?=\W|_)|</?(?:b|strong|em|i|code|li|p)>"
_LINK = r"\[([^\[\]]*)\]\([^()]*\)"


class Row(Struct, gc=False):
    line: int
    depth: int
    key: str | None
    text: str


def rows_of(lines: list[str], first_line: int) -> list[Row]:
    texts = flat_lines(lines) or _laid_out("\n".join(lines))
    return [Row(first_line + line, depth, *row) for line, depth, text in texts for row in _labelled(text)]


def _laid_out(markdown: str) -> Iterator[tuple[int, int, str]]:
    """Each row's line, depth and text."""
    slots, words = lay_out(markdown)
    # Set while in a table that has the labels on top.
    labels: list[str] = []
    for slot in slots:
        if len(slot.cells) == 1:
            yield slot.line, slot.depth, slot.cells[0].format(*words)
            continue
        cells = [cell.format(*words).strip() for cell in slot.cells]
        if slot.starts_table:
            labels = cells if len(cells) > 2 and all(split_label(cell)[0] for cell in cells[:3]) else []
        if not labels:
            yield slot.line, slot.depth, _line(cells[0], " — ".join(filter(None, cells[1:])))
        elif cells is not labels:
            yield from ((slot.line, slot.depth, text) for text in map(_line, labels, cells))


def _line(label: str, value: str) -> str:
    return f"{label.rstrip(':：')}: {value}"


@lru_cache(maxsize=2048)
def _labelled(text: str) -> list[tuple[str | None, str]]:
    parts = (split_label(part.strip()) for part in split_run_on(text))
    return [(key, _plain(rest)) for key, rest in parts]


def _plain(text: str) -> str:
    text = text.replace("*", "")
    if "__" in text or "\\" in text or "<" in text:
        text = re.sub(_INLINE_MARKS, "", re.sub("<br ?/?>", "; ", text))
    if "](" in text:
        text = re.sub(_LINK, r"\1", text)
    return text.strip(' \t:：|—–"')
