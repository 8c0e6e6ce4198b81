"""Turns tool calls and their results into events, the same way for every host."""

import re
from typing import Any

from msgspec import Raw, Struct

from ..events import Event, Question, SkillEdited, SkillFailed, SkillOpened, ToolCall, Unseen, UserMessage
from ..openings.attempts import FileAttempt
from ..openings.naming import SKILL_FILE, SkillNames, folder_of, is_skill_file
from ..values import (
    NOTHING,
    as_dict,
    as_list,
    as_text,
    decoded_arguments,
    encode,
    first_text,
    parse,
    texts_of,
    utc_time,
)
from .output import ToolOutput, read_output, reads_as_error
from .questions import answer_texts, question_texts
from .tools import PATH_KEYS, ToolKind, kind_of

_ALWAYS_WAITING = frozenset(("skill", "question", "watched"))
# Whatever these were asked, their output may hold a skill or a list of changes.
_MAY_PRINT_ANYTHING = frozenset(("shell", "script", "diff"))
_SKILL_KEYS = ("skill", "name", "skill_name", "skillName", "skill_id", "command", "id")


class PendingCall(Struct, gc=False):
    """A call whose meaning depends on its result."""

    line: int
    name: str
    kind: ToolKind
    arguments: str | Raw
    stamp: object
    in_subagent: bool
    attempt: FileAttempt | None = None
    # Nothing in it speaks of reading a skill, so it was added as work when it started.
    is_ordinary: bool = False

    def decoded(self) -> Any:
        return decoded_arguments(self.arguments)

    def stamped(self, events: list[Event], *, is_presumed: bool = False) -> list[Event]:
        for event in events:
            if isinstance(event, SkillOpened):
                event.in_subagent, event.time = self.in_subagent, utc_time(self.stamp)
                event.is_presumed = is_presumed
        return events

    def as_work(self) -> ToolCall:
        return ToolCall(self.line, self.name, self.arguments)


class Calls:
    """Adds the events of tool calls. Those whose results matter wait here for them.

    The readers of commands and output are imported on use, since most logs never need them.
    """

    def __init__(self, out: list[Event], names: SkillNames) -> None:
        self._out = out
        self._names = names
        self.waiting: dict[str, PendingCall] = {}
        self.cwd = ""

    def start(
        self,
        line: int,
        key: str,
        name: str,
        arguments: str | Raw,
        stamp: object = "",
        in_subagent: bool = False,
    ) -> ToolKind:
        kind = kind_of(name)
        attempt = None
        is_ordinary = kind not in _ALWAYS_WAITING
        if is_ordinary and kind != "agent" and _mentions_skills(kind, arguments):
            attempt = self._attempt(name, kind, arguments)
            self._out += self._subjects(line, attempt.edits)
            is_ordinary = not (attempt.reads or attempt.computed)
        if is_ordinary:
            self._out.append(ToolCall(line, name, arguments))
            if kind not in _MAY_PRINT_ANYTHING:
                return kind
            attempt = None
        if key in self.waiting:
            self._out += self._unanswered(self.waiting.pop(key))
        self.waiting[key] = PendingCall(line, name, kind, arguments, stamp, in_subagent, attempt, is_ordinary)
        return kind

    def finish(
        self, line: int, key: str, output: Any, failed: bool = False, answers: Any = None
    ) -> list[Event]:
        """Add the events of a call's result, and return them. `output` is text, Raw or a decoded value."""
        call = self.waiting.pop(key, None)
        if call is None or (call.is_ordinary and not _may_show_skills(output)):
            return []
        result = read_output(output, failed)
        events: list[Event]
        if call.kind == "watched":
            failed = result.failed or (
                not result.text.lstrip().startswith("{") and reads_as_error(result.text)
            )
            events = [ToolCall(call.line, call.name, call.arguments, failed, _whole_text(output))]
        elif call.kind == "question":
            events = _exchange(call, line, result, answers)
        elif call.kind == "skill":
            events = self._skill_tool(call, result) or [call.as_work()]
        elif call.kind != "other" and not failed and (output is None or output is NOTHING):
            # A shell tool's success says nothing of the command's.
            events = self._presumed(call) + self._unanswered(call)
        else:
            events = self._printed(call, result)
        events = [*call.stamped(events), *self._names.new_aliases(call.line)]
        self._out += events
        return events

    def assume_done(self) -> None:
        """For a log that holds no results: take each read at its word, and mark that this is unproven."""
        for call in self.waiting.values():
            presumed = call.stamped(self._presumed(call), is_presumed=True)
            self._out += [*presumed, *self._names.new_aliases(call.line)]
        self.abandon()

    def abandon(self) -> None:
        """Give up on the calls whose results never came."""
        for call in self.waiting.values():
            self._out += self._unanswered(call)
        self.waiting.clear()

    def _attempt(self, name: str, kind: ToolKind, arguments: str | Raw) -> FileAttempt:
        from ..openings.arguments import file_attempt

        return file_attempt(name, kind, arguments, self.cwd)

    def _subjects(self, line: int, paths: list[str]) -> list[Event]:
        is_every_skill = any(folder_of(path) in ("*", "**") for path in paths)
        names = self._names.known() if is_every_skill else dict.fromkeys(map(self._names.of_file, paths))
        return [SkillEdited(line, name) for name in names if name]

    def _presumed(self, call: PendingCall) -> list[Event]:
        if call.attempt:
            from ..openings.outcomes import presumed_openings

            return presumed_openings(call.attempt, call.line, self._names)
        return self._skill_tool(call, ToolOutput("", False)) if call.kind == "skill" else []

    def _printed(self, call: PendingCall, output: ToolOutput) -> list[Event]:
        from ..openings.outcomes import outcomes
        from ..openings.subjects import changed_files

        attempt = call.attempt or self._attempt(call.name, call.kind, call.arguments)
        events = outcomes(attempt, output, call.line, self._names)
        if not call.is_ordinary and (attempt.does_more or not events):
            events.append(call.as_work())
        if call.kind != "other":
            asked = "git files" if call.kind == "diff" else attempt.text
            events += self._subjects(call.line, changed_files(asked, output.text))
        return events

    def _skill_tool(self, call: PendingCall, output: ToolOutput) -> list[Event]:
        arguments = call.decoded()
        fields = as_dict(arguments)
        path = first_text(fields, *PATH_KEYS, "resource")
        if "." in path[-5:] and not is_skill_file(path):
            return []
        spellings = [as_text(arguments) or first_text(fields, *_SKILL_KEYS) or self._names.of_file(path)]
        spellings += map(as_text, as_list(fields.get("skills")) + as_list(fields.get("names")))
        # A skill that is called as a command may have arguments after it.
        names = [
            self._names.of_call(text.partition(" ")[0] if "command" in fields else text) for text in spellings
        ]
        if output.failed or reads_as_error(output.text):
            return [SkillFailed(call.line, name, "tool", f"{call.name} {name}") for name in names if name]
        # A line or two is the host's receipt, and not the skill.
        body = output.text if "\n" in output.text.strip() else ""
        return [SkillOpened(call.line, name, "tool", f"{call.name} {name}", body) for name in names if name]

    def _unanswered(self, call: PendingCall) -> list[Event]:
        if call.kind == "question":
            return _exchange(call, call.line, None, None)
        if call.attempt and call.attempt.names_skill_file():
            return [Unseen(call.line), *[call.as_work()] * call.attempt.does_more]
        if call.kind == "skill":
            return [Unseen(call.line)]
        return [] if call.is_ordinary else [call.as_work()]


