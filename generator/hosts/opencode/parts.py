"""OpenCode's messages and their parts, which its database, files, export and stream all hold."""

import re
from collections.abc import Callable
from typing import Any

import msgspec
from msgspec import Raw, Struct, field

from ...reading.events import Event, HiddenPrompt, Interrupted, SkillOpened, Unseen
from ...reading.log import Log
from ...reading.openings.naming import SKILL_FILE, is_skill_file
from ...reading.records import Reader
from ...reading.speech.user_text import BASE_DIRECTORY
from ...reading.values import NOTHING, as_dict, as_list, as_text, first_text, parse

_USERS_COMMAND = "The following tool was executed by the user"
_ATTACHMENT = "Called the Read tool with the following input:"


class State(Struct, gc=False):
    status: str = ""
    input: Raw = NOTHING
    output: Raw = NOTHING
    content: Raw = NOTHING
    error: Raw = NOTHING
    metadata: Raw = NOTHING


class Part(Struct, gc=False):
    id: str = ""
    type: str = ""
    text: str = ""
    synthetic: bool | None = None
    ignored: bool | None = None
    tool: str = ""
    state: State | None = None
    reason: Any = None
    # V2 only.
    name: str = ""
    part_id: str = field(default="", name="partID")


class Info(Struct, gc=False):
    """Of a message, or of the session."""

    id: str = ""
    role: str = ""
    directory: str = ""
    location: Any = None
    time: dict[str, Any] | None = None
    summary: Raw = NOTHING
    finish: str | None = None
    model_id: Any = field(default=None, name="modelID")
    model: Any = None
    revert: Any = None
    error: Raw = NOTHING


class OpenCodeRecord(Info):
    info: Info | None = None
    parts: list[Part] = []
    type: str = ""
    # V2's messages, which have no `info`.
    text: str = ""
    content: list[Part] = []
    skill: Any = None
    skills: Any = None
    outcome: Any = None
    # Streams only.
    part: Part | None = None
    timestamp: Any = None
    session: str = field(default="", name="sessionID")


# What a sub-agent did, given its session's id and the line of the call; None where that is not to be had.
Children = Callable[[str, int], list[Event] | None]


