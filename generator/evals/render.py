"""An eval's result as text, JSON or one HTML page."""

from collections import Counter

from msgspec.structs import replace

from ..check.summary import summarise
from ..errors import SkillvowError
from ..output import html, json
from ..output.phrases import counted
from ..output.safe import by_safe_name, safe_copy, safe_words
from ..output.tables import TextTable, aligned, trigger_table
from ..results import CheckResult
from ..shared.privacy import one_line, shown_path
from .model import ArmResult, Difference, EvalResult, Rate

ERRORS = "Errors, which are in no rate"
INTERVALS = "Brackets hold 95% intervals, which count each case once. A difference is in points."


def render(result: EvalResult, format: str = "text") -> str:
    if format == "text":
        return _text(result)
    if format == "json":
        return json.render(replace(result, arms=[_safe_arm(arm) for arm in result.arms]))
    if format == "html":
        return _html(result)
    raise SkillvowError(f"unknown format {format!r}; choose from text, json, html")


def _safe_arm(arm: ArmResult) -> ArmResult:
    safe = safe_copy(CheckResult(arm.transcripts, summarise(arm.transcripts)), "json", quotes=True)
    return ArmResult(arm.name, safe.transcripts, by_safe_name(arm.triggers))


def _text(result: EvalResult) -> str:
    blocks = [[_heading(result)]]
    if result.measures:
        blocks += [aligned(_rows(result), ""), [INTERVALS]]
    blocks += [[caption, *aligned([header, *rows])] for caption, header, rows in _triggers(result)]
    if result.errors:
        causes = Counter(error.cause for error in result.errors)
        lines = [
            f"  {counted(number, 'attempt')}: {one_line(cause)}" for cause, number in causes.most_common()
        ]
        blocks.append([ERRORS, *lines])
    ending = [f"Transcripts: {shown_path(result.folder)}"]
    if result.errors or result.not_run:
        ending.append("The same command makes the attempts that are missing.")
    return "\n\n".join(map("\n".join, [*blocks, ending])) + "\n"


def _html(result: EvalResult) -> str:
    header, *rows = _rows(result)
    errors = [(error.arm, error.case, str(error.repeat), error.cause) for error in result.errors]
    caption = f"{_heading(result)} {INTERVALS} Totals outside these tables are of every arm."
    tables = [(caption, header, rows), *_triggers(result)]
    if errors:
        tables.append((ERRORS, ("arm", "case", "repeat", "cause"), errors))
    transcripts = [
        replace(transcript, path=transcript.path.removeprefix(result.folder).lstrip("/\\"))
        for arm in result.arms
        for transcript in arm.transcripts
    ]
    # The table has these for each arm. Pooled, they would advise mending the arm that has no pack.
    summary = replace(
        summarise(transcripts),
        router_loaded=0,
        router_never_loaded=0,
        match=None,
        match_by_field={},
        triggers={},
    )
    safe = safe_copy(CheckResult(transcripts, summary), "html", quotes=True)
    return html.render(safe, "skillvow eval", tables)


def _heading(result: EvalResult) -> str:
    model = f"model {result.model}" if result.model else "its default model"
    # A host's default can change between the parts of a run.
    shown = (
        dict.fromkeys(task.model for task in each.tasks) for arm in result.arms for each in arm.transcripts
    )
    if seen := Counter(name for names in shown for name in names if name and name != result.model):
        model += f" (logs show {', '.join(f'{safe_words(name)} in {n:,}' for name, n in seen.most_common())})"
    counts = [f"{sum(len(arm.transcripts) for arm in result.arms):,} scored"]
    counts += [counted(len(result.errors), "error")] if result.errors else []
    counts += [f"{result.not_run:,} not run"] if result.not_run else []
    size = f"{counted(result.cases, 'case')}, {counted(result.repeats, 'repeat')}"
    origin = " An earlier skillvow made this run, with its own pack." if result.from_earlier_release else ""
    return one_line(f"{result.host} {result.host_version}, {model}; {size}: {', '.join(counts)}.{origin}")


def _triggers(result: EvalResult) -> list[TextTable]:
    return [
        trigger_table(f"Triggers ({arm.name})", by_safe_name(arm.triggers))
        for arm in result.arms
        if arm.triggers
    ]


def _rows(result: EvalResult) -> list[tuple[str, ...]]:
    rows = [
        ("measure", *(arm.name for arm in result.arms), "difference"),
        *((each.name, *map(_rate, each.rates.values()), _gap(each.difference)) for each in result.measures),
    ]
    return rows if len(result.arms) > 1 else [row[:-1] for row in rows]


def _rate(rate: Rate | None) -> str:
    if rate is None:
        return "-"
    return (
        f"{_percent(rate.rate):>4}% [{_percent(rate.low)}, {_percent(rate.high)}] {rate.count}/{rate.total}"
    )


def _percent(share: float) -> int:
    """Only all is 100, and only none is 0."""
    return round(share * 100) if share in (0, 1) else min(max(round(share * 100), 1), 99)


def _gap(gap: Difference | None) -> str:
    if gap is None:
        return "-"
    value, low, high = (round(share * 100) for share in (gap.difference, gap.low, gap.high))
    return f"{value:+4} [{low:+}, {high:+}]"
