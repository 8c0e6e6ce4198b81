"""The facts behind the counts: what a saved result keeps, and how two of them merge."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0, le=10**15)]
# `missed`: named, and plainly not opened. `reported`: the model claims it, and the log cannot tell.
Happening = Literal["opened", "named", "missed", "failed", "reported"]
Origin = Literal["project", "user", "plugin", "listing"]


class SkillMention(Struct, frozen=True, omit_defaults=True):
    """The first time in a task that this happened to a skill."""

    skill: str
    what: Happening
    line: Count
    time: str = ""
    # Of the instructions, where the log has them.
    tokens: Count = 0


class TaskRecord(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One task, as one conversation's log showed it."""

    key: str
    conversation: str
    host: str
    time: str = ""
    # Where the log gives no time: when it was last written.
    written: str = ""
    model: str = ""
    # How far the log went when it was read: its last line, and its number of events.
    reach: tuple[Count, Count]
    # The keys that parts of this task have in a shorter copy of the log.
    covers: tuple[str, ...] = ()
    mentions: tuple[SkillMention, ...] = ()
    damage: str = ""
    # Empty where there is nothing to look up.
    path: str = ""
    session: str = ""


class OfferedSkill(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    source: Origin
    # Those that load it.
    hosts: tuple[str, ...]
    switched_off_on: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()
    tokens: Count = 0
    listing_tokens: Count = 0


class Offer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The skills that were at hand in one project: on its disk, or in one host's listing."""

    key: str
    time: str = ""
    skills: tuple[OfferedSkill, ...] = ()


class UsageHistory(Struct, frozen=True):
    tasks: list[TaskRecord] = []
    offers: list[Offer] = []
    # Another name of a skill, and the name that a log used for it.
    aliases: list[tuple[str, str]] = []


class Window(Struct, frozen=True):
    """What `--since` and `--host` leave."""

    since: str = ""
    hosts: tuple[str, ...] = ()

    def holds(self, task: TaskRecord) -> bool:
        latest = max([task.time, task.written, *(mention.time for mention in task.mentions)])
        return self.has_any((task.host,)) and (not latest or latest >= self.since)

    def narrowed(self, history: UsageHistory) -> UsageHistory:
        offers = [
            offer
            for offer in history.offers
            if (not offer.time or offer.time >= self.since)
            and all(skill.source != "listing" or self.has_any(skill.hosts) for skill in offer.skills[:1])
        ]
        return UsageHistory(list(filter(self.holds, history.tasks)), offers, history.aliases)

    def has_any(self, hosts: Iterable[str]) -> bool:
        return not self.hosts or any(host in self.hosts for host in hosts)


def merged(saved: Iterable[UsageHistory], fresh: Iterable[UsageHistory] = ()) -> UsageHistory:
    """The latest copy of each record, in any order of the parts. Of two as late, the one just read wins."""
    parts = [*((part, False) for part in saved), *((part, True) for part in fresh)]
    tasks = _latest(
        (task.conversation + task.key, (task.reach, is_fresh), task)
        for part, is_fresh in parts
        for task in part.tasks
    )
    offers = _latest(
        (offer.key, (offer.time, is_fresh), offer) for part, is_fresh in parts for offer in part.offers
    )
    return UsageHistory(
        sorted(tasks, key=lambda task: (task.time, task.conversation, task.key)),
        sorted(offers, key=lambda offer: offer.key),
        sorted({alias for part, _ in parts for alias in part.aliases}),
    )


def whole_tasks(tasks: list[TaskRecord]) -> list[TaskRecord]:
    """Without those that a longer copy of their log shows to be part of another task."""
    covered: dict[str, tuple[int, int]] = {}
    for task in tasks:
        for key in task.covers:
            covered[key] = max(task.reach, covered.get(key, task.reach))
    return [task for task in tasks if task.key not in covered or task.reach > covered[task.key]]


def grouped(items: Iterable[T], key: Callable[[T], str]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return dict(groups)


def _latest(copies: Iterable[tuple[str, tuple[object, bool], T]]) -> Iterator[T]:
    for rivals in grouped(copies, lambda copy: copy[0]).values():
        best = max(rank for _, rank, _ in rivals)
        # Content settles a tie, so that the order of the inputs never does.
        yield max((record for _, rank, record in rivals if rank == best), key=_fullness)


def _fullness(record: object) -> tuple[int, bytes]:
    content = msgspec.json.encode(record)
    return len(content), content
