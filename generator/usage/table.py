"""Usage as text for a terminal."""

import textwrap
from collections.abc import Iterator, Sequence

from ..output.dates import local_time
from ..output.phrases import counted
from ..output.tables import aligned
from .history import Happening, Origin
from .model import Group, Place, SkillCounts, SkillUsage, UsageResult

COUNTS = ("Opened", "Named", "Named, not opened", "Failed")
HEADINGS: dict[Happening, str] = {
    "missed": "Named, not opened",
    "failed": "Failed",
    "opened": "Opened",
    "named": "Named",
    "reported": "Reported as used, where the log cannot show it",
}
SOURCES: dict[Origin | None, str] = {
    "project": "Installed in the project",
    "user": "Installed in the user's folders",
    "plugin": "Installed by a plugin",
    "listing": "Listed by a host, and not found on the disk",
    None: "Not at hand here",
}
MOST_UNUSED_NAMES = 60
MOST_PLACES = 10
MOST_SKILLS_OF_A_GROUP = 3
WIDTH = 100


def render_table(result: UsageResult) -> str:
    hosts = ", ".join(f"{host} {number:,}" for host, number in result.conversations_by_host.items())
    days = " to ".join(dict.fromkeys(_local(time) for time in (result.first_task, result.last_task) if time))
    read = f"{counted(result.conversations, 'conversation')} ({hosts or 'none'})"
    share = f"{result.tasks_with_a_skill:,} of {counted(result.tasks, 'task')}"
    heading = f"{', '.join(filter(None, [read, days]))}.\n{share} opened {result.skill or 'a skill'}."
    return "\n\n".join([heading, *(_one_skill(result) if result.skill else _all_skills(result))]) + "\n"


def _all_skills(result: UsageResult) -> Iterator[str]:
    unused = set(result.never_used)
    if seen := [skill for skill in result.skills if skill.hosts]:
        rows = [
            (skill.name, *_counts(skill), _last_opened(skill, unused), _number(skill.tokens))
            for skill in seen
        ]
        yield _table([("Skill", *COUNTS, "Last opened", "Tokens"), *rows])
        yield "Counts are of tasks. Named: you asked for it. Tokens: the estimated cost of opening it once."
        if (missed := max(seen, key=lambda skill: len(skill.places))).places:
            yield f"To see where a skill was missed or failed: skillvow usage {missed.name}"
    yield from _groups(result)
    yield from _unused(result.skills, unused)


def _unused(rows: list[SkillUsage], never_used: set[str]) -> Iterator[str]:
    for title, is_installed in (("Installed", True), ("Listed by a host", False)):
        skills = [skill for skill in rows if skill.source and skill.installed == is_installed]
        if unused := [skill.name for skill in skills if skill.name in never_used]:
            names = ", ".join(unused[:MOST_UNUSED_NAMES])
            if len(unused) > MOST_UNUSED_NAMES:
                names += f" and {len(unused) - MOST_UNUSED_NAMES:,} more (--format csv lists all)"
            lines = textwrap.wrap(names, WIDTH, break_on_hyphens=False, break_long_words=False)
            yield "\n  ".join(
                [f"{title}, and never opened in these logs ({len(unused):,} of {len(skills):,}):", *lines]
            )
            if shared := sum(each.source in ("user", "plugin") for each in skills if each.name in never_used):
                yield f"{shared:,} of them may also serve other projects. To be sure, use --all-projects."
        elif is_installed and skills and all(skill.opened for skill in skills):
            yield "Every installed skill was opened."


def _one_skill(result: UsageResult) -> Iterator[str]:
    for skill in result.skills:
        facts = [SOURCES[skill.source]]
        facts += [f"Switched off on {', '.join(skill.switched_off_on)}"] if skill.switched_off_on else []
        facts += [f"Also called {', '.join(skill.other_names)}"] if skill.other_names else []
        facts += [f"About {counted(skill.tokens, 'token')} to open"] if skill.tokens else []
        facts += [f"{skill.listing_tokens:,} to list in each conversation"] if skill.listing_tokens else []
        yield ". ".join(facts) + "."
        yield from _groups(result)
        for what, heading in HEADINGS.items():
            if places := [place for place in skill.places if place.what == what]:
                yield _places(heading, places)
        if skill.named_not_opened or skill.failed:
            yield "skillvow doctor says whether a host drops or shadows it."


def _places(heading: str, places: list[Place]) -> str:
    rows = [
        (
            _local(each.time, "%Y-%m-%d %H:%M"),
            each.host,
            each.model or "-",
            f"{each.path}{each.session and '#'}{each.session}:{each.line}",
        )
        for each in places[:MOST_PLACES]
    ]
    lines = aligned(rows, "")
    if len(places) > MOST_PLACES:
        lines.append(f"... and {len(places) - MOST_PLACES:,} earlier (--format csv lists all)")
    return "\n  ".join([f"{heading} ({len(places):,}):", *lines])


def _groups(result: UsageResult) -> Iterator[str]:
    if rows := group_table(result):
        yield _table(rows, left=(0,) if result.skill else (0, len(rows[0]) - 1))


def group_table(result: UsageResult) -> list[tuple[str, ...]]:
    """A header and the rows of `--by`, or nothing."""

    def row(group: Group) -> tuple[str, ...]:
        if result.skill:
            return (group.name, f"{group.tasks:,}", *_counts(next(iter(group.skills), SkillCounts(name=""))))
        opened = [f"{skill.name} {skill.opened:,}" for skill in group.skills if skill.opened]
        rest = len(opened) - MOST_SKILLS_OF_A_GROUP
        numbers = (
            group.tasks,
            group.tasks_with_a_skill,
            sum(skill.named_not_opened for skill in group.skills),
            sum(skill.failed for skill in group.skills),
        )
        most = ", ".join(opened[:MOST_SKILLS_OF_A_GROUP]) + (f" and {rest:,} more" if rest > 0 else "")
        return (group.name, *map(_number, numbers), most)

    columns = COUNTS if result.skill else ("With a skill", *COUNTS[2:], "Most opened")
    return [(result.by.capitalize(), "Tasks", *columns), *map(row, result.groups)] if result.by else []


def _counts(skill: SkillCounts) -> Iterator[str]:
    return map(_number, (skill.opened, skill.named, skill.named_not_opened, skill.failed))


def _last_opened(skill: SkillUsage, unused: set[str]) -> str:
    if skill.last_opened:
        return _local(skill.last_opened)
    is_sure = (
        skill.name in unused if skill.source else skill.named == skill.named_not_opened and bool(skill.places)
    )
    return "never" if is_sure and not skill.opened else "-"


def _number(number: int | None) -> str:
    return f"{number:,}" if number else "-"


def _table(rows: Sequence[tuple[str, ...]], left: Sequence[int] = (0,)) -> str:
    return "\n".join(aligned(rows, "", left))


def _local(time: str, form: str = "%Y-%m-%d") -> str:
    return local_time(time, form) or "-"
