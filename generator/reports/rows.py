"""Read each row of a message as a report's label and its value, or as prose."""

import re
from functools import lru_cache

from msgspec import Struct

from .labels import split_label, split_run_on
from .layout import flatten
from .values import closed_word

# CommonMark does not see `**標籤：**值` as emphasis, so inline marks are dropped, not parsed.
_INLINE_MARKS = r"(?<![a-z0-9])__|__(?![a-z0-9])|\\(?=\W|_)|</?(?:b|strong|em|i|code|li|p)>"
# Look-alike hyphens become plain ones; emphasis and invisible characters go.
_PLAIN_CHARACTERS = dict(zip("‐‑‒−－\u00a0", "----- ", strict=True)) | dict.fromkeys(
    "*\u00ad\u200b\u2060\ufeff", ""
)
_UNPLAIN = re.compile(f"[{''.join(_PLAIN_CHARACTERS)}]")
_LINK = r"\[([^\[\]]*)\]\([^()]*\)"


class Row(Struct, gc=False):
    line: int
    depth: int
    key: str | None
    text: str


def rows_of(lines: list[str], first_line: int) -> list[Row]:
    rows = []
    # Set while in a table that has the labels on top.
    labels: list[str] = []
    for cells in flatten("\n".join(lines), first_line):
        texts = cells.texts
        if cells.starts_table:
            labels = texts if len(texts) > 2 and all(split_label(text)[0] for text in texts[:3]) else []
        if len(texts) > 1 and labels:
            texts = [] if texts is labels else list(map(_line, labels, texts))
        elif len(texts) > 1:
            texts = [_line(texts[0], " — ".join(filter(None, texts[1:])))]
        for text in texts:
            for key, value in _labelled(text):
                rows.append(Row(cells.line, cells.depth, key, value))
    return rows


def _line(label: str, value: str) -> str:
    return f"{label.rstrip(':：')}: {value}"


@lru_cache(maxsize=2048)
def _labelled(text: str) -> list[tuple[str | None, str]]:
    return list(map(_key_and_value, split_run_on(text)))


def _key_and_value(part: str) -> tuple[str | None, str]:
    key, rest = split_label(part.strip())
    value = _plain(rest)
    if key == "fallback_or_exit_gate":
        key = "fallback" if closed_word("fallback", value) else "exit_gate"
    return key, value


def _plain(text: str) -> str:
    text = _UNPLAIN.sub(lambda found: _PLAIN_CHARACTERS[found[0]], text)
    if "__" in text or "\\" in text or "<" in text:
        text = re.sub(_INLINE_MARKS, "", re.sub("<br ?/?>", "; ", text))
    if "](" in text:
        text = re.sub(_LINK, r"\1", text)
    return text.strip(' \t:：|—–"')
