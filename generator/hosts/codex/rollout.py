"""A stored Codex conversation."""

import re
from typing import Any

import msgspec

from ...reading.events import Interrupted, Transcript, Unseen
from ...reading.log import Log
from ...reading.records import Reader
from ...reading.side_logs import SideLogs
from ...reading.values import NOTHING, as_dict, as_text, call_arguments, decoded_arguments, parse, texts_of
from .history import rollout_places
from .imported import Imported
from .records import CodexItem, CodexRecord, Payload
from .scripts import Scripts
from .twin_messages import TwinMessages

_CALLS = ("function_call", "custom_tool_call", "local_shell_call", "web_search_call")
_OUTPUTS = ("function_call_output", "custom_tool_call_output", "local_shell_call_output")
_NOTHING_YET = rb'running with session ID (\d+).*Output:(?:\\n)?"$'


def is_subagent(meta: dict[str, Any]) -> bool:
    return meta.get("thread_source") == "subagent" or "subagent" in as_dict(meta.get("source"))


class RolloutReader(Reader[CodexRecord]):
    host = "codex"
    decoder = msgspec.json.Decoder(CodexRecord, strict=False)

    def __init__(self, log: Log, side_logs: SideLogs, parent_calls: set[str]) -> None:
        super().__init__(log)
        meta = as_dict(log.first.get("payload", log.first))
        self.transcript.session = as_text(meta.get("id")) if "call_id" not in meta else ""
        self.transcript.cwd = self.calls.cwd = as_text(meta.get("cwd"))
        self._side_logs = side_logs
        # A forked sub-agent's log opens with a copy of its parent's. Only newer ones say where that ends.
        own_start = meta.get("subagent_history_start_ordinal")
        self._own_start = own_start if isinstance(own_start, int) else 0
        self._is_unmarked_fork = is_subagent(meta) and not self._own_start and "forked_from_id" in meta
        self._parent_calls = parent_calls
        self._skill_calls: set[str] = set()
        self._messages = TwinMessages(self.out, self.speech, Imported(self))
        self._scripts = Scripts(self.out, self.calls)
        self._spawns: dict[str, int] = {}
        self._followed: set[str] = set()
        self._has_turn_marks = False
        self._instructions = NOTHING
        # The reads that had printed nothing when their call returned, by process and then by polling call.
        self._slow_reads: dict[str, str] = {}

    def matters(self, record: CodexRecord) -> bool:
        return (record.payload or record).type in (*_CALLS, *_OUTPUTS, "message")

    def take(self, line: int, record: CodexRecord) -> None:
        if self._own_start and (record.ordinal or 0) < self._own_start:
            return
        payload = record.payload or record
        kind = payload.type
        if record.type == "event_msg":
            self._event(line, payload, record.timestamp)
        elif kind in _OUTPUTS:
            self._output(line, payload)
        elif kind in _CALLS:
            self._call(line, payload, record.timestamp)
        elif kind == "message":
            self._message(line, payload, record.timestamp)
        elif record.type == "compacted":
            self._messages.drop_summary()
        elif record.type in ("turn_context", "session_meta", ""):
            if record.type == "turn_context":
                self._messages.settle()
                self.speech.model_name = as_text(payload.model)
            for text in (payload.user_instructions, payload.instructions):
                # Versions around 0.90 list the skills here, at every turn.
                if text is not NOTHING and text != self._instructions:
                    self._instructions = text.copy()
                    self.speech.system(line, as_text(parse(text)))

    def finish(self) -> None:
        self._messages.settle()
        self.out += map(Unseen, self._spawns.values())

    def _event(self, line: int, event: Payload, stamp: object) -> None:
        kind = event.type
        if kind == "item_completed" and event.item:
            self._item(line, event.item, stamp)
        elif kind == "user_message":
            self._messages.user_event(line, as_text(parse(event.message)), stamp)
            self.mid_turn = True
        elif kind == "agent_message":
            self._messages.model_event(line, as_text(parse(event.message)))
            self.mid_turn = self._has_turn_marks
        elif kind in ("task_started", "turn_started"):
            self._scripts.unanswered.clear()
            self._messages.start_turn(as_text(event.turn_id))
            self.mid_turn = self._has_turn_marks = True
        elif kind == "thread_rolled_back":
            self._messages.roll_back(line, event.num_turns)
        elif kind == "sub_agent_activity" and event.agent_thread_id:
            self._follow(event.agent_thread_id, event.event_id or "", line)
        elif kind in ("task_complete", "turn_complete", "turn_aborted", "error"):
            self._messages.settle()
            if kind in ("turn_aborted", "error"):
                self.out.append(Interrupted(line))
            self.mid_turn = False

    def _item(self, line: int, item: CodexItem, stamp: object) -> None:
        if item.type == "CommandExecution":
            self._scripts.command_ran(line, item, stamp)
        elif item.type == "UserMessage":
            self._messages.user_event(line, "\n\n".join(texts_of(parse(item.content))), stamp)
        elif item.type == "AgentMessage" and item.delivery != "async":
            self._messages.model_event(line, "".join(texts_of(parse(item.content))))
        elif item.type == "Plan":
            self._messages.plan_event(line, as_text(parse(item.text)))
        elif item.type == "SubAgentActivity" and item.agent_thread_id:
            self._follow(item.agent_thread_id, item.id, line)
        elif item.tool == "spawn_agent":
            for thread in item.receiver_thread_ids or ():
                self._follow(thread, item.id, line)

    def _message(self, line: int, message: Payload, stamp: object) -> None:
        texts = texts_of(parse(message.content))
        kinds = as_dict(parse(message.internal_chat_message_metadata_passthrough)).get("content_item_kinds")
        if message.role == "assistant":
            self._messages.model_item(line, "".join(texts))
            self.mid_turn &= self._has_turn_marks
        elif message.role != "user":
            self._messages.developer_item(line, texts, kinds)
        elif not self._is_unmarked_fork:
            self._messages.user_item(line, texts, stamp, kinds)
            if not self.transcript.cwd and (cwd := re.search(r"<cwd>([^<]+)<", "".join(texts))):
                self.transcript.cwd = self.calls.cwd = cwd[1]

    def _call(self, line: int, call: Payload, stamp: object) -> None:
        self._messages.settle()
        self.mid_turn = True
        key = call.call_id or call.id or ""
        if key in self._parent_calls:
            return
        name = call.name or call.type.removesuffix("_call")
        name = f"skills.{name}" if call.namespace == "skills" else name
        arguments = call_arguments(call.arguments, call.input, call.action)
        if self._slow_reads and name == "write_stdin":
            process = str(as_dict(decoded_arguments(arguments)).get("session_id"))
            self._slow_reads[key] = self._slow_reads.pop(process, key)
        if name == "exec" and call.type == "custom_tool_call":
            self._scripts.start(line, key, as_text(arguments), stamp)
        elif self.calls.start(line, key, name, arguments, stamp) == "agent":
            self._spawns[key] = line
        if key in self.calls.waiting or key in self._spawns:
            self._skill_calls.add(key)

    def _output(self, line: int, result: Payload) -> None:
        key = result.call_id or result.id or ""
        if self._scripts.is_running:
            self._scripts.output(line, key, result.output)
        elif (read := self._slow_reads.pop(key, key)) in self.calls.waiting:
            if running := re.search(_NOTHING_YET, bytes(result.output)[:300]):
                self._slow_reads[running[1].decode()] = read
            else:
                self.calls.finish(line, read, result.output)
        if key in self._spawns and result.output is not NOTHING:
            if answer := as_dict(parse(as_text(parse(result.output)))):
                self._follow(as_text(answer.get("agent_id")), key, line)
            else:
                # Plain text here is the host's refusal, and then no agent ran.
                del self._spawns[key]

    def _follow(self, thread: str, call_key: str, line: int) -> None:
        def read_child(log: Log) -> Transcript:
            child = RolloutReader(log, self._side_logs, self._parent_calls | self._skill_calls)
            child.names.learn(self.names.listed)
            return child.read()

        line = self._spawns.pop(call_key, line)
        if thread and thread in self._followed:
            return
        self._followed.add(thread)
        events = self._side_logs.events(line, rollout_places(self.log.path, thread), read_child)
        self.out += [Unseen(line)] if events is None else events
