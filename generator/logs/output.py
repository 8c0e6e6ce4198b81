"""What a tool gave back: its text, whether it failed, and the skill files printed in it."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Raw, Struct

from .values import parse

_TEXT_KEYS = (
    *("text", "output", "aggregated_output", "stdout", "content", "result", "value"),
    *("response", "functionResponse", "success", "Ok", "Err", "stderr", "error", "message"),
)
_DEEPEST_WRAPPING = 12
_EXIT_STATUS = r"(?im)^(?:(?:Process exited with code|Exit code:?|<.{0,30}with exit code) (-?\d+)|\[error\] )"
_ERROR_OPENING = (
    r"(?i)\W{0,3}(?:tool[_ ]?(?:use_|call )?)?(?:\w*error|\w*exception|failed|failure|fatal|traceback|denied"
    r"|unknown skill|no such skill|invalid|cannot|could not|unable to|错误|錯誤)(?![a-z-])"
)
_CONTENT_OPENING = (
    r"[#*>|-]|\d+(?:\t|→|[:|.])|<skill|<activated|Launching|Base directory|Skill \S+ (?:loaded|activated)"
)
ERROR_WORDS = (
    r"(?i)no such file|not found|not exist|can(?:no|')t (?:find|open|read|access)|denied|not permitted|enoent"
    r"|eacces|is a directory|unavailable|not (?:available|installed|allowed)|blocked|rejected|disabled"
    r"|doesn't (?:exist|want)|找不到|不存在|失败|失敗|拒绝|拒絕|没有那个|沒有此一|无法|無法"
)
_LINE_NUMBER = r"(?m)^ *+L?\d++(?:\t|→|[:|.] ?| {2}|$)"
# Lines that a host or a loop prints around a file.
_FRAME = r"\s*$|</|<shellId|<exited|<system-reminder|[-=#*]{3,}\s*$|==|\((?:End of|File has|Showing)|Exit Code|Process Group|.*SKILL\.md\W*$"  # noqa: E501


class Output(Struct):
    text: str
    failed: bool


class Printed(Struct):
    """A skill file seen in output, from its frontmatter on."""

    declared: str
    # From the opening fence to the next skill file or the end of the output.
    lines: list[str]
    body_start: int

    def body(self, last_line: int | None) -> str:
        """The instructions within the lines that were asked for; empty if there are none."""
        lines = self.lines[self.body_start : last_line]
        frame = re.compile(_FRAME)
        while lines and frame.match(lines[-1]):
            lines.pop()
        return "\n".join(lines).strip()


def read_output(value: Any, failed: bool) -> Output:
    """Unwrap text from content parts and from the JSON in which hosts wrap a command's output."""
    texts: list[str] = []
    failed |= _unwrap(parse(value) if isinstance(value, Raw) else value, texts, _DEEPEST_WRAPPING)
    text = "\n".join(texts).replace("\r\n", "\n")
    status = re.search(_EXIT_STATUS, text[:300]) or re.search(_EXIT_STATUS, text[-200:])
    if header := re.match(r"(?:Chunk ID|Exit code|Wall time|Script ).*\n(?:.*\n){0,5}?Output:\n?", text):
        text = text if " running " in header[0] else text[header.end() :]
    return Output(text, failed or bool(status and status[1] != "0"))


def _unwrap(value: Any, texts: list[str], depth: int) -> bool:
    if not depth:
        return False
    if isinstance(value, str):
        wrapped = parse(value) if value.startswith(('{"', '[{"', "{\n")) else None
        count = len(texts)
        failed = wrapped is not None and _unwrap(wrapped, texts, depth - 1)
        if len(texts) == count:
            texts.append(value)
        return failed
    if isinstance(value, list):
        return sum(_unwrap(item, texts, depth - 1) for item in value) > 0
    if isinstance(value, dict):
        inner = [value[key] for key in (*_TEXT_KEYS, "metadata") if key in value]
        return _unwrap(inner, texts, depth - 1) or _says_failed(value)
    return False


def _says_failed(fields: dict[str, Any]) -> bool:
    marks = ("error", "Err", "is_error", "isError", "exit_code", "exitCode", "returncode")
    return (
        any(fields.get(mark) for mark in marks)
        or False in (fields.get("success"), fields.get("ok"))
        or fields.get("status") in ("error", "failed", "denied")
    )


def reads_as_error(text: str) -> bool:
    """For formats with no failure flag: whether the text is an error message, and no file's content."""
    first, _, rest = text.lstrip().partition("\n")
    if re.match(_CONTENT_OPENING, first[:400]):
        return False
    is_short = rest.count("\n") < 8
    return bool(re.match(_ERROR_OPENING, first[:400]) or (is_short and re.search(ERROR_WORDS, first[:400])))


def printed_skills(text: str) -> list[Printed]:
    if "---" not in text:
        return []
    if re.search(_LINE_NUMBER + r"\ufeff?---", text.replace("Output: ", "", 1)):
        text = re.sub(_LINE_NUMBER, "", text.replace("Output: ", "", 1))
    lines = text.split("\n")
    found = list(_frontmatters(lines))
    ends = [start for start, _, _ in found[1:]] + [len(lines)]
    return [
        Printed(declared, lines[start:end], close + 1 - start)
        for (start, close, declared), end in zip(found, ends, strict=False)
    ]


def _frontmatters(lines: list[str]) -> Iterator[tuple[int, int, str]]:
    """The opening line, closing line and declared name of each frontmatter that could be a skill's."""
    # A fence may end a line: the file before it had no final newline, or the host wrote `Output: ---`.
    fences = [number for number, line in enumerate(lines) if line.rstrip().endswith("---")]
    for start, close in zip(fences, [*fences[1:], len(lines)], strict=False):
        is_example = start > 0 and re.match(r"```\w", lines[start - 1]) is not None
        block = "\n".join(lines[start + 1 : close])
        if (
            not is_example
            and re.match(r"(?:#.*\n)*+[\w-]+:", block)
            and re.search(r"(?m)^(?:name|description):", block)
        ):
            name = re.search(r"(?m)^name:[ \t]*[\"']?([^\"'#\n]*)", block)
            yield start, close, name[1].strip() if name else ""
