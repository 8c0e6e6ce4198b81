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

_DEPTH_BY_MARK = {"": 0, "> ": 0, "- ": 1, "* ": 1}
# From the first character that cannot shape a block, to the end of the line or table cell.
_WORDS = re.compile(r"([^\s>#*+=_`~|:.)\d-][^|\n]*+(?:(?<=\\)\|[^|\n]*+)*+)")


class Slot(Struct, frozen=True):
    """A line or a table row. Its cells are format strings, to be filled with the words of the text."""

    line: int
    # How deep in lists it stands; a paragraph's later lines count as 0.
    depth: int
    cells: tuple[str, ...]
    starts_table: bool = False


def flat_lines(lines: list[str]) -> list[tuple[int, int, str]] | None:
    """Each line's number, depth and text, if all are words after one same mark or none.

    They have no structure to parse, and importing the parser is a quarter of a short run.
    """
    mark = lines[0][:2] if lines[0][:2] in _DEPTH_BY_MARK else ""
    flat = []
    for number, line in enumerate(lines):
        text = line[len(mark) :]
        if line.startswith(mark) and text.lstrip("*")[:1].isalpha():
            flat.append((number, _DEPTH_BY_MARK[mark], text))
        elif line:
            return None
    return flat


def lay_out(markdown: str) -> tuple[tuple[Slot, ...], list[str]]:
    """The slots and the words. A model repeats its layout, so each is parsed once, with the words out."""
    pieces = _WORDS.split(markdown)
    return _slots_between(tuple(pieces[::2])), pieces[1::2]


@lru_cache(maxsize=1024)
def _slots_between(marks: tuple[str, ...]) -> tuple[Slot, ...]:
    skeleton = "".join(f"{mark}{{{number}}}" for number, mark in enumerate(marks[:-1])) + marks[-1]
    return tuple(_slots(skeleton, 0, 0))


def _slots(markdown: str, first_line: int, fences: int) -> Iterator[Slot]:
    tokens = iter(_parser().parse(markdown))
    depth = 0
    for token in tokens:
        if token.type == "list_item_open" or token.type == "list_item_close":
            depth += token.nesting
        elif token.map is None:
            continue
        elif token.type == "inline":
            for offset, text in enumerate(token.content.split("\n")):
                yield Slot(first_line + token.map[0] + offset, 0 if offset else depth, (text,))
        elif token.type == "table_open":
            yield from _table_slots(tokens, first_line)
        elif token.type == "fence" and fences < MOST_NESTED_FENCES:
            yield from _slots(token.content, first_line + token.map[0] + 1, fences + 1)


def _table_slots(tokens: Iterator["Token"], first_line: int) -> Iterator[Slot]:
    rows: list[tuple[int, list[str]]] = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open" and token.map:
            rows.append((first_line + token.map[0], []))
        elif token.type == "inline":
            rows[-1][1].append(token.content)
    for number, (line, cells) in enumerate(rows):
        yield Slot(line, 0, tuple(cells), starts_table=number == 0)


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Indented code and HTML stay off, so that an indented or wrapped report is still a paragraph.
    blocks = ["table", "fence", "blockquote", "hr", "list", "heading", "lheading"]
    return MarkdownIt("zero").enable(blocks).disable(["inline", "text_join"])
