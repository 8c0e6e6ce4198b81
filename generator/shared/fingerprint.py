"""Hashes of what a file says, which a formatter does not change and a person's edit does."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from .files import digest

FRONTMATTER = re.compile(r"\A---[ \t]*\n(.{0,5000}?)\n---[ \t]*\n", re.DOTALL)
# What a formatter that knows no frontmatter makes of it: a rule, and a heading of all its lines.
FLATTENED_FRONTMATTER = re.compile(r"\A_{3,}\n\n## (name: \S+) (description: .*)\n")
# Where `gh skill install` notes the origin of a skill, under `metadata`.
ORIGIN_KEY = re.compile(r"github-[a-z-]+|local-path")
# Formatters break and join Chinese lines anywhere, so a space counts only inside Latin text.
LAYOUT_SPACE = re.compile(r"(?<![A-Za-z0-9]) | (?![A-Za-z0-9])")


class Passage(NamedTuple):
    """A heading, paragraph, list item, table cell or piece of code."""

    line: int
    checksum: str


def fingerprint(content: bytes | str, name: str = ".md") -> str:
    """The hash of a file with this name. Markdown and JSON have a layout to leave out."""
    if name.endswith(".json"):
        with suppress(ValueError, RecursionError):
            return digest(json.dumps(json.loads(content), sort_keys=True))
    if not name.endswith(".md"):
        return digest(content)
    fields, body = _split(_text(content))
    outline, found = _read(body)
    return digest(json.dumps([fields, outline, [passage.checksum for passage in found]], sort_keys=True))


def recordable_hashes(content: bytes | str, name: str) -> tuple[str, str]:
    """What a record may hold for this content. 0.1.0 recorded the plain digest."""
    return fingerprint(content, name), digest(content)


def passages(content: bytes | str) -> tuple[Passage, ...]:
    return _read(_text(content))[1]


def _text(content: bytes | str) -> str:
    text = content if isinstance(content, str) else content.decode(errors="backslashreplace")
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def _split(text: str) -> tuple[object, str]:
    text = FLATTENED_FRONTMATTER.sub("---\n\\1\n\\2\n---\n", text)
    # A comment would be lost to the parser.
    if (found := FRONTMATTER.match(text)) and "#" not in found[1]:
        with suppress(yaml.YAMLError, RecursionError):
            if isinstance(fields := yaml.load(found[1], yaml.BaseLoader), dict):
                if isinstance(metadata := fields.setdefault("metadata", {}), dict):
                    fields["metadata"] = {k: v for k, v in metadata.items() if not ORIGIN_KEY.fullmatch(k)}
                return fields, text[found.end() :]
    return None, text


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("commonmark", {"inline_definitions": True}).enable("table")


@lru_cache(maxsize=64)
def _read(text: str) -> tuple[tuple[str, ...], tuple[Passage, ...]]:
    tokens, lines = _parser().parse(text), text.split("\n")
    found = []
    for token in tokens:
        if token.map and not token.nesting:
            # The letters as typed too, since the parser drops some text, such as a table's extra cells.
            letters = re.sub(r"[\W\d_]+", "", "".join(lines[slice(*token.map)]))
            meaning = [*_inline(token.children)] if token.children else _words(token.content)
            found.append(
                Passage(token.map[0] + 1, digest(repr((meaning, token.meta.get("url"), letters)))[:8])
            )
    return tuple(token.type + token.tag for token in tokens), tuple(found)


def _inline(tokens: list[Token]) -> Iterator[object]:
    for is_text, run in groupby(tokens, lambda token: token.type in ("text", "softbreak")):
        if not is_text:
            yield from ((token.type, _words(token.content), token.attrs) for token in run)
        elif words := _words("".join(token.content or " " * (token.type != "text") for token in run)):
            yield words


def _words(text: str) -> str:
    return LAYOUT_SPACE.sub("", " ".join(text.split()))
