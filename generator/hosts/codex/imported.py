"""A conversation that Codex copied from Claude Code, in which tool calls have become the model's prose."""

import re
from collections import defaultdict, deque
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec import Raw

from ...errors import SkillvowError
from ...reading.events import Unseen, UserMessage
from ...reading.records import Reader
from ...reading.side_logs import first_file, open_log
from ...reading.values import as_dict, as_list, as_text, encode, parse
from ...shared.text import read_text
from ..claude_code import load_format
from .records import CodexRecord

IMPORTED_TURN = "external-import-turn"
_LEDGER = "external_agent_session_imports.json"
_STEP = (
    r"(?s)\[external_agent_tool_(call|result)(?:: ?([^\]\n]*))?\]\n?"
    r"(.*?)\n?(?:\[/external_agent_tool_\1\]|\Z)"
)


class Imported:
    def __init__(self, reader: Reader[CodexRecord]) -> None:
        self._reader = reader
        # Results name no call, and come in the calls' order.
        self._unanswered: deque[str] = deque()
        self._count = 0

    def take(self, line: int, text: str) -> None:
        words, *steps = re.split(_STEP, text)
        self._reader.speech.model(line, words.strip())
        for kind, label, content, words in zip(*(steps[start::4] for start in range(4)), strict=True):
            if kind == "call":
                self._call(line, label or "", content)
            elif self._unanswered:
                self._reader.calls.finish(line, self._unanswered.popleft(), content, label == "error")
            self._reader.speech.model(line, words.strip())

    def original_key(self, words: str) -> str:
        """The key that these words have in the original log, by which they are counted once."""
        keys = self._original_keys[words]
        return keys.popleft() if keys else ""

    def _call(self, line: int, tool: str, content: str) -> None:
        _, *parts = re.split(r"(?m)^(description|command|file|input): ", content)
        fields = {key: value.strip() for key, value in zip(parts[::2], parts[1::2], strict=True)}
        arguments = fields.get("input") or Raw(encode(fields))
        self._count += 1
        self._unanswered.append(key := f"imported {self._count}")
        self._reader.speech.shown_by_tool(line, tool, arguments)
        if self._reader.calls.start(line, key, tool, arguments) == "agent":
            self._reader.out.append(Unseen(line))

    @cached_property
    def _original_keys(self) -> dict[str, deque[str]]:
        keys: dict[str, deque[str]] = defaultdict(deque)
        with suppress(SkillvowError):
            claude_code = load_format()
            source = first_file(self._sources())
            log = open_log(source, claude_code) if source else None
            for event in claude_code.read(log).events if log else ():
                if isinstance(event, UserMessage):
                    keys[event.text].append(event.key)
        return keys

    def _sources(self) -> list[Path]:
        """As the ledger in the host's home folder has them."""
        transcript = self._reader.transcript
        ledger = first_file(folder / _LEDGER for folder in Path(transcript.path).absolute().parents[:5])
        records = as_list(as_dict(parse(read_text(ledger))).get("records")) if ledger else []
        own = (each for each in map(as_dict, records) if each.get("imported_thread_id") == transcript.session)
        return [Path(as_text(record.get("source_path"))) for record in own]
