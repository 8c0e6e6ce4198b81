"""What a sub-agent did counts. What it said, and what it was told, are no part of the conversation."""

from collections.abc import Iterable

from .events import Damage, Event, SkillEdited, SkillFailed, SkillOpened, ToolCall, Unseen


def as_deed(event: Event) -> Event | None:
    if isinstance(event, SkillOpened):
        event.in_subagent = True
    return (
        event
        if isinstance(event, ToolCall | SkillOpened | SkillFailed | SkillEdited | Unseen | Damage)
        else None
    )


def deeds(events: Iterable[Event], line: int) -> list[Event]:
    """A sub-agent's deeds, placed at the parent's line."""
    kept = []
    for event in filter(as_deed, events):
        if isinstance(event, Damage):
            event.cause = f"line {event.line} of a sub-agent's log: {event.cause}"
        elif isinstance(event, ToolCall) and not isinstance(event.arguments, str):
            # Undecoded JSON would keep its whole line in memory.
            event.arguments = event.arguments.copy()
        event.line = line
        kept.append(event)
    return kept
