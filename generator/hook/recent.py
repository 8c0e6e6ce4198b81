"""Shorten a long log to what the current task can depend on, since the hook runs on every turn."""

from collections.abc import Iterable

from ..contract.vocabulary import RUNTIME_TOOLS
from ..logs.events import (
    Event,
    HiddenPrompt,
    Instructions,
    Interrupted,
    Listing,
    ModelMessage,
    SkillOpened,
    ToolCall,
    Unseen,
    UserMessage,
)
from ..reports.model import ActualReport
from ..reports.parse import parse_message

# A task can go on past its Actual report, or take over the lock of the one before.
ENDINGS_KEPT = 4
MOST_TURNS_KEPT = 200


def recent(events: Iterable[Event]) -> list[Event]:
    """The last few tasks whole, after what earlier ones leave behind: context, opened skills, the runtime."""
    kept = list(map(_without_arguments, events))
    start = _start_of_recent_tasks(kept)
    lasting = [event for event in kept[:start] if _outlives_its_task(event)]
    return [*lasting, Interrupted(0), *kept[start:]] if start else kept


def _without_arguments(event: Event) -> Event:
    if isinstance(event, ToolCall) and not event.name.endswith(RUNTIME_TOOLS):
        event.arguments = ""
    return event


def _start_of_recent_tasks(events: list[Event]) -> int:
    endings = turns = start = 0
    for index in reversed(range(len(events))):
        event = events[index]
        if isinstance(event, (UserMessage, HiddenPrompt)):
            turns, start = turns + 1, index
        elif isinstance(event, ModelMessage):
            endings += any(isinstance(report, ActualReport) for report in parse_message(event.text).reports)
        if start and (endings > ENDINGS_KEPT or turns > MOST_TURNS_KEPT):
            return start
    return 0


def _outlives_its_task(event: Event) -> bool:
    if isinstance(event, ToolCall):
        return event.name.endswith(RUNTIME_TOOLS)
    return isinstance(event, (Listing, Instructions, SkillOpened, Unseen))
