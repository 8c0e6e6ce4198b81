"""What `usage` found. The JSON output is these types, and its schema is made from them."""

from msgspec import Struct


class SkillUsage(Struct, kw_only=True):
    """Each count is of tasks."""

    name: str
    opened: int = 0
    named: int = 0
    # Named, and not opened in that task or earlier in its conversation.
    named_not_opened: int = 0
    # Tried, and never opened in that task.
    failed: int = 0
    # ISO 8601 in UTC. None if it was never opened, or the logs give no time.
    last_opened: str | None = None
    # The estimated cost of opening it: of the installed file, or else of the text in a log.
    tokens: int | None = None
    installed: bool = False
    # The hosts whose logs show it.
    hosts: list[str] = []


class InputProblem(Struct):
    path: str
    cause: str
    # False where only some lines were lost.
    unreadable: bool


class UsageResult(Struct, kw_only=True):
    # The most opened first. Installed skills that no log shows come last.
    skills: list[SkillUsage]
    never_used: list[str]
    conversations: int
    tasks: int
    tasks_with_a_skill: int
    conversations_by_host: dict[str, int]
    first_task: str | None
    last_task: str | None
    problems: list[InputProblem]
