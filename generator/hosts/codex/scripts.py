"""Codex's `exec` tool, with which a model calls the other tools from JavaScript."""

import re

from msgspec import Raw

from ...contract.vocabulary import RUNTIME_TOOLS
from ...reading.calls.output import read_output
from ...reading.calls.tools import kind_of
from ...reading.calls.tracker import Calls
from ...reading.events import Event, SkillOpened, ToolCall, Unseen
from ...reading.values import as_text, encode, parse
from .records import CodexItem

_CALLED = re.compile(r"tools\.(\w++)\(")
# The host's line at the start of a script's output, in the undecoded JSON.
_STATUS = re.compile(rb'(?<!\\)"Script (\w+)')


class Scripts:
    """Where the log has the commands that a script ran, they count, as far as the script printed them.

    Where it has not, the script's source and output are all that there is to go by.
    """

    def __init__(self, out: list[Event], calls: Calls) -> None:
        self._out = out
        self._calls = calls
        self.is_running = False
        # The calls that wait for the scripts' output, and the parts of it that have come.
        self._keys: list[str] = []
        self._parts: list[Raw] = []
        # One reply may start several scripts. Nothing says whose a command is, so they are judged together.
        self.unanswered: set[str] = set()
        self._failed: set[str] = set()
        self._has_commands = self._did_work = False
        self._unprinted: list[SkillOpened] = []

    def start(self, line: int, key: str, source: str, stamp: object) -> None:
        self.is_running = True
        self.unanswered.add(key)
        called = _CALLED.findall(source)
        # A script that only calls the runtime is those calls, and no work besides.
        if not (called and all(name.endswith(RUNTIME_TOOLS) for name in called)):
            self._calls.start(line, key, "exec", source, stamp)
        if key in self._calls.waiting:
            self._keys.append(key)
        for name in called:
            kind = kind_of(name)
            if kind == "watched" and f"{key}.{name}" not in self._calls.waiting:
                self._calls.start(line, f"{key}.{name}", name, source, stamp)
                self._keys.append(f"{key}.{name}")
            elif kind == "agent":
                self._out.append(Unseen(line))

    def command_ran(self, line: int, item: CodexItem, stamp: object) -> None:
        if not self.is_running or item.id in self._calls.waiting:
            return
        self._has_commands = True
        start = len(self._out)
        cwd = as_text(parse(item.cwd)).removeprefix("file://")
        arguments = Raw(encode({"command": parse(item.command), "cwd": cwd}))
        self._calls.start(line, item.id, "exec_command", arguments, stamp)
        self._calls.finish(line, item.id, item.aggregated_output, item.status != "completed")
        events = self._out[start:]
        self._unprinted += [event for event in events if isinstance(event, SkillOpened)]
        self._did_work |= any(isinstance(event, ToolCall) for event in events)
        self._out[start:] = [event for event in events if not isinstance(event, SkillOpened | ToolCall)]

    def output(self, line: int, key: str, output: Raw) -> None:
        """Take any call's output: a slow script gives the rest of its own through the `wait` tool."""
        if key in self._calls.waiting and key not in self._keys:
            self._calls.finish(line, key, output)
            return
        self.unanswered.discard(key)
        if self._unprinted or self._keys:
            self._parts.append(output)
            status = _status(output)
            if status == b"running":
                return
            if status == b"failed":
                self._failed.update([key] if key in self._keys else self._keys)
        if not self.unanswered:
            self._settle(line)
            self._keys, self._parts, self._unprinted, self._failed = [], [], [], set()
            self.is_running = self._has_commands = self._did_work = False

    def _settle(self, line: int) -> None:
        waiting = {key: self._calls.waiting[key] for key in self._keys if key in self._calls.waiting}
        replaced = {key for key, call in waiting.items() if call.kind == "shell" and self._has_commands}
        # Most scripts only run commands that open nothing, and what they printed is never decoded.
        is_needed = self._unprinted or len(replaced) < len(waiting)
        printed = "\n".join(map(_printed, self._parts)) if is_needed else ""
        self._out += [
            each for each in self._unprinted if _shows(printed, each.body) or "truncated" in printed
        ]
        for key, call in waiting.items():
            if key in replaced:
                del self._calls.waiting[key]
                if call.attempt and (self._did_work or call.attempt.edits):
                    self._out.append(call.as_work())
            else:
                self._calls.finish(line, key, printed, key.partition(".")[0] in self._failed)


def _status(output: Raw) -> bytes:
    found = _STATUS.search(output, 0, 200)
    return found[1] if found else b""


def _printed(output: Raw) -> str:
    text = read_output(output, False).text
    return text.partition("Output:")[2] if _status(output) == b"running" else text


def _shows(printed: str, body: str) -> bool:
    """By the plain words that a line starts with, which no escaping changes."""
    starts = re.findall(r"(?m)^[^\w\n]*+(\w[\w -]{5,40})", body[:400])
    return not starts or any(start in printed for start in starts)
