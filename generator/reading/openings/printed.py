"""Finds skill files in a tool's output by their frontmatter."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

_LINE_NUMBER = r" *+L?\d++(?:\t|→|[:|.] ?|-| +│ ?| {2}|(?=\n))"
# What a viewer or a search puts before each line.
_MARGIN = rf"\n(?:[^\s:]{{0,300}}(?::\\[^\s:]{{0,300}})?SKILL\.md[:-](?:{_LINE_NUMBER})?|{_LINE_NUMBER})"
# Lines that a host or a loop prints around a file, and a heading with nothing under it.
_FRAME = (
    r"\s*$|</|<shellId|<exited|<system-reminder|[-=#*─]{2,}\s*$|==|\((?:End of|File has|Showing)"
    r"|Exit Code|Process Group|Shell cwd|#{1,6} |.*SKILL\.md\W{0,9}$"
)


class PrintedSkill(Struct, frozen=True):
    """A skill file seen in output."""

    declared: str
    frontmatter_lines: int
    # From the frontmatter's end to the next skill file or the end of the output.
    rest: str

    def body(self, last_line: int | None) -> str:
        """The instructions within the lines that were asked for; empty if there are none."""
        text = self.rest
        if last_line is not None and text.count("\n") >= (
            asked := max(last_line - self.frontmatter_lines, 0)
        ):
            text = "\n".join(text.split("\n", asked)[:asked])
        end, frame = len(text), re.compile(_FRAME)
        while end > 0 and frame.match(text, start := text.rfind("\n", 0, end) + 1, end):
            end = start - 1
        return text[: max(end, 0)].strip()

    def goes_on(self) -> bool:
        """Whether what follows the frontmatter starts as a skill's text does."""
        return re.match(r"\s*#{1,6} \S|\n.{15,}[.。:]\n", self.rest + "\n") is not None


def shows_a_section(text: str) -> bool:
    """Whether the text holds a Markdown heading with a few lines under it."""
    return re.search(r"\n#{1,6} \S.*(?:\n++[^#\n].*){3}", re.sub(_MARGIN, "\n", "\n" + text)) is not None


@lru_cache(maxsize=32)
def printed_skills(text: str) -> list[PrintedSkill]:
    """Remembered, since the same few skills are opened again and again."""
    text = "\n" + text.replace("Output: ", "", 1)
    if any(re.match(_MARGIN + "\ufeff?---", text[start : start + 400]) for start, _ in _fences(text)):
        text = re.sub(_MARGIN, "\n", text)
    found = list(_frontmatters(text))
    ends = [start for start, _, _ in found[1:]] + [len(text)]
    return [
        PrintedSkill(declared, text.count("\n", start, close), text[close + 1 : end])
        for (start, close, declared), end in zip(found, ends, strict=False)
    ]


def _fences(text: str) -> Iterator[tuple[int, int]]:
    """The line ends before and after each fence. One may end a line, where a file had no final newline."""
    for fence in re.finditer(r"---[ \t]{0,9}(?=\n|\Z)", text):
        yield text.rfind("\n", 0, fence.start()), fence.end()


def _frontmatters(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and declared name of each frontmatter that could be a skill's."""
    fences, file_start = list(_fences(text)), 0
    for (start, opened), (closing, closed) in zip(fences, [*fences[1:], (len(text),) * 2], strict=False):
        block = text[opened:closing]
        if re.match(r"(?:\n#.*)*+\n[\w-]++:", block) and re.search(r"\n(?:name|description):", block):
            code = re.search(r"\n```+(\w*)$", text[max(start - 20, 0) : start])
            # A bare code fence may instead be the last line of the file before.
            is_example = code and (code[1] or text.count("\n```", file_start, start) % 2)
            file_start = text.rfind("\n```", 0, start) if is_example else start
            name = re.search(r"\nname:[ \t]*+[\"']?([^\"'#\n]*)", block)
            if not is_example:
                yield start, closed, name[1].strip() if name else ""