class PartsReader(Reader[OpenCodeRecord]):
    host = "opencode"
    decoder = msgspec.json.Decoder(OpenCodeRecord, strict=False)

    def __init__(self, log: Log, children: Children) -> None:
        super().__init__(log)
        self._children = children
        self._step: list[tuple[int, Part, object]] = []
        # Messages that were reverted stay until the next prompt deletes them.
        self.revert: object = None
        self._reverted_since = self._last_line = 0
        self._runs_users_command = False

    def matters(self, record: OpenCodeRecord) -> bool:
        return bool(record.info) or record.type in ("text", "tool_use", "user", "assistant")

    def take(self, line: int, record: OpenCodeRecord) -> None:
        info = record.info
        self._last_line = line
        if not self._reverted_since and as_dict(self.revert).get("messageID") == (info or record).id:
            self._reverted_since = line
        if record.time and record.type:
            self._v2_message(line, record)
        elif info is None:
            self._streamed(line, record)
        elif info.role == "user":
            self._user(line, info, record.parts)
        elif info.role == "assistant":
            self._assistant(line, info, record.parts)
        elif not info.role:
            self.transcript.session, self.revert = info.id, info.revert
            folder = info.directory or as_text(as_dict(info.location).get("directory"))
            self.transcript.cwd = self.calls.cwd = folder

    def finish(self) -> None:
        self._end_step()
        if self._reverted_since:
            self.speech.undo(self._last_line, self._reverted_since)

    def _end_step(self) -> None:
        # A text is streamed when it ends, which can be after the call that follows it. Ids keep the order.
        for line, part, stamp in sorted(self._step, key=lambda entry: entry[1].part_id or entry[1].id):
            self._part(line, part, stamp)
        self._step.clear()

    def _v2_message(self, line: int, message: OpenCodeRecord) -> None:
        if message.type == "assistant":
            self._assistant(line, message, message.content)
        elif message.type == "user":
            self._user(line, message, [Part(type="text", text=message.text)])
        elif message.type == "idle":
            self.out += [Interrupted(line)] if self.mid_turn and message.outcome != "succeeded" else []
            self.mid_turn = False
        skills = [(skill.get("id"), skill.get("text")) for skill in map(as_dict, as_list(message.skills))]
        for name, body in [*skills, (message.skill, message.text)]:
            if name:
                stamp = as_dict(message.time).get("created")
                self.out += self.speech.attached(line, f"{name}/{SKILL_FILE}", as_text(body), stamp)

    def _streamed(self, line: int, record: OpenCodeRecord) -> None:
        if record.part and record.type in ("step_start", "text", "tool_use", "step_finish"):
            self.transcript.shows_injections = False
            self.transcript.session = self.transcript.session or record.session
            self.out += [] if self.mid_turn else [HiddenPrompt(line)]
            self._step.append((line, record.part, record.timestamp))
            if record.type.startswith("step"):
                self._end_step()
            self.mid_turn = record.type != "step_finish" or record.part.reason == "tool-calls"
        elif record.type == "error":
            self._end_step()
            self.out.append(Interrupted(line))
            self.mid_turn = False

    def _assistant(self, line: int, info: Info, parts: list[Part]) -> None:
        is_users, self._runs_users_command = self._runs_users_command, False
        if is_users or bytes(info.summary) == b"true":
            return
        self.speech.model_name = as_text(info.model_id or as_dict(info.model).get("id"))
        time = info.time or {}
        for part in parts:
            self._part(line, part, time.get("created"))
        is_unfinished = info.finish is None and bool(time) and "completed" not in time
        self.mid_turn = info.finish == "tool-calls" or is_unfinished
        if info.error is not NOTHING and parse(info.error):
            self.out.append(Interrupted(line))
            self.mid_turn = False

    def _part(self, line: int, part: Part, stamp: object) -> None:
        if part.type == "text" and not part.synthetic:
            self.speech.model(line, part.text)
        elif part.type == "tool" and (state := part.state):
            key = f"{line}.{len(self.calls.waiting)}"
            kind = self.calls.start(line, key, part.tool or part.name, state.input, stamp)
            if kind == "agent":
                child = first_text(as_dict(parse(state.metadata)), "sessionId", "sessionID")
                events = self._children(child, line) if child or state.status != "error" else []
                self.out += [Unseen(line)] if events is None else events
            elif key in self.calls.waiting and state.status in ("completed", "error"):
                details = as_dict(parse(state.metadata))
                failed = state.status == "error" or bool(details.get("exit"))
                output = state.content if state.output is NOTHING else state.output
                output = state.error if state.status == "error" else output
                self.calls.finish(line, key, output, failed, details.get("answers"))

    def _user(self, line: int, info: Info, parts: list[Part]) -> None:
        stamp = (info.time or {}).get("created")
        words: list[str] = []
        injections: list[Event] = []
        path = ""
        self._runs_users_command = any(part.synthetic and part.text == _USERS_COMMAND for part in parts)
        for part in parts:
            if part.type != "text" or part.ignored:
                continue
            if not part.synthetic:
                folder, body, typed = _split_expansion(part.text)
                opened = self.speech.attached(line, f"{folder}/{SKILL_FILE}", body, stamp) if folder else []
                injections += opened
                words += [f"/{event.skill}" for event in opened if isinstance(event, SkillOpened)]
                words.append(_unquoted(typed))
            elif is_skill_file(path):
                injections += self.speech.attached(line, path, part.text, stamp)
            is_call = part.synthetic and part.text.startswith(_ATTACHMENT)
            path = as_text(as_dict(parse(part.text[len(_ATTACHMENT) :])).get("filePath")) if is_call else ""
        self.mid_turn |= self.speech.user(line, " ".join(words), stamp, info.id)
        self.out += injections


def _split_expansion(text: str) -> tuple[str, str, str]:
    """`/name words` is stored as the skill's body, its folder and the words."""
    found = BASE_DIRECTORY in text and re.search(rf"(?m)^{BASE_DIRECTORY}(.+)\nRelative paths .*", text)
    return (found[1].strip(), text[: found.start()], text[found.end() :].strip()) if found else ("", "", text)


def _unquoted(text: str) -> str:
    """`opencode run` puts quotes around an argument that has a space in it."""
    found = re.fullmatch(r'(?s)"((?:[^"\\]++|\\.)*+)"\s*', text)
    return found[1].replace('\\"', '"') if found else text
