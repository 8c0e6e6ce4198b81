"""Claude Code's stored logs, and its `--output-format stream-json` or `json --verbose`."""

from functools import partial
from typing import Any

import msgspec

from ...reading.events import (
    DroppedText,
    Feedback,
    HiddenPrompt,
    Interrupted,
    SkillOpened,
    Transcript,
    UserMessage,
)
from ...reading.log import Log, LogFormat
from ...reading.openings.naming import SkillNames
from ...reading.records import Reader
from ...reading.side_logs import SideLogs
from ...reading.speech.blocks import Block, as_blocks, stands_for_text
from ...reading.speech.subagents import subagent_work
from ...reading.speech.user_text import BASE_DIRECTORY
from ...reading.values import NOTHING, as_dict, as_list, as_text, parse, texts_of
from .attachments import take_attachment
from .commands import Commands, is_echo
from .records import ClaudeMessage, ClaudeRecord
from .rewinds import Rewinds
from .subagents import Subagents


def recognises(record: dict[str, Any]) -> bool:
    kind, message = record.get("type"), record.get("message")
    if kind in ("user", "assistant") and isinstance(message, dict):
        # Cursor's stream looks alike, but has none of these marks.
        has_marks = "uuid" in record or "parent_tool_use_id" in record or "id" in message
        return has_marks or "session_id" not in record
    return kind == "system" and record.get("subtype") == "init" and "tools" in record


def is_side_log(log: Log) -> bool:
    # Some versions begin the main log with a sub-agent's warm-up.
    is_own_file = "agentId" in log.first or log.path.name.startswith("agent-")
    return bool(log.first.get("isSidechain")) and is_own_file


def read(log: Log) -> Transcript:
    return ClaudeReader(log, SideLogs(log.path, FORMAT), set()).read()


def _read_child(side_logs: SideLogs, seen: set[int], names: SkillNames, log: Log) -> Transcript:
    child = ClaudeReader(log, side_logs, seen)
    child.names.learn(names.listed)
    return child.read()


