"""What Claude Code's `/export` writes: the conversation as the terminal showed it."""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from ....contract.names import NAME_PATTERN
from ....reading.calls.tools import kind_of
from ....reading.events import (
    Event,
    Feedback,
    Interrupted,
    Question,
    SkillOpened,
    ToolCall,
    Transcript,
    UserMessage,
)
from ....reading.values import encode
from .screen_text import as_markdown, columns
from .text_chat import TextChat, text_transcript

_BANNER = r"\s*(?:[▐╭▗].*\n){0,3}.*[▐▛│─▖].*Claude Code"
_USER_MARKS, _MODEL_MARKS = ("❯", ">"), ("●", "⏺")
# A block starts with a mark in the first column, and its other lines are indented.
_BLOCK_START = r"(?m)^(?=[^\w\s]\ufe0f? )"
_NARROWEST = 78
_CALL = r"(?s)([A-Za-z][\w:. -]{0,80}?)(?: \(MCP\))?\((.*)\)"
_FOLDED_CALLS = (
    r"(?m)^(?:  )?(?:.*\(ctrl\+\w to expand\)"
    r"|(?:(?:Read|Ran|Listed|Called|Searched for) \d+ \w+(?: \w+)?)(?:, \w+ [\w ]+)*) *$"
)
_ANSWERED = r"(?i)(?:user )?answered Claude's questions?:"


def is_terminal_export(start: str) -> bool:
    if re.match(_BANNER, start[:2000]):
        return True
    return bool(re.match(r"\s*[❯>] ", start) and re.search(r"(?m)^(?:⏺|✻|  ⎿)\s", start[:50_000]))


def read_terminal_export(path: Path, text: str) -> Transcript | None:
    if not (is_terminal_export(text) and re.search("(?m)^[●⏺]", text)):
        return None
    blocks = re.split(_BLOCK_START, text.replace("\ufe0f", ""))
    return text_transcript(path, "claude-code", _TerminalChat(_text_width(blocks)).events(blocks))


def _text_width(blocks: list[str]) -> int:
    """Where the terminal wrapped, as the model's longest line shows. A call's line may run over."""
    answers = (block.partition("⎿")[0] for block in blocks if block.startswith(_MODEL_MARKS))
    prose = (line for answer in answers if not answer.rstrip().endswith(")") for line in answer.split("\n"))
    return max([_NARROWEST, *(columns(line.rstrip()) for line in prose)]) - 2


class _TerminalChat(TextChat):
    def __init__(self, width: int) -> None:
        super().__init__()
        self._width = width

    def events(self, blocks: list[str]) -> Iterator[Event]:
        line = 1
        for block, following in pairwise([*blocks, ""]):
            said, *results = re.split(r"(?m)^ +⎿ *", block[2:])
            words, *after_calls = re.split(_FOLDED_CALLS, said)
            if block.startswith(_MODEL_MARKS):
                self._models_block(line, words, results)
            elif block.startswith(_USER_MARKS):
                is_answered = following.startswith((*_MODEL_MARKS, "∴")) or re.search(_FOLDED_CALLS, block)
                self._users_block(line, words, is_answered=bool(is_answered))
            if block.startswith(_MODEL_MARKS + _USER_MARKS):
                self.out += [ToolCall(line, "") for _ in after_calls]
            self._notices(line, results)
            line += block.count("\n")
            yield from self.drain()

    def _markdown(self, said: str) -> str:
        return as_markdown([line.removeprefix("  ") for line in said.split("\n")], self._width)

    def _users_block(self, line: int, words: str, *, is_answered: bool) -> None:
        command = re.match(rf"/({NAME_PATTERN})(?!\S)", words)
        # A command that the model never answered, such as `/model`, was for the host.
        if is_answered or not command:
            self.user(line, self._markdown(words))
        if is_answered and command:
            self.out.append(SkillOpened(line, self.names.of_call(command[1]), "injection", command[0]))

    def _models_block(self, line: int, words: str, results: list[str]) -> None:
        call = re.fullmatch(_CALL, words.strip()) if results and "\n\n" not in words.strip() else None
        if re.match(_ANSWERED, words):
            for question, answer in re.findall(r"· ([^→]+)→ ([^·]+)", " ".join("".join(results).split())):
                self.out += [
                    Question(line, question.strip()),
                    UserMessage(line, answer.strip(), is_answer=True),
                ]
        elif call:
            self._call(line, call[1], " ".join(call[2].split()), results[0])
        elif not re.match(r"Ran \d+ \w+ hook|API Error", words):
            self.model(line, self._markdown(words))

    def _call(self, line: int, name: str, argument: str, result: str) -> None:
        name = {"Update": "Edit"}.get(name, name)
        key = {"skill": "skill", "shell": "command"}.get(kind_of(name), "path")
        self.calls.start(line, "", name, encode({key: argument}).decode())
        failed = result.startswith(("Error", "Interrupted", "User rejected"))
        lines_read = re.match(r"Read (\d+) lines", result)
        if failed or key == "skill":
            self.calls.finish(line, "", result.partition("\n")[0], failed)
        elif lines_read and int(lines_read[1]) > 10:
            self.calls.finish(line, "", "")
        # Of any other output, only the first lines are shown.
        self.calls.abandon()

    def _notices(self, line: int, results: list[str]) -> None:
        for result in results:
            if result.startswith("Interrupted"):
                self.out.append(Interrupted(line))
            elif re.match(r"Stop (?:hook|says)", result):
                self.out.append(Feedback(line, " ".join(result.split())))
