"""ATIF, the Agent Trajectory Interchange Format."""

from pathlib import PurePosixPath
from typing import Any

import msgspec
from msgspec import Raw, Struct

from ...reading.events import Damage, Event, HiddenPrompt, SkillOpened, Transcript, Unseen
from ...reading.log import Log, LogFormat
from ...reading.records import Reader
from ...reading.side_logs import DEEPEST_SUBAGENT, SideLogs
from ...reading.speech.subagents import subagent_work
from ...reading.speech.user_text import BASE_DIRECTORY
from ...reading.values import NOTHING, as_dict, as_list, as_text, encode, first_text, parse, texts_of


class StepCall(Struct, gc=False):
    tool_call_id: str = ""
    function_name: str = ""
    arguments: Raw = NOTHING


class Result(Struct, gc=False):
    source_call_id: str | None = None
    content: Raw = NOTHING
    subagent_trajectory_ref: list[dict[str, Any]] | None = None
    extra: Raw = NOTHING


class Observation(Struct, gc=False):
    results: list[Result] = []


class TrajectoryStep(Struct, gc=False):
    """A step, or the trajectory's header."""

    source: str = ""
    message: Any = None
    timestamp: Any = None
    tool_calls: list[StepCall] | None = None
    observation: Observation | None = None
    is_copied_context: bool | None = None
    extra: Raw = NOTHING
    session_id: str | None = None
    model_name: str | None = None
    agent: Any = None
    subagent_trajectories: Raw = NOTHING


def recognises(record: dict[str, Any]) -> bool:
    is_step = record.get("source") in ("system", "user", "agent") and (
        "step_id" in record or "tool_calls" in record
    )
    return is_step or as_text(record.get("schema_version")).startswith("ATIF")


def read(log: Log) -> Transcript:
    return AtifReader(log, SideLogs(log.path, FORMAT)).read()


FORMAT = LogFormat(recognises, read)


class AtifReader(Reader[TrajectoryStep]):
    host = "atif"
    decoder = msgspec.json.Decoder(TrajectoryStep, strict=False)

    def __init__(self, log: Log, side_logs: SideLogs, depth: int = 0) -> None:
        super().__init__(log)
        self._side_logs = side_logs
        self._depth = depth
        self._embedded: dict[str, dict[str, Any]] = {}
        self._launched: list[SkillOpened] = []
        self._prompted = False

    def take(self, line: int, record: TrajectoryStep) -> None:
        named = record.model_name or first_text(as_dict(record.agent), "model_name")
        self.speech.model_name = named or self.speech.model_name
        if not record.source:
            self._header(record)
        elif record.is_copied_context:
            return
        elif as_dict(parse(record.extra)).get("is_sidechain"):
            start = len(self.out)
            self._calls(line, record)
            self.out[start:] = subagent_work(self.out[start:], line)
        else:
            self._step(line, record, "\n\n".join(texts_of(record.message)))

    def _header(self, record: TrajectoryStep) -> None:
        self.transcript.session = record.session_id or self.transcript.session
        for child in map(as_dict, as_list(parse(record.subagent_trajectories))):
            self._embedded[first_text(child, "trajectory_id", "session_id")] = child

    def _step(self, line: int, step: TrajectoryStep, text: str) -> None:
        if step.source == "agent":
            if not self._prompted:
                self.out.append(HiddenPrompt(line))
            self._prompted, self.holding, self.mid_turn = True, False, bool(step.tool_calls)
            self._launched.clear()
            self.speech.model(line, text)
            for call in step.tool_calls or ():
                self.speech.shown_by_tool(line, call.function_name, call.arguments)
        elif self._launched and (step.source == "system" or self._is_skills_text(text)):
            if not text.startswith("<command-"):
                self._launched.pop(0).body = text
        elif step.source == "user":
            self.mid_turn = self.speech.user(line, text, step.timestamp)
            self._prompted |= self.mid_turn
        elif step.source == "system":
            self.speech.system(line, text)
        else:
            self.out.append(Damage(line, "a step from an unknown source"))
        self._calls(line, step)

    def _is_skills_text(self, text: str) -> bool:
        """Converters give the user's role to what a host adds after a bare receipt."""
        has_lines = not self._launched[0].body and text.count("\n") > 1
        return has_lines or text.startswith((BASE_DIRECTORY, "<command-"))

    def _calls(self, line: int, step: TrajectoryStep) -> None:
        calls = step.tool_calls or []
        results = step.observation.results if step.observation else []
        kinds = [
            self.calls.start(line, call.tool_call_id, call.function_name, call.arguments, step.timestamp)
            for call in calls
        ]
        extra = as_dict(parse(step.extra)) if self.calls.waiting else {}
        for index, result in enumerate(results):
            # A result with no id is its call's by position, or the one screen that all the calls wrote to.
            own = calls if len(results) == 1 else calls[index : index + 1]
            for key in [result.source_call_id] if result.source_call_id else [c.tool_call_id for c in own]:
                self._finish(line, key, result, extra if len(calls) == 1 else {})
        references = [ref for result in results for ref in result.subagent_trajectory_ref or ()]
        for reference in references if step.source == "agent" else ():
            children = self._subagent(line, reference)
            self.out += [Unseen(line)] if children is None else children
        if "agent" in kinds and not references:
            self.out.append(Unseen(line))

    def _finish(self, line: int, key: str, result: Result, step_extra: dict[str, Any]) -> None:
        if key not in self.calls.waiting:
            return
        extra = step_extra | as_dict(parse(result.extra))
        failed = bool(extra.get("is_error") or extra.get("tool_result_is_error"))
        for event in self.calls.finish(line, key, result.content, failed):
            if isinstance(event, SkillOpened) and event.via == "tool":
                self._launched.append(event)
                self.holding = True

    def _subagent(self, line: int, reference: dict[str, Any]) -> list[Event] | None:
        def read_child(log: Log) -> Transcript:
            return AtifReader(log, self._side_logs, self._depth + 1).read()

        if self._depth == DEEPEST_SUBAGENT:
            return None
        if child := self._embedded.pop(first_text(reference, "trajectory_id", "session_id"), None):
            steps = as_list(child.pop("steps", None))
            records = enumerate(map(encode, [child, *steps]), 1)
            return subagent_work(read_child(Log(self.log.path, records, child, [])).events, line)
        path = PurePosixPath(as_text(reference.get("trajectory_path")).replace("\\", "/"))
        is_inside = not path.is_absolute() and ".." not in path.parts
        names = [str(path), path.name] if is_inside else [path.name]
        # A colon makes it an address, or a place on another Windows drive.
        places = [self.log.path.parent / name for name in names if ":" not in name]
        return self._side_logs.events(line, places, read_child)
