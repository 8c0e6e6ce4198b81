"""Usage in each format."""

import csv
import io
from collections.abc import Iterable, Sequence

from msgspec.structs import asdict

from ..errors import SkillvowError
from ..output import json
from ..output.phrases import LONGEST_LIST, first
from ..shared.privacy import mask, one_line, shown_path
from . import FORMATS
from .model import InputProblem, Place, SkillCounts, SkillUsage, UsageResult
from .safe import safe_copy
from .table import render_table


def render(result: UsageResult, format: str = "table") -> str:
    if format not in FORMATS:
        raise SkillvowError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    result = safe_copy(result, stored=format == "json")
    if format == "json":
        return json.render(result)
    if format == "html":
        from .page import render_usage_page

        return render_usage_page(result)
    return _render_csv(result) if format == "csv" else render_table(result)


def problem_lines(result: UsageResult) -> list[str]:
    def lines(problem: InputProblem) -> list[str]:
        kind = "unreadable" if problem.unreadable else "damaged"
        return [f"{shown_path(problem.path)}: {kind}: {one_line(mask(problem.cause))}"]

    return first(sorted(result.problems, key=lambda problem: not problem.unreadable), LONGEST_LIST, lines)


def _render_csv(result: UsageResult) -> str:
    if result.by:
        name, *counts = SkillCounts.__struct_fields__
        rows = [
            {
                result.by: group.name,
                "tasks": group.tasks,
                "tasks_with_a_skill": group.tasks_with_a_skill,
                **skill,
            }
            for group in result.groups
            # A group that used no skill still has its number of tasks.
            for skill in [asdict(each) for each in group.skills] or [{}]
        ]
        return _csv([name, result.by, *counts, "tasks", "tasks_with_a_skill"], rows)
    if result.skill:
        places = ({"name": skill.name, **asdict(place)} for skill in result.skills for place in skill.places)
        return _csv(["name", *Place.__struct_fields__], places)
    columns = [field for field in SkillUsage.__struct_fields__ if field != "places"]
    unused = set(result.never_used)
    return _csv(
        [*columns, "never_used"],
        (asdict(each) | {"never_used": each.name in unused} for each in result.skills),
    )


def _csv(columns: Sequence[str], rows: Iterable[dict[str, object]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    value = " ".join(value) if isinstance(value, list) else value
    # A spreadsheet runs a cell that starts with one of these.
    is_formula = isinstance(value, str) and value.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{value}" if is_formula else value
