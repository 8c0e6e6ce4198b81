"""From records of tasks to the counts of each skill."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date

from msgspec import Struct
from msgspec.structs import asdict

from ..check.grouping import UNKNOWN, Grouping, group_of
from .history import Happening, Offer, SkillMention, TaskRecord, UsageHistory, Window, grouped, whole_tasks
from .model import Group, Place, SkillCounts, SkillUsage, Week
from .names import SkillIdentities

MentionInTask = tuple[SkillMention, TaskRecord]


class CountedTask(Struct):
    """A task with its copies in forks, each of which can hold more of it than the others."""

    record: TaskRecord
    # By the skill's row, each with the copy that shows it.
    skills: dict[str, dict[Happening, MentionInTask]]

    def only(self, skill: str) -> "CountedTask":
        return CountedTask(self.record, {skill: self.skills[skill]} if skill in self.skills else {})

    @property
    def opened_any(self) -> bool:
        return any("opened" in happened for happened in self.skills.values())


def counted_tasks(history: UsageHistory, names: SkillIdentities, window: Window) -> list[CountedTask]:
    records = whole_tasks(history.tasks)
    first_opened = _first_openings(records, names)
    tasks = []
    for copies in grouped(records, lambda record: record.key).values():
        if not any(map(window.holds, copies)):
            continue
        task = CountedTask(max(copies, key=lambda copy: bool(copy.model)), defaultdict(dict))
        for copy in copies:
            for mention in copy.mentions:
                row = names.row_of(mention.skill)
                # Only now is it known that an opening under another name was of this skill.
                opened = first_opened.get((copy.conversation, row))
                if mention.what != "missed" or opened is None or opened > (copy.time, mention.line):
                    task.skills[row].setdefault(mention.what, (mention, copy))
        for happened in task.skills.values():
            if "opened" in happened:
                happened.pop("missed", None)
                happened.pop("failed", None)
        tasks.append(task)
    return tasks


def _first_openings(
    records: list[TaskRecord], names: SkillIdentities
) -> dict[tuple[str, str], tuple[str, int]]:
    """The time and line, by conversation and skill."""
    openings = (
        ((record.conversation, row), (record.time, mention.line))
        for record in records
        for mention in record.mentions
        if mention.what == "opened"
        for row in names.may_be(mention.skill)
    )
    return dict(sorted(openings, reverse=True))


def skill_rows(
    tasks: list[CountedTask], offers: list[Offer], names: SkillIdentities, window: Window, chosen: str | None
) -> list[SkillUsage]:
    """A row for each skill that was used or is at hand, or only the `chosen` one, with every place."""
    rows = {each.name: SkillUsage(**asdict(each)) for each in _counts(tasks)}
    _add_inventory(rows, offers, names, window, {task.record.host for task in tasks})
    if chosen:
        rows = {chosen: rows.get(chosen) or SkillUsage(name=chosen)}
    seen: defaultdict[str, list[MentionInTask]] = defaultdict(list)
    for task in tasks:
        for name, happened in task.skills.items():
            seen[name] += happened.values()
    for name, row in rows.items():
        row.other_names = names.other_names(name)
        _add_mentions(row, seen[name], every_place=bool(chosen))
    shown = (row for row in rows.values() if row.source or row.hosts or chosen)
    return sorted(shown, key=_most_used_first)


def _add_inventory(
    rows: dict[str, SkillUsage],
    offers: list[Offer],
    names: SkillIdentities,
    window: Window,
    hosts_in_use: set[str],
) -> None:
    offered = (skill for offer in offers for skill in offer.skills)
    for skill in sorted(offered, key=lambda skill: skill.source == "listing"):
        name = names.row_of(skill.name)
        row = rows.setdefault(name, SkillUsage(name=name))
        row.switched_off_on = sorted({*row.switched_off_on, *skill.switched_off_on})
        hosts = set(skill.hosts)
        if skill.source == "listing":
            # It may be older than the switch.
            hosts -= set(row.switched_off_on)
        elif skill.switched_off_on:
            # No one switches a skill off in a host that they do not use.
            hosts &= hosts_in_use
        if hosts and window.has_any(hosts) and not row.source:
            row.source, row.installed = skill.source, skill.source != "listing"
            row.tokens, row.listing_tokens = skill.tokens or None, skill.listing_tokens or None


def _add_mentions(row: SkillUsage, seen: list[MentionInTask], *, every_place: bool) -> None:
    places = [
        Place(
            what=it.what,
            path=task.path,
            line=it.line,
            time=it.time or task.time,
            host=task.host,
            model=task.model,
            session=task.session,
        )
        for it, task in seen
    ]
    places.sort(key=lambda place: (place.time, place.line), reverse=True)
    costs = [mention.tokens for mention, _ in seen if mention.what == "opened"]
    row.hosts = sorted({place.host for place in places})
    row.last_opened = next((place.time or None for place in places if place.what == "opened"), None)
    row.tokens = row.tokens or max(costs, default=0) or None
    row.tokens_spent = sum(cost or row.tokens or 0 for cost in costs)
    row.places = [place for place in places if every_place or place.what in ("missed", "failed")]


def never_used(rows: list[SkillUsage], tasks: list[CountedTask], names: SkillIdentities) -> list[str]:
    """People remove these, so any doubt keeps a skill off the list."""
    in_use = set()
    for task in tasks:
        for happened in task.skills.values():
            for what, (mention, _) in happened.items():
                if what in ("opened", "reported") or (what == "named" and "missed" not in happened):
                    in_use |= names.may_be(mention.skill)
    return [row.name for row in rows if row.source and row.name not in in_use]


def groups_of(tasks: list[CountedTask], by: Grouping) -> list[Group]:
    def name_of(task: CountedTask) -> str:
        return group_of(by, time=task.record.time, host=task.record.host, model=task.record.model)

    groups = [
        Group(
            name=name,
            tasks=len(some),
            tasks_with_a_skill=sum(task.opened_any for task in some),
            skills=_counts(some),
        )
        for name, some in grouped(tasks, name_of).items()
    ]
    return sorted(groups, key=lambda each: (each.name == UNKNOWN, by != "week" and -each.tasks, each.name))


def weeks_of(tasks: list[CountedTask]) -> list[Week]:
    return [
        Week(
            start=date.fromisoformat(f"{week.name}-1").isoformat(),
            tasks=week.tasks,
            tasks_with_a_skill=week.tasks_with_a_skill,
            opened={skill.name: skill.opened for skill in week.skills if skill.opened},
        )
        for week in groups_of(tasks, "week")
        if week.name != UNKNOWN
    ]


def _counts(tasks: Iterable[CountedTask]) -> list[SkillCounts]:
    counts: dict[str, SkillCounts] = {}
    for task in tasks:
        for name, happened in task.skills.items():
            skill = counts.setdefault(name, SkillCounts(name=name))
            skill.opened += "opened" in happened
            skill.named += "named" in happened
            skill.named_not_opened += "missed" in happened
            skill.failed += "failed" in happened
    return sorted(counts.values(), key=_most_used_first)


def _most_used_first(skill: SkillCounts) -> tuple[int, int, int, str]:
    return -skill.opened, -skill.named, -skill.failed, skill.name
