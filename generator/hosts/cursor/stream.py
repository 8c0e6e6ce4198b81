"""The output of Cursor's `agent --print --output-format stream-json`."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from ...reading.events import Damage, Interrupted, Unseen
from ...reading.log import Log
from ...reading.records import Reader
from ...reading.speech.blocks import as_blocks
from ...reading.values import NOTHING, as_dict, as_text, parse
from .transcript import CursorMessage


class StreamedCall(Struct, gc=False):
    name: Any = None
    args: Raw = NOTHING
    arguments: Raw = NOTHING
    result: Raw = NOTHING


class CursorStreamRecord(Struct, gc=False):
    type: str = ""
    subtype: str = ""
    session_id: str = ""
    model: str = ""
    cwd: str = ""
    timestamp_ms: Any = None
    message: CursorMessage | None = None
    call_id: str = ""
    # One key names the tool, as in `readToolCall`.
    tool_call: dict[str, StreamedCall | str | int | list[Raw] | None] | None = None


class CursorStreamReader(Reader[CursorStreamRecord]):
    host = "cursor"
    decoder = msgspec.json.Decoder(CursorStreamRecord, strict=False)
    names_by_folder = True

    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self.transcript.shows_injections = False
        self._pieces: list[str] = []
        self._pieces_line = self._pieces_length = 0
        self._started: set[str] = set()

    def matters(self, record: CursorStreamRecord) -> bool:
        return record.type in ("user", "assistant", "tool_call")

    def take(self, line: int, record: CursorStreamRecord) -> None:
        text = "".join(block.text for block in as_blocks(record.message.content)) if record.message else ""
        if record.type == "assistant":
            self._piece(line, text)
            return
        if record.type in ("user", "tool_call", "result"):
            self.finish()
        if record.type == "user":
            self.mid_turn = self.speech.user(line, text, record.timestamp_ms)
        elif record.type == "tool_call":
            self._call(line, record)
        elif record.type == "result":
            self.out += [Interrupted(line)] if record.subtype.startswith("error") else []
            self.mid_turn = False
        elif record.subtype == "init":
            self.transcript.session, self.speech.model_name = record.session_id, record.model
            self.transcript.cwd = self.calls.cwd = record.cwd

    def finish(self) -> None:
        self.speech.model(self._pieces_line, "".join(self._pieces))
        self._pieces, self._pieces_length = [], 0

    def _piece(self, line: int, text: str) -> None:
        """With `--stream-partial-output` a message comes in pieces, and then once more whole."""
        self._pieces_line = self._pieces_line if self._pieces else line
        if len(text) != self._pieces_length or text != "".join(self._pieces):
            self._pieces.append(text)
            self._pieces_length += len(text)

    def _call(self, line: int, record: CursorStreamRecord) -> None:
        calls = record.tool_call or {}
        tool = next((key for key in calls if key.endswith("ToolCall") or key == "function"), "")
        call = calls.get(tool)
        if not isinstance(call, StreamedCall):
            if tool:
                self.out.append(Damage(line, f"unexpected value at $.tool_call.{tool}"))
            return
        if record.call_id not in self._started:
            self._started.add(record.call_id)
            name = as_text(call.name) or tool.removesuffix("ToolCall")
            arguments = call.arguments if call.args is NOTHING else call.args
            self.speech.shown_by_tool(line, name, arguments)
            if self.calls.start(line, record.call_id, name, arguments, record.timestamp_ms) == "agent":
                self.out.append(Unseen(line))
        if record.subtype == "completed":
            self._started.discard(record.call_id)
            if record.call_id in self.calls.waiting:
                result = as_dict(parse(call.result))
                output = result.get("success", result.get("failure", result))
                self.calls.finish(line, record.call_id, output, bool(result) and "success" not in result)
