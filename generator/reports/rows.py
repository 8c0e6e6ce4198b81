"""Flatten Markdown into rows of text: lists, quotes, headings, tables and fences all read alike."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from .labels import split_label, split_run_on

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MOST_NESTED_FENCES = 3

# CommonMark does not see `**標籤：**值` as emphasis, so inline marks are dropped, not parsed.
_INLINE_MARKS = re.compile(r"\*+|(?<![a-z0-9])__|__(?![a-z0-9])|\\(?=\W|_)|</?(?:b|strong|em|i|code|li|p)>")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()]*\)")
_BREAK = re.compile(r"<br ?/?>")


class Row(Struct, gc=False):
    # From 0, in the text given.
    line: int
    # How deep in lists it stands; a paragraph's later lines count as 0.
    depth: int
    key: str | None
    text: str


def rows_of(markdown: str, first_line: int = 0, fences: int = 0) -> Iterator[Row]:
    tokens = iter(_parser().parse(markdown))
    depth = 0
    for token in tokens:
        if token.type == "list_item_open" or token.type == "list_item_close":
            depth += token.nesting
        elif token.map is None:
            continue
        elif token.type == "inline":
            for offset, text in enumerate(token.content.split("\n")):
                yield from _rows(first_line + token.map[0] + offset, 0 if offset else depth, text)
        elif token.type == "table_open":
            yield from _table_rows(tokens, first_line)
        elif token.type == "fence" and fences < MOST_NESTED_FENCES:
            yield from rows_of(token.content, first_line + token.map[0] + 1, fences + 1)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Indented code and HTML stay off, so that an indented or wrapped report is still a paragraph.
    blocks = ["table", "fence", "blockquote", "hr", "list", "heading", "lheading"]
    return MarkdownIt("zero").enable(blocks).disable(["inline", "text_join"])


def _rows(line: int, depth: int, text: str) -> Iterator[Row]:
    for part in split_run_on(text):
        key, rest = split_label(part.strip())
        yield Row(line, depth, key, _plain(rest) if key else _plain(part))


def _plain(text: str) -> str:
    if "*" in text or "_" in text or "\\" in text or "<" in text:
        text = _INLINE_MARKS.sub("", _BREAK.sub("; ", text))
    if "](" in text:
        text = _LINK.sub(r"\1", text)
    return text.strip(' \t:：|—–"')


def _table_rows(tokens: Iterator["Token"], first_line: int) -> Iterator[Row]:
    table: list[tuple[int, list[str]]] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open" and token.map:
            table.append((first_line + token.map[0], []))
        elif token.type == "inline":
            table[-1][1].append(token.content)

    header = table[0][1]
    labels_on_top = len(header) > 2 and all(split_label(cell)[0] for cell in header[:3])
    if labels_on_top:
        table = [(line, list(pair)) for line, cells in table[1:] for pair in zip(header, cells, strict=False)]
    for line, (label, *cells) in table:
        yield from _rows(line, 0, f"{label.rstrip(':：')}: {' — '.join(filter(None, cells))}")
