"""Our marked block in someone's instruction file. `without_block` undoes `with_block`, byte for byte."""

import re

BEGIN = "<!-- skillvow:begin -->"
END = "<!-- skillvow:end -->"
BOM = "\ufeff"
# Codex stops reading at 32 KiB, so in a longer file the block goes first.
LONGEST_READ_TO_THE_END = 30_000

# A marker counts only at the start of a line, so that prose can mention one.
MARKER = re.compile(rf"(?:^|(?<=\A{BOM}))({BEGIN}|{END})", re.MULTILINE)


class BrokenMarkersError(ValueError):
    pass


def as_text(data: bytes | None) -> str:
    """Decode so that `as_bytes` returns every byte, whatever the file's encoding."""
    return (data or b"").decode(errors="surrogateescape")


def as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def line_end(text: str) -> str:
    return "\r\n" if text.rpartition("\n")[0].endswith("\r") else "\n"


def marked(pointer: str) -> str:
    """With the blank lines that Markdown formatters would add."""
    return f"{BEGIN}\n\n{pointer.strip()}\n\n{END}"


def find_block(text: str) -> str | None:
    return _split(text)[1] or None


def with_block(text: str, block: str) -> str:
    before, old, after = _split(text)
    newline = line_end(old or text)
    block = block.replace("\n", newline)
    if old:
        return before + block + after
    if not text.removeprefix(BOM):
        return text + block + newline
    if len(as_bytes(text)) > LONGEST_READ_TO_THE_END:
        body = text.removeprefix(BOM)
        return text.removesuffix(body) + block + newline + body
    # The file goes on ending as it did, with a line end or without, which tells how to undo this.
    return text + newline + block + newline if text.endswith("\n") else text + newline * 2 + block


def without_block(text: str) -> str:
    before, block, after = _split(text)
    if not block:
        return text
    newline = line_end(block)
    if not after:
        return before.removesuffix(newline * 2)
    if before.endswith("\n" + newline):
        before = before.removesuffix(newline)
    return before + re.sub(r"\A\r?\n", "", after)


def _split(text: str) -> tuple[str, str, str]:
    markers = list(MARKER.finditer(text))
    if not markers:
        return text, "", ""
    if [marker[1] for marker in markers] != [BEGIN, END]:
        raise BrokenMarkersError
    start, end = markers[0].start(), markers[1].end()
    return text[:start], text[start:end], text[end:]
