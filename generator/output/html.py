"""The report of `check`, as one page. Where scripts are off, only the filters and links are lost."""

from collections import Counter
from collections.abc import Sequence

from ..results import CheckResult
from ..rules.registry import RULES
from . import phrases
from .conversations import conversation_rows
from .dates import local_time
from .page import render_page
from .tables import TextTable, summary_tables

FILTERS = ("verdict", "rule", "gap", "skill", "host", "model", "baseline")


def render(result: CheckResult, title: str = "skillvow check", tables: Sequence[TextTable] = ()) -> str:
    """`result` is a safe copy. `tables` are plain data, shown above the summary."""
    rows = conversation_rows(result)
    gaps = [gap for row in rows for view in row.tasks if not view.original for gap in view.task.gaps]
    return render_page(
        "check",
        ["list.js", "check.js"],
        title=title,
        tables=tables,
        summary=result.summary,
        summary_tables=list(summary_tables(result.summary)),
        rows=rows,
        repeats=sum(len(each.tasks) for each in result.transcripts) - result.summary.tasks,
        days=sorted({local_time(task.time) for each in result.transcripts for task in each.tasks} - {""}),
        # The number beside a bar, an option and the list is one count, so they cannot disagree.
        conversations={
            name: Counter(value for row in rows for value in row.facets[name]) for name in FILTERS
        },
        findings={rule: [finding for _, finding in found] for rule, found in phrases.by_rule(result).items()},
        gaps=Counter((gap.missing, gap.remedy) for gap in gaps).most_common(),
        rules=RULES,
    )
