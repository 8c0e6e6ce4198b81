"""Sets aside what a writer pasted or quoted, which is not theirs to be held to."""

import re

from ..contract.names import NAME_PATTERN

# Stands where something was set aside, so that "use `a b`" keeps an object.
PASTED = "¤"

_MARKS = frozenset("`~>\"'「『<[\n")
_FENCES = ("```", "~~~")
_PASTED_LINE = (
    r"\s*+(?:>|\$ |\[?\d{4}-\d\d-\d\d[T ]\d|\[?\d\d:\d\d:\d\d|(?:INFO|WARN|WARNING|ERROR|DEBUG|FATAL)\b"
    r"|\[(?i:info|warn|warning|error|debug|fatal|trace)\]"
    r'|File "|Traceback |\w*(?:Error|Exception):|(?:error|warning|fatal):|npm ERR|// |\{"'
    r"|[\w.\[\]]++ = )"
)
_CODE_ENDINGS = ("{", "}", ");")
# Each choice starts with a literal, so that `re` can skip ahead.
_QUOTATION = r"""`[^`\n]{1,400}`|"[^"\n]{1,400}"|'(?<!\w')[^'\n]{1,200}'(?!\w)"""
_CORNER_BRACKETS = (("「", "」"), ("『", "』"))
_LINK = r"\[([$@][^\[\]\s]{1,100})\]\([^()\s]{1,400}\)"


def own_words(text: str) -> str:
    """The text without code blocks, block quotes, log lines and quotations. A quoted name stays."""
    if not any(map(text.__contains__, _MARKS)):
        return text
    if "\n" in text:
        text = "\n".join(_own_lines(text))
    if "](" in text:
        text = re.sub(_LINK, r"\1", text)
    for opening, closing in _CORNER_BRACKETS:
        text = text.replace(opening, '"').replace(closing, '"')
    if "`" in text or '"' in text or " '" in text or text[:1] == "'":
        text = re.sub(_QUOTATION, _name_or_placeholder, text)
    return text


def _own_lines(text: str) -> list[str]:
    lines = []
    fence = ""
    is_pasted = re.compile(_PASTED_LINE).match
    for line in text.split("\n"):
        mark = line.lstrip()[:3]
        if fence:
            fence = "" if mark == fence or line.rstrip().endswith(fence) else fence
        elif mark in _FENCES and line.count(mark) == 1:
            fence = mark
        elif line.count("```") == 1:
            fence = "```"
            lines.append(line.partition(fence)[0])
        elif not (is_pasted(line) or line.rstrip().endswith(_CODE_ENDINGS)):
            lines.append(line)
    return lines


def _name_or_placeholder(quotation: re.Match[str]) -> str:
    inside = quotation[0][1:-1].strip()
    return f" `{inside}` " if re.fullmatch(f"[$/@]?{NAME_PATTERN}", inside) else f" {PASTED} "
