"""A plan as the text that `install` and `uninstall` print."""

from collections.abc import Iterator
from difflib import unified_diff
from itertools import groupby, islice, pairwise, starmap, takewhile
from operator import eq

from ..hosts.model import layout_of
from ..shared.privacy import mask, one_line
from .plan import SETTINGS_PARTS, Change, Plan

HEADER_LINES = 2


def describe(plan: Plan, *, dry_run: bool) -> str:
    lines = [mask(line) for change in _worth_a_diff(plan) for line in _diff(plan, change)] if dry_run else []
    if lines:
        lines.append("")
    # A list's checksums change with it.
    paths = {change.path for change in plan.changes}
    listed = (
        it for it in plan.changes if it.path.suffix != ".sums" or it.path.with_suffix(".md") not in paths
    )
    for (verb, shown, part), group in groupby(listed, lambda change: _summary(plan, change)):
        hosts = ", ".join(next(group).hosts)
        lines.append(f"{verb:<7} {shown}  ({part}{f' for {hosts}' if hosts else ''})")
    for item in plan.left_alone:
        lines += [
            f"{'left':<7} {plan.destination.show(item.path)}: {item.reason}",
            f"{'':<7} fix: {item.fix}",
        ]
    lines.append(_outcome(plan, dry_run))
    lines += (line for note in _notes(plan) for line in f"note: {note.strip()}".split("\n"))
    return "\n".join(map(_printable, lines))


def review_note(plan: Plan, host: str) -> str | None:
    """When this host skips our hook in silence, and what to do about it."""
    hook = layout_of(host).hook
    return hook.review if hook and (hook.reviews_users or not plan.destination.user) else None


def _worth_a_diff(plan: Plan) -> Iterator[Change]:
    """Changes in the user's files, and updates of ours, each once. For the rest, the name will do."""
    updates = set()
    for change in plan.changes:
        update = change.before, change.after
        if change.part in ("pointer", *SETTINGS_PARTS):
            yield change
        elif change.path.suffix == ".md" and None not in update and update not in updates:
            updates.add(update)
            yield change


def _printable(line: str) -> str:
    return "\t".join(map(one_line, line.split("\t")))


def _summary(plan: Plan, change: Change) -> tuple[str, str, str]:
    """One line does for a whole new or removed copy of the pack."""
    shown = plan.destination.show(change.path)
    verb = "create" if change.before is None else "remove" if change.after is None else "update"
    if folder := change.folder:
        before, after = (
            any(name.startswith(f"{plan.name(folder)}/") for name in record.files)
            for record in (plan.old, plan.new)
        )
        if before != after:
            shown = f"{plan.destination.show(folder)}/"
    return verb, shown, " and ".join((change.part, *change.also))


def _diff(plan: Plan, change: Change) -> Iterator[str]:
    shown = plan.destination.show(change.path)
    before, after = ((data or b"").decode(errors="replace") for data in (change.before, change.after))
    pairs = [(before, after)]
    if change.before and change.stages:
        # One entry at a time, since the user's own settings may lie between two.
        pairs = list(starmap(_differing_parts, pairwise((before, *change.stages))))
    old, new = ("/dev/null" if data is None else shown for data in (change.before, change.after))
    for number, (before, after) in enumerate(pairs):
        lines = unified_diff(before.splitlines(), after.splitlines(), old, new, lineterm="")
        yield from islice(lines, HEADER_LINES if number else 0, None)


def _differing_parts(before: str, after: str) -> tuple[str, str]:
    """Without the rest of a settings file, which may hold a secret even on the same line."""
    start = _shared_length(before, after)
    end = _shared_length(before[start:][::-1], after[start:][::-1])
    return before[start : len(before) - end], after[start : len(after) - end]


def _shared_length(one: str, other: str) -> int:
    return sum(takewhile(bool, map(eq, one, other)))


def _outcome(plan: Plan, dry_run: bool) -> str:
    choices, destination = plan.new.choices, plan.destination
    readers = ", ".join(
        (*choices.hosts, *(destination.show(destination.root / name) for name in choices.dirs))
    )
    where = "for this user" if destination.user else f"in {destination.root}"
    rest = ", apart from what was left alone" if plan.left_alone else ""
    if dry_run:
        return "Dry run: nothing was written." if plan.changes else f"Dry run: nothing would change{rest}."
    if readers:
        return f"{'Installed' if plan.changes else 'Up to date'} {where}{rest}: {readers}."
    return f"Uninstalled {where}{rest}." if plan.changes or rest else f"Nothing is installed {where}."


def _notes(plan: Plan) -> Iterator[str]:
    yield from plan.notes
    if plan.missing_skills:
        yield f"A route names skills that are not installed here: {', '.join(plan.missing_skills)}."
    if plan.flat_links and plan.changes:
        yield "Some links are plain files in this clone, so hosts cannot follow them; `doctor` lists them."
    for host in dict.fromkeys(host for it in plan.changes if it.part in SETTINGS_PARTS for host in it.hosts):
        if note := review_note(plan, host):
            yield f"{layout_of(host).title} {note}."
