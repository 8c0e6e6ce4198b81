"""Read each row of a message as a report's label and its value, or as prose."""

import re
from functools import lru_cache

from msgspec import Struct

from .labels import split_label, split_run_on
from .layout import lay_out

# CommonMark does not see `**標籤：**值` as emphasis, so inline marks are dropped, not parsed.
_INLINE_MARKS = r"(?<![a-z0-9])__|__(?![a-z0-9])|\\(?=\W|_)|</?(?:b|strong|em|i|code|li|p)>"
_LINK = r"\[([^\[\]]*)\]\([^()]*\)"


class Row(Struct, gc=False):
    line: int
    depth: int
    key: str | None
    text: str


def rows_of(markdown: str, first_line: int) -> list[Row]:
    slots, words = lay_out(markdown)
    rows = []
    # Set while in a table that has the labels on top.
    labels: list[str] = []
    for slot in slots:
        if len(slot.cells) == 1:
            texts = [slot.cells[0].format(*words)]
        else:
            cells = [cell.format(*words).strip() for cell in slot.cells]
            if slot.starts_table:
                labels = cells if len(cells) > 2 and all(split_label(cell)[0] for cell in cells[:3]) else []
            pairs = (
                zip(labels, cells, strict=True)
                if labels
                else [(cells[0], " — ".join(filter(None, cells[1:])))]
            )
            texts = [f"{label.rstrip(':：')}: {value}" for label, value in pairs if cells is not labels]
        for text in texts:
            for key, value in _labelled(text):
                rows.append(Row(first_line + slot.line, slot.depth, key, value))
    return rows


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
