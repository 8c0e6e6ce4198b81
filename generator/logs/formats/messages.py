"""Message JSON of the OpenAI (Chat Completions and Responses) and Anthropic APIs."""

from typing import Any

import msgspec
from msgspec import Raw, Struct

from ...reading.events import Damage, SkillOpened, Transcript, Unseen
from ...reading.log import Log, LogFormat
from ...reading.openings.naming import split_listing
from ...reading.records import Reader
from ...reading.speech.blocks import TEXT_TYPES, Block
from ...reading.speech.user_text import BASE_DIRECTORY
from ...reading.values import NOTHING, as_dict, as_list, as_text, call_arguments, parse, texts_of
from .reasoning import without_reasoning

_USER_ROLES = ("user", "human")
_MODEL_ROLES = ("assistant", "ai", "model")
_SYSTEM_ROLES = ("system", "developer")
_RESULT_ROLES = ("tool", "function")
_ROLES = (*_USER_ROLES, *_MODEL_ROLES, *_SYSTEM_ROLES, *_RESULT_ROLES)


class Function(Struct, gc=False):
    name: str = ""
    arguments: Raw = NOTHING


class FunctionCall(Function):
    id: str | None = None
    function: Function | None = None


class ApiMessage(Struct, gc=False):
    """A message, a Responses item, or the header of a document."""

    role: str = ""
    type: str = ""
    content: str | list[Block | str] | dict[str, Any] | None = None
    id: str | None = None
    # Set by the readers of chat apps' exports.
    uuid: str = ""
    timestamp: Any = None
    model: Any = None
    name: str | None = None
    tool_calls: list[FunctionCall] | None = None
    function_call: Function | None = None
    tool_call_id: str | None = None
    call_id: str | None = None
    is_error: bool | None = None
    status: Any = None
    arguments: Raw = NOTHING
    input: Raw = NOTHING
    action: Raw = NOTHING
    output: Raw = NOTHING
    error: Any = None
    system: Any = None
    instructions: Any = None
    tools: Raw = NOTHING


def recognises(record: dict[str, Any]) -> bool:
    is_message = as_text(record.get("role")).lower() in _ROLES and (
        "content" in record or "tool_calls" in record
    )
    return is_message or (record.get("type") == "function_call" and "call_id" in record)


def read(log: Log) -> Transcript:
    transcript = MessagesReader(log).read()
    if any(map(_is_anthropic, log.head)):
        transcript.host = "anthropic"
    return transcript


FORMAT = LogFormat(recognises, read)


def _is_anthropic(record: dict[str, Any]) -> bool:
    kinds = [as_dict(block).get("type") for block in as_list(record.get("content"))]
    return (
        "system" in record
        or "stop_reason" in record
        or as_text(record.get("model")).startswith("claude")
        or any(kind in ("tool_use", "tool_result", "thinking") for kind in kinds)
    )


class MessagesReader(Reader[ApiMessage]):
    host = "openai"
    decoder = msgspec.json.Decoder(ApiMessage, strict=False)

    def __init__(self, log: Log) -> None:
        super().__init__(log)
        self._launched: list[SkillOpened] = []

    def matters(self, record: ApiMessage) -> bool:
        return bool(record.role)

    def take(self, line: int, record: ApiMessage) -> None:
        role = record.role.strip().lower()
        self.speech.model_name = as_text(record.model) or self.speech.model_name
        if role in _MODEL_ROLES:
            self._assistant(line, record)
        elif role in _USER_ROLES:
            self._user(line, record)
        elif role in _SYSTEM_ROLES:
            self.speech.system(line, "\n".join(_texts(record)))
        elif role in _RESULT_ROLES or record.type.endswith("_call_output"):
            key = record.tool_call_id or record.call_id or record.name or record.id or ""
            content = _texts(record) if isinstance(record.content, list) else record.content
            failed = bool(record.is_error) or record.status in ("error", "failed")
            self._result(line, key, record.output if content is None else content, failed)
        elif record.type.endswith("_call"):
            self._item_call(line, record)
        elif role:
            self.out.append(Damage(line, "a message in an unknown role"))
        elif not record.type or record.system:
            self.speech.system(line, "\n".join(texts_of(record.system) + texts_of(record.instructions)))
            for tool in map(as_dict, as_list(parse(record.tools))):
                description = as_text(as_dict(tool.get("function", tool)).get("description"))
                self.speech.listing(line, split_listing(description)[0])

    def _assistant(self, line: int, record: ApiMessage) -> None:
        self.holding, self.mid_turn = False, False
        self._launched.clear()
        # Server tools run in the middle of a message, so text keeps its place around them.
        said: list[str] = []
        for block in _blocks(record):
            if block.type in TEXT_TYPES:
                said.append(block.text)
            elif block.type.endswith("tool_use"):
                self._answer(line, said)
                self._call(line, block.id, block.name, block.input, record)
            elif block.type.endswith("tool_result"):
                self._result(line, block.tool_use_id, block.content, bool(block.is_error))
                self.mid_turn = False
        self._answer(line, said)
        for call in record.tool_calls or ():
            function = call.function or call
            key = call.id or function.name
            self._call(line, key, function.name, call_arguments(function.arguments), record)
        if legacy := record.function_call:
            self._call(line, legacy.name, legacy.name, call_arguments(legacy.arguments), record)

    def _answer(self, line: int, texts: list[str]) -> None:
        self.speech.model(line, without_reasoning("\n\n".join(filter(None, texts))))
        texts.clear()

    def _item_call(self, line: int, record: ApiMessage) -> None:
        key = record.call_id or record.id or ""
        name = record.name or record.type.removesuffix("_call")
        self._call(line, key, name, call_arguments(record.arguments, record.input, record.action), record)
        if record.type == "mcp_call":
            self._result(line, key, record.output, bool(record.error))

    def _call(self, line: int, key: str, name: str, arguments: str | Raw, record: ApiMessage) -> None:
        self.mid_turn = True
        self.speech.shown_by_tool(line, name, arguments)
        if self.calls.start(line, key, name, arguments, record.timestamp) == "agent" or not name:
            self.out.append(Unseen(line))

    def _result(self, line: int, key: str, output: Any, failed: bool) -> None:
        self.mid_turn = True
        # A result that names no call is the oldest one's.
        key = key or next(iter(self.calls.waiting), "")
        for event in self.calls.finish(line, key, output, failed):
            if isinstance(event, SkillOpened) and not event.body:
                self._launched.append(event)
                self.holding = True

    def _user(self, line: int, record: ApiMessage) -> None:
        for block in _blocks(record):
            if block.type.endswith("tool_result"):
                self._result(line, block.tool_use_id, block.content, bool(block.is_error))
        words: list[str] = []
        for text in _texts(record):
            if self._launched and text.startswith((BASE_DIRECTORY, "<skill-context")):
                # The body of a skill that the model's own call opened.
                self._launched.pop(0).body = text
            elif text.startswith(BASE_DIRECTORY):
                self._say(line, "\n\n".join(words), record)
                words = [text]
            else:
                words.append(text)
        self._say(line, "\n\n".join(words), record)

    def _say(self, line: int, text: str, record: ApiMessage) -> None:
        if text:
            self.calls.abandon()
            self.mid_turn = self.speech.user(line, text, record.timestamp, record.uuid)


def _blocks(record: ApiMessage) -> list[Block]:
    parts = record.content if isinstance(record.content, list) else texts_of(record.content)
    return [part if isinstance(part, Block) else Block("text", part) for part in parts]


def _texts(record: ApiMessage) -> list[str]:
    return [block.text for block in _blocks(record) if block.type in TEXT_TYPES and block.text]
