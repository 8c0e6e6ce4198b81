"""A rule: its id, its check and its documentation, together."""

from collections.abc import Callable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from ..tasks.model import Evidence, Task


class Fault(Struct):
    message: str
    # The last one is the place of the fault.
    evidence: tuple[Evidence | None, ...]
    # The skills that it is about, so that one fault gives one finding.
    skills: tuple[str, ...] = ()


class Unobservable(Struct, frozen=True):
    reason: str


Outcomes = Iterator[Fault | Unobservable]

NO_TOOL_CALLS = Unobservable("pasted text shows no tool calls")
UNSEEN_WORK = Unobservable("a sub-agent's log or a tool's result is missing")
UNSEEN_INJECTION = Unobservable("this stream omits skills that the host injects; check the stored log")
NO_ENDING = Unobservable("the log stops before the turn ends")
UNCLEAR_ENDING = Unobservable("the model's last message may or may not be a question")
UNREAD_TRANSLATION = Unobservable("a report translates its values, one of them beyond reading")
UNREAD_WORDS = Unobservable("the user's words are missing or beyond reading; give --prompt or --case")


class Rule(Struct, kw_only=True):
    id: str
    severity: Literal["error", "warning"]
    summary: str
    explanation: str
    failing: str
    passing: str
    applies: Callable[[Task], object]
    check: Callable[[Task], Outcomes]
    # Where one of these finds a fault about the same skill, that is the finding.
    yields_to: tuple[str, ...]
    # A corrected report can put it right, so the hook asks for one.
    is_mendable: bool


def rule(
    rule_id: str,
    *,
    applies: Callable[[Task], object],
    failing: list[str],
    passing: list[str],
    summary: str,
    explanation: str,
    severity: Literal["error", "warning"] = "error",
    yields_to: tuple[str, ...] = (),
    is_mendable: bool = False,
) -> Callable[[Callable[[Task], Outcomes]], Rule]:
    """Make a rule of a function that yields a task's faults. It passes by yielding nothing."""
    return lambda check: Rule(
        id=rule_id,
        severity=severity,
        summary=summary,
        explanation=explanation,
        failing="\n".join(failing),
        passing="\n".join(passing),
        applies=applies,
        check=check,
        yields_to=yields_to,
        is_mendable=is_mendable,
    )


def blind_spot(task: Task, *, injections: bool = False) -> Unobservable | None:
    """Why a skill that the log does not show as opened may have been opened all the same."""
    if not task.shows_tools:
        return NO_TOOL_CALLS
    if task.has_unseen_work:
        return UNSEEN_WORK
    return UNSEEN_INJECTION if injections and not task.shows_injections else None


def listed(skills: Sequence[str]) -> str:
    return ", ".join(skills) or "none"