def _mentions_skills(kind: ToolKind, arguments: str | Raw) -> bool:
    # As text, since a search in bytes has a far higher fixed cost.
    text = arguments if isinstance(arguments, str) else str(arguments, "latin-1")
    # One rare letter is ruled out far sooner than a word.
    return (
        ("K" in text and "SKILL." in text) or "kill.md" in text or (kind == "shell" and "use-skill" in text)
    )


def _may_show_skills(output: Any) -> bool:
    text = str(output, "latin-1") if isinstance(output, Raw) else str(output)
    return ("K" in text and SKILL_FILE in text) or ("---" in text and "description:" in text)


def _whole_text(output: Any) -> str:
    """A result with its own JSON intact, and only the content parts around it taken off."""
    value = parse(output) if isinstance(output, Raw) else output
    inner = as_dict(value).get("content", as_dict(value).get("output", value))
    return "\n".join(texts_of(inner)) or ("" if value is None else encode(value).decode())


def _exchange(call: PendingCall, line: int, output: ToolOutput | None, given: Any) -> list[Event]:
    """A question and its answer; plain work where the question never reached the user."""
    questions = question_texts(call.decoded())
    answers = answer_texts(output.text, given) if output else []
    if output and answers is None:
        is_error = output.failed or reads_as_error(output.text)
        if is_error and not re.search(
            r"(?i)\buser\b.{0,40}(?:want|reject|dismiss|declin|cancel)", output.text
        ):
            return [call.as_work()]
        answers = [] if is_error else [output.text.strip()]
    if call.in_subagent:
        return [call.as_work()]
    if len(questions) != len(answers or ()):
        questions, answers = ["\n\n".join(questions)], ["\n".join(answers or ())]
    events: list[Event] = []
    for question, answer in zip(questions, answers or (), strict=True):
        events.append(Question(call.line, question))
        if answer:
            events.append(UserMessage(line, answer, utc_time(call.stamp), is_answer=True))
    return events
