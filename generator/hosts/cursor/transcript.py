"""A stored Cursor agent transcript. It holds the calls, and none of their results."""

from functools import cached_property
from pathlib import Path

import msgspec
from msgspec import Struct

from ...reading.events import Event, Interrupted, Transcript, Unseen
from ...reading.log import Log
from ...reading.projects import entries, first_line
from ...reading.records import Reader
from ...reading.side_logs import SideLogs
from ...reading.speech.blocks import Block, as_blocks
from ...reading.values import as_dict, as_text, parse, texts_of


class CursorMessage(Struct, gc=False):
    content: str | list[Block] = ""


class CursorRecord(Struct, gc=False):
    role: str = ""
    type: str = ""
    status: str = ""
    message: CursorMessage | None = None


class TranscriptReader(Reader[CursorRecord]):
    host = "cursor"
    decoder = msgspec.json.Decoder(CursorRecord, strict=False)
    names_by_folder = True

    def __init__(self, log: Log, side_logs: SideLogs) -> None:
        super().__init__(log)
        self.transcript.session = log.path.name.partition(".")[0]
        self._side_logs = side_logs

    def matters(self, record: CursorRecord) -> bool:
        return record.role in ("user", "assistant")

    def take(self, line: int, record: CursorRecord) -> None:
        if record.type == "turn_ended":
            self.finish()
            self.out += [Interrupted(line)] if record.status in ("error", "aborted") else []
            self.mid_turn = False
        elif record.message and record.role == "assistant":
            self._assistant(line, as_blocks(record.message.content))
        elif record.message:
            self._user(line, as_blocks(record.message.content))

    def finish(self) -> None:
        self.calls.assume_done()

    def _user(self, line: int, blocks: list[Block]) -> None:
        for block in blocks:
            if block.type == "tool_result":
                self.calls.finish(line, block.tool_use_id, block.content, bool(block.is_error))
        if text := "\n\n".join([block.text for block in blocks if block.text]):
            self.finish()
            self.speech.user(line, text)
            self.mid_turn = True

    def _assistant(self, line: int, blocks: list[Block]) -> None:
        if self.calls.waiting:
            self.finish()
        for block in blocks:
            if block.type == "tool_use":
                self.mid_turn = True
                self.speech.shown_by_tool(line, block.name, block.input)
                key = block.id or str(len(self.calls.waiting))
                if self.calls.start(line, key, block.name, block.input) == "agent":
                    events = self._subagent(line, as_text(as_dict(parse(block.input)).get("prompt")).strip())
                    self.out += [Unseen(line)] if events is None else events
            # The mark stands where reasoning was.
            elif text := block.text.replace("[REDACTED]", "").strip():
                self.mid_turn = False
                self.speech.model(line, text)

    def _subagent(self, line: int, prompt: str) -> list[Event] | None:
        """Nothing names a sub-agent's file, so it is known by the prompt with which it starts."""
        for path, text in self._first_prompts.items():
            if prompt and prompt in text:
                del self._first_prompts[path]
                return self._side_logs.events(line, [path], self._read_child)
        return None

    @cached_property
    def _first_prompts(self) -> dict[Path, str]:
        return {path: _first_prompt(path) for path in entries(self.log.path.parent / "subagents", ".jsonl")}

    def _read_child(self, log: Log) -> Transcript:
        return TranscriptReader(log, self._side_logs).read()


def _first_prompt(path: Path) -> str:
    message = as_dict(parse(first_line(path) or b"")).get("message")
    return "".join(texts_of(as_dict(message).get("content")))