class ClaudeReader(Reader[ClaudeRecord]):
    host = "claude-code"
    decoder = msgspec.json.Decoder(ClaudeRecord, strict=False)
    names_by_folder = True

    def __init__(self, log: Log, side_logs: SideLogs, seen: set[int]) -> None:
        super().__init__(log)
        has_stream_marks = "session_id" in log.first or log.first.get("subtype") == "init"
        self._is_stream = has_stream_marks and "sessionId" not in log.first
        self.transcript.shows_injections = not self._is_stream
        self._prompt_is_hidden = self._is_stream or is_side_log(log)
        # Hashes of what was read, since a resumed log and a sub-agent's copies repeat it.
        self._seen = seen
        read_child = partial(_read_child, side_logs, seen, self.names)
        self._subagents = Subagents(log.path, side_logs, read_child, self._is_stream)
        self._commands = Commands(self.out, self.speech, self.names)
        self._rewinds = Rewinds()
        self._last_tool = ""
        # Between a compaction and the next prompt or answer.
        self.is_restoring = False

    def matters(self, record: ClaudeRecord) -> bool:
        return record.type in ("user", "assistant")

    def take(self, line: int, record: ClaudeRecord) -> None:
        kind = record.type
        if kind == "progress":
            inner = record.data and record.data.message
            if type(inner) is ClaudeRecord and type(inner.message) is ClaudeMessage:
                self._subagent(line, inner, as_blocks(inner.message.content), record.progress_of)
            return
        if kind == "assistant" or kind == "user":
            if not self.transcript.cwd:
                self._locate(record)
            message = record.message
            if type(message) is not ClaudeMessage:
                message = ClaudeMessage(as_text(message))
            blocks = as_blocks(message.content)
            if record.is_sidechain or record.parent_call:
                self._subagent(line, record, blocks, record.parent_call)
            elif kind == "user":
                self._user(line, record, blocks)
            else:
                self._assistant(line, record, message, blocks)
        else:
            self._host_record(line, record)
        if record.parent_uuid and not record.is_sidechain:
            self._rewinds.recent.append(record.uuid)

    def _host_record(self, line: int, record: ClaudeRecord) -> None:
        if record.attachment and not record.is_sidechain:
            take_attachment(self, line, record, record.attachment)
        elif record.subtype == "compact_boundary":
            self.is_restoring = self.holding = True
        elif record.subtype == "local_command":
            if not self._is_repeat(record, ""):
                self._follow_chain(line, record)
            self._commands.take_output(as_text(parse(record.content)))
        elif self._is_stream:
            self._stream_mark(line, record)

    def finish(self) -> None:
        self.mid_turn |= self._commands.send_if_expanded()
        self.out += self._subagents.unfinished()
        self.mid_turn |= self._subagents.in_background

    def take_text(self, line: int, text: str, record: ClaudeRecord) -> None:
        """Take text in the user's role."""
        if self._is_repeat(record, text):
            return
        events = self.speech.events_of(line, text, record.timestamp, record.uuid or "")
        said = next((event for event in events if isinstance(event, UserMessage)), None)
        if "<command-name>" in text and (
            (self.mid_turn and is_echo(text)) or self._last_tool == "SlashCommand"
        ):
            return
        is_command = said is not None and text.lstrip().startswith("<command-")
        self._commands.take_output(text)
        self._commands.type(said, is_command)
        if is_command:
            return
        if "<task-notification>" in text or said:
            self._subagents.in_background = False
        if said or any(isinstance(event, Interrupted | Feedback) for event in events):
            self._prompt_is_hidden = self.is_restoring = False
            self.mid_turn = not isinstance(events[-1], Interrupted)
        self.out += events

    def _follow_chain(self, line: int, record: ClaudeRecord) -> None:
        if since := self._rewinds.replaced_line(line, record):
            self._commands.send_if_expanded()
            self.speech.undo(line, since)

    def _is_repeat(self, record: ClaudeRecord, content: str) -> bool:
        identity = hash((record.uuid, content))
        if identity in self._seen:
            return bool(record.uuid)
        self._seen.add(identity)
        return False

    def _locate(self, record: ClaudeRecord) -> None:
        session = record.stream_session if record.session_id is NOTHING else record.session_id
        self.transcript.session = self.transcript.session or as_text(parse(session))
        self.transcript.cwd = self.calls.cwd = as_text(parse(record.cwd))

    def _assistant(
        self, line: int, record: ClaudeRecord, message: ClaudeMessage, blocks: list[Block]
    ) -> None:
        if message.model == "<synthetic>":
            # The host's own notice of an error, or its filler after an interruption.
            if self.mid_turn:
                self.out.append(Interrupted(line))
            self.mid_turn = False
            return
        self._commands.untagged = None
        self.speech.model_name = message.model or ""
        if self.holding or self._commands.typed or self._prompt_is_hidden:
            self._start_answer(line)
        for block in blocks:
            if block.type == "tool_use":
                if not self._is_repeat(record, block.id):
                    self.speech.shown_by_tool(line, block.name, block.input)
                    self._call(line, block, record, in_subagent=False)
                    self.mid_turn, self._last_tool = True, block.name
            elif block.text and not self._is_repeat(record, block.text):
                self.speech.model(line, block.text)
                self._last_tool = ""
                self.mid_turn = self._is_stream or message.stop_reason == "tool_use"
            elif block.type == "thinking" and stands_for_text(block) and not self._is_repeat(record, ""):
                self.out.append(DroppedText(line))

    def _start_answer(self, line: int) -> None:
        if self._commands.send():
            self.mid_turn = True
        elif self._prompt_is_hidden:
            self.out.append(HiddenPrompt(line))
        self._commands.launched.clear()
        self.holding = self._prompt_is_hidden = self.is_restoring = False

    def _call(self, line: int, block: Block, record: ClaudeRecord, *, in_subagent: bool) -> None:
        kind = self.calls.start(line, block.id, block.name, block.input, record.timestamp, in_subagent)
        if kind == "agent":
            self._subagents.start(block.id, line)

    def _user(self, line: int, record: ClaudeRecord, blocks: list[Block]) -> None:
        texts = []
        for block in blocks:
            if block.type == "tool_result":
                self._result(line, block, record)
            elif block.text:
                texts.append(block.text)
        if not texts or record.is_compact_summary:
            return
        # Parallel calls fork the chain too, at their results and at what the host adds to those.
        is_alone = all(block.type != "tool_result" for block in blocks)
        is_own_step = not record.is_meta or "caveat" in texts[0][:40].lower()
        if is_alone and is_own_step and not self._is_repeat(record, ""):
            self._follow_chain(line, record)
        if as_dict(record.origin).get("kind", "human") not in ("human", "channel"):
            self._subagents.in_background = False
            return
        is_hosts = (record.is_meta or record.is_synthetic) and not texts[0].startswith("Stop hook")
        added = [text for text in texts if is_hosts or text.startswith(BASE_DIRECTORY)]
        if len(added) < len(texts):
            self.take_text(
                line, "\n\n".join(text for text in texts if not text.startswith(BASE_DIRECTORY)), record
            )
        for text in added:
            self._expand(line, text, record)

    def _expand(self, line: int, text: str, record: ClaudeRecord) -> None:
        if self._is_repeat(record, text):
            return
        if record.source_call in self.calls.waiting and text.startswith(BASE_DIRECTORY):
            # The body proves the call, wherever its result is.
            self._result(line, Block(tool_use_id=record.source_call), record)
        self._commands.expand(line, text, record.source_call, record.timestamp)

    def _result(self, line: int, block: Block, record: ClaudeRecord) -> None:
        key, failed = block.tool_use_id, bool(block.is_error)
        call = self.calls.waiting.get(key)
        if call is None and not failed and key not in self._subagents.running:
            return
        if call and (call.is_ordinary or call.attempt) and not failed:
            self.calls.finish(line, key, block.content)
            return
        details = as_dict(parse(record.stream_result if self._is_stream else record.tool_use_result))
        events = self.calls.finish(line, key, block.content, failed, details.get("answers"))
        launched = events[0] if call and call.kind == "skill" and events else None
        if isinstance(launched, SkillOpened):
            self._commands.launched[key], self.holding = launched, True
            if details.get("status") == "forked":
                self._subagents.start(key, launched.line)
        text = "\n".join(texts_of(parse(block.content)))
        for event in self._subagents.finish(key, details, text, self.transcript.session):
            # A forked skill's log starts with the body of the skill that this call opened.
            if isinstance(event, SkillOpened) and event.via == "injection" and key in self._commands.launched:
                self._commands.launched.pop(key).body = event.body
            else:
                self.out.append(event)
        # Words typed into a permission prompt come back inside the refused call's result.
        if failed and text.startswith("The user doesn't want") and not (call and call.kind == "question"):
            self.take_text(line, text.partition("the user said:")[2].partition("\n\nNote: ")[0], record)

    def _subagent(
        self, line: int, record: ClaudeRecord, blocks: list[Block], parent_call: str | None
    ) -> None:
        self._subagents.saw_inline(parent_call)
        if self._prompt_is_hidden and not self._is_stream:
            self._start_answer(line)
        start = len(self.out)
        for block in blocks:
            if block.type == "tool_use" and not self._is_repeat(record, block.id):
                self._commands.launched.clear()
                self.holding = False
                self._call(line, block, record, in_subagent=True)
            elif block.type == "tool_result":
                self._result(line, block, record)
            elif (
                record.type == "user"
                and block.text.startswith(BASE_DIRECTORY)
                and parent_call not in self.calls.waiting
            ):
                self._expand(line, block.text, record)
        if len(self.out) > start:
            self.out[start:] = subagent_work(self.out[start:], line)

    def _stream_mark(self, line: int, record: ClaudeRecord) -> None:
        if record.type == "result":
            if self.mid_turn and (record.subtype or "").startswith("error"):
                self.out.append(Interrupted(line))
            self.mid_turn = False
            self._prompt_is_hidden = not self._subagents.in_background
        elif record.subtype == "init":
            self._locate(record)
            self.speech.listing(line, map(as_text, as_list(parse(record.skills))))
            # A background agent's return starts a turn that no prompt caused.
            self._prompt_is_hidden = not self._subagents.in_background
            self._subagents.in_background = False


FORMAT = LogFormat(recognises, read, is_side_log)
