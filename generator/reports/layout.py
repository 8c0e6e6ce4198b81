"""Flatten Markdown into rows of cells: lists, quotes, headings, tables and fences all read alike."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

MOST_NESTED_FENCES = 3

# What can shape a block, and then words, which cannot.
_MARKS_AND_WORDS = re.compile(r"((?:```.*|[\s\d>#*+=|:`~.)\\_-])*+)([^|\\\n]*[^|\\\s#]|\Z)")


class Cells(Struct, gc=False):
    """A line, which is one cell, or a table's row."""

    line: int
    # How deep in lists it stands; a paragraph's later lines count as 0.
    depth: int
    texts: list[str]
    starts_table: bool = False


def flatten(markdown: str, first_line: int) -> list[Cells]:
    """A model lays all its reports out alike, so each layout is parsed once, with blanks for its words."""
    marks, words = zip(*_MARKS_AND_WORDS.findall(markdown), strict=True)
    return [
        Cells(first_line + row.line, row.depth, [text.format(*words) for text in row.texts], row.starts_table)
        for row in _blank_rows(marks, words.index(""))
    ]


@lru_cache(maxsize=512)
def _blank_rows(marks: tuple[str, ...], blanks: int) -> list[Cells]:
    escaped = (run.replace("{", "{{").replace("}", "}}") for run in marks)
    return list(
        parse_rows("".join(f"{run}{{{at}}}" if at < blanks else run for at, run in enumerate(escaped)), 0)
    )


def parse_rows(markdown: str, first_line: int, fences: int = 0) -> Iterator[Cells]:
    tokens: list[Token] = []
    parser = _parser()
    parser.block.parse(markdown, parser, {}, tokens)
    depth, remaining = 0, iter(tokens)
    for token in remaining:
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        elif token.map is None:
            continue
        elif token.type == "inline":
            for offset, text in enumerate(token.content.split("\n")):
                yield Cells(first_line + token.map[0] + offset, 0 if offset else depth, [text])
        elif token.type == "table_open":
            yield from _table_rows(remaining, first_line)
        elif token.type == "fence" and fences < MOST_NESTED_FENCES:
            yield from parse_rows(token.content, first_line + token.map[0] + 1, fences + 1)


def _table_rows(tokens: Iterator["Token"], first_line: int) -> list[Cells]:
    rows: list[Cells] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open" and token.map:
            rows.append(Cells(first_line + token.map[0], 0, [], starts_table=not rows))
        elif token.type == "inline":
            rows[-1].texts.append(token.content)
    return rows


@cache
def _parser() -> "MarkdownIt":
    """Imported on use, as most logs hold no report."""
    from markdown_it import MarkdownIt

    # Indented code and HTML stay off, so that an indented or wrapped report is still a paragraph.
    return MarkdownIt("zero").enable(["table", "fence", "blockquote", "hr", "list", "heading", "lheading"])
