"""Gather labelled rows into the groups that may be reports."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from ..contract.fields import ACTUAL_FIELDS, CLOSED_KEYS, FIELDS, PLANNED_FIELDS
from .rows import Row
from .short_form import split_values
from .values import closed_word

ACTUAL_KEYS = frozenset(field.key for field in ACTUAL_FIELDS)
_REQUIRED_KEYS = [
    {field.key for field in form if field.need == "required"} for form in (PLANNED_FIELDS, ACTUAL_FIELDS)
]
_FIRST_KEYS = (PLANNED_FIELDS[0].key, ACTUAL_FIELDS[0].key)
_MAY_BE_PROSE = [key for key in CLOSED_KEYS if FIELDS[key].need != "required"]
# More rows of prose than this between two labels, and they are not one report.
MOST_ROWS_BETWEEN = 6


class LabelledValue(Struct, gc=False):
    """A label, with its value, which may run over the rows below it."""

    key: str
    text: str
    line: int
    last_line: int
    rows_since_previous: int = 0


Group = dict[str, LabelledValue]


def groups_of(rows: Sequence[Row]) -> Iterator[Group]:
    group: Group = {}
    entries = _entries(rows)
    for before, entry, after in zip([None, *entries], entries, [*entries[1:], None], strict=False):
        is_whole = _is_whole_report(before, entry, after)
        if group and (is_whole or _starts_another(group, entry)):
            yield _without_strays(group)
            group = {}
        if is_whole:
            yield {entry.key: entry}
            continue
        # What stood here was a heading or prose with the same label.
        group.pop(entry.key, None)
        group[entry.key] = entry
    if group:
        yield _without_strays(group)


def _is_whole_report(before: LabelledValue | None, entry: LabelledValue, after: LabelledValue | None) -> bool:
    """A short report. Labels near it are prose, unless one of its own report stands on the next line."""
    if not split_values(entry.key, entry.text):
        return False
    neighbours = (
        before if before and before.last_line + 1 == entry.line else None,
        after if after and entry.last_line + 1 == after.line else None,
    )
    return not any(
        other and other.key != entry.key and (other.key in ACTUAL_KEYS) == (entry.key in ACTUAL_KEYS)
        for other in neighbours
    )


def _entries(rows: Sequence[Row]) -> list[LabelledValue]:
    entries: list[LabelledValue] = []
    head: Row | None = None
    between = 0
    # The labels that start a line.
    leading = set({row.line: row.key for row in reversed(rows)}.values())
    for row in rows:
        if head is not None and (_continues(head, entries[-1], row) or _is_a_note(head, row, leading)):
            entry = entries[-1]
            entry.text = f"{entry.text}\n{row.text}".lstrip("\n")
            entry.last_line = row.line
        elif row.key is not None:
            entries.append(LabelledValue(row.key, row.text, row.line, row.line, between))
            head, between = row, 0
        else:
            head, between = None, between + 1
    return entries


def _continues(head: Row, entry: LabelledValue, row: Row) -> bool:
    is_nested = row.depth > head.depth
    if row.key == head.key == "phase":
        # A Work Item line and a Phase line together are one scope.
        return row.line == entry.last_line + 1
    if row.key is not None:
        return is_nested and head.key == "later" and row.key == "phase" and not head.text
    if not entry.text:
        return True
    return row.line == entry.last_line + 1 and (is_nested or not head.text)


def _is_a_note(head: Row, row: Row, leading: set[str | None]) -> bool:
    """A label inside a value, as in "Evidence: the tests; fallback: by hand"."""
    if row.key is None or row.key in _FIRST_KEYS:
        return False
    is_foreign = (row.key in ACTUAL_KEYS) != (head.key in ACTUAL_KEYS)
    if row.line != head.line:
        return is_foreign and row.depth > head.depth and head.key == "evidence"
    return is_foreign or row.key in leading


def _starts_another(group: Group, entry: LabelledValue) -> bool:
    if (entry.key in ACTUAL_KEYS) != (next(iter(group)) in ACTUAL_KEYS):
        return True
    if entry.rows_since_previous > MOST_ROWS_BETWEEN:
        return True
    return entry.key in group and (
        len(group) > 4 or any(required <= group.keys() for required in _REQUIRED_KEYS)
    )


def _without_strays(group: Group) -> Group:
    """Drop prose such as "Goal: a faster API" that stands apart from the report beside it."""
    strays = [key for key in _MAY_BE_PROSE if key in group and not closed_word(key, group[key].text)]
    if not strays:
        return group
    starts = {entry.line for entry in group.values()}
    ends = {entry.last_line for entry in group.values()}
    if len(starts) == 1 or not any(end + 1 in starts for end in ends):
        return group
    return {
        key: entry
        for key, entry in group.items()
        if key not in strays or entry.line - 1 in ends or entry.last_line + 1 in starts
    }
