"""What several formats say in the same words."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from ..results import CheckResult, Finding, MatchRate, Problem, Summary, TranscriptResult, Verdict

VERDICT_ORDER: tuple[Verdict, ...] = ("fail", "unreadable", "unverified", "pass", "skipped")
Located = tuple[TranscriptResult, Finding]


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def rate(match: MatchRate) -> str:
    # Rounded down, so that 100% means all.
    return f"{100 * match.matched // max(match.total, 1)}% ({match.matched:,} of {match.total:,})"


def score(value: float | None) -> str:
    """Never 1.00 for less than every check."""
    return "none" if value is None else f"{value if value == 1 else min(value, 0.99):.2f}"


def place(transcript: TranscriptResult, line: int | None) -> str:
    return f"{transcript.path}:{line}" if line else transcript.path


def diagnostic(transcript: TranscriptResult, finding: Finding) -> str:
    return f"{place(transcript, finding.line)}: {finding.severity}[{finding.rule}] {finding.message}"


def quote_lines(finding: Finding) -> list[str]:
    digits = max((len(str(quote.line)) for quote in finding.quotes), default=0)
    width = max([6, *(len(quote.source) for quote in finding.quotes)])
    return [f"  {quote.line:>{digits}} {quote.source:<{width}} {quote.text}" for quote in finding.quotes]


def problem_line(transcript: TranscriptResult, problem: Problem) -> str:
    kind = "unreadable" if transcript.verdict == "unreadable" else "damaged"
    return f"{place(transcript, problem.line)}: {kind}: {problem.cause.removeprefix(f'{transcript.path}: ')}"


def verdict_counts(summary: Summary) -> list[tuple[Verdict, int]]:
    return [
        (verdict, summary.verdicts[verdict]) for verdict in VERDICT_ORDER if summary.verdicts.get(verdict)
    ]


def totals(summary: Summary) -> str:
    tasks = counted(summary.tasks, "task")
    kinds = {"from before the pack": summary.tasks_before_pack, "left waiting": summary.tasks_waiting}
    if details := ", ".join(f"{number:,} {kind}" for kind, number in kinds.items() if number):
        tasks += f" ({details})"
    parts = [tasks, counted(summary.errors, "error"), counted(summary.warnings, "warning")]
    return ", ".join(parts if summary.score is None else [*parts, f"score {score(summary.score)}"])


def advice(summary: Summary) -> list[str]:
    """What the totals call for."""
    notes = []
    if never := summary.router_never_loaded:
        owing = counted(never + summary.router_loaded, "transcript")
        notes.append(
            f"The router was never loaded in {never:,} of {owing} that owed a report. "
            "Run `skillvow doctor` to see whether each host gets the pack and its pointer; "
            "`skillvow install` puts them in place."
        )
    if summary.transcripts and summary.verdicts.get("skipped") == summary.transcripts:
        notes.append(
            "Nothing was decided: these logs are from before the pack. Run `skillvow install` and check "
            "new conversations, or hold these to the contract with --assume-pack."
            if summary.tasks_before_pack
            else "Nothing was decided: no task named or opened a skill, so none owed a report."
        )
    return notes


def by_rule(result: CheckResult) -> dict[str, list[Located]]:
    """Errors first, then the most frequent. A finding in history that logs repeat is listed once."""
    groups: defaultdict[str, list[Located]] = defaultdict(list)
    first_holder: dict[tuple[str, str, str], TranscriptResult] = {}
    for transcript in result.transcripts:
        for finding in transcript.findings:
            key = transcript.tasks[finding.task].key if finding.task < len(transcript.tasks) else ""
            holder = first_holder.setdefault((key, finding.rule, finding.message), transcript)
            if finding.severity != "corrected" and (not key or holder is transcript):
                groups[finding.rule].append((transcript, finding))
    return dict(
        sorted(groups.items(), key=lambda item: (item[1][0][1].severity != "error", -len(item[1]), item[0]))
    )


def unobservable_causes(transcripts: Iterable[TranscriptResult]) -> list[tuple[str, int]]:
    return Counter(cause for each in transcripts for cause in each.unobservable_because).most_common()


def worst_first(transcripts: Iterable[TranscriptResult]) -> list[TranscriptResult]:
    return sorted(transcripts, key=lambda each: (VERDICT_ORDER.index(each.verdict), each.score or 0))
