"""What several formats say in the same words."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ..results import (
    CheckResult,
    FieldMatch,
    Finding,
    MatchRate,
    Summary,
    TranscriptResult,
    Verdict,
    counted_tasks,
)
from .tables import share

VERDICT_ORDER: tuple[Verdict, ...] = ("fail", "unreadable", "unverified", "pass", "skipped")
LONGEST_LIST = 10
MOST_DIFFS = 3

T = TypeVar("T")
Located = tuple[TranscriptResult, Finding]
# Takes a text and what it is: a severity, a verdict, `heading`, `quote`, `expected` or `got`.
Paint = Callable[[str, str], str]


def unpainted(text: str, role: str) -> str:
    return text


def first(items: Sequence[T], most: int, lines_of: Callable[[T], list[str]]) -> list[str]:
    """The lines of the first few items, and a count of the rest."""
    lines = [line for item in items[:most] for line in lines_of(item)]
    return [*lines, f"  ... and {len(items) - most:,} more"] if len(items) > most else lines


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def rate(match: MatchRate) -> str:
    return share(match.matched, match.total)


def score(value: float | None) -> str:
    """Never 1.00 for less than every check."""
    return "none" if value is None else f"{value if value == 1 else min(value, 0.99):.2f}"


def place(transcript: TranscriptResult, line: int | None) -> str:
    return f"{transcript.path}:{line}" if line else transcript.path


def finding_lines(transcript: TranscriptResult, finding: Finding, paint: Paint = unpainted) -> list[str]:
    where = paint(f"{place(transcript, finding.line)}:", "heading")
    kind = paint(f"{finding.severity}[{finding.rule}]", finding.severity)
    digits = max((len(str(quote.line)) for quote in finding.quotes), default=0)
    width = max([6, *(len(quote.source) for quote in finding.quotes)])
    quotes = [f"  {quote.line:>{digits}} {quote.source:<{width}} {quote.text}" for quote in finding.quotes]
    return [f"{where} {kind} {finding.message}", *(paint(quote, "quote") for quote in quotes)]


def problem_lines(transcript: TranscriptResult) -> list[str]:
    kind = "unreadable" if transcript.verdict == "unreadable" else "damaged"
    own_path = f"{transcript.path}: "
    return first(
        transcript.problems,
        LONGEST_LIST,
        lambda each: [f"{place(transcript, each.line)}: {kind}: {each.cause.removeprefix(own_path)}"],
    )


def unobservable_lines(transcript: TranscriptResult) -> list[str]:
    if not transcript.unobservable:
        return []
    causes = [f"    {cause}" for cause in transcript.unobservable_because]
    return [f"  unobservable: {', '.join(transcript.unobservable)}", *causes]


def mismatches(transcript: TranscriptResult) -> list[FieldMatch]:
    return [field for field in transcript.fields if not field.matches]


def case_lines(transcript: TranscriptResult, paint: Paint = unpainted) -> list[str]:
    def diff(field: FieldMatch) -> list[str]:
        return [
            f"    turn {field.turn}, {field.field} (line {field.line})",
            paint(f"      - expected  {field.expected}", "expected"),
            paint(f"      + got       {field.got}", "got"),
        ]

    if transcript.case is None:
        return []
    wrong = mismatches(transcript)
    right = f"{len(transcript.fields) - len(wrong)} of {counted(len(transcript.fields), 'field')}"
    return [f"  case {transcript.case}: {right} as expected", *first(wrong, LONGEST_LIST, diff)]


def details(transcript: TranscriptResult) -> list[str]:
    findings = [line for finding in transcript.findings for line in finding_lines(transcript, finding)]
    return [*findings, *problem_lines(transcript), *unobservable_lines(transcript), *case_lines(transcript)]


def match_rates(summary: Summary) -> list[tuple[str, str]]:
    rates = {**summary.match_by_field, "overall": summary.match} if summary.match else {}
    return [(field, rate(match)) for field, match in rates.items()]


def kept(summary: Summary) -> str:
    """What every summary leads with."""
    unverified = f"; {summary.tasks_unverified:,} could not be verified" if summary.tasks_unverified else ""
    if not summary.tasks_judged:
        return f"No task was judged{unverified}"
    percent = 100 * summary.tasks_kept // summary.tasks_judged
    judged = counted(summary.tasks_judged, "judged task")
    return f"{summary.tasks_kept:,} of {judged} kept the contract ({percent}%){unverified}"


def totals(summary: Summary, paint: Paint = unpainted) -> str:
    counts = {verdict: summary.verdicts.get(verdict) for verdict in VERDICT_ORDER}
    verdicts = ", ".join(paint(f"{number:,} {word}", word) for word, number in counts.items() if number)
    tasks = counted(summary.tasks, "task")
    kinds = {"from before the pack": summary.tasks_before_pack, "left waiting": summary.tasks_waiting}
    if details := ", ".join(f"{number:,} {kind}" for kind, number in kinds.items() if number):
        tasks += f" ({details})"
    parts = [tasks, counted(summary.errors, "error"), counted(summary.warnings, "warning")]
    parts += [f"{summary.accepted:,} more in the baseline"] if summary.accepted else []
    parts += [] if summary.score is None else [f"score {score(summary.score)}"]
    return (
        f"{counted(summary.transcripts, 'transcript')}: {verdicts or 'nothing to check'}. {', '.join(parts)}."
    )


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
    if missing := summary.cases_without_transcript:
        names = ", ".join(missing[:LONGEST_LIST]) + (" and more" if len(missing) > LONGEST_LIST else "")
        notes.append(f"{counted(len(missing), 'case')} had no transcript, which fails the run: {names}.")
    if summary.passed_over:
        paths = counted(summary.passed_over, "path")
        notes.append(f"Passed over {paths} holding no transcript; `--list-passed-over` says which and why.")
    if summary.transcripts and summary.verdicts.get("skipped") == summary.transcripts:
        notes.append(
            "Nothing was decided: these logs are from before the pack. Run `skillvow install` and check "
            "new conversations, or hold these to the contract with --assume-pack."
            if summary.tasks_before_pack
            else "Nothing was decided: no task named or opened a skill, so none owed a report."
        )
    elif summary.verdicts.get("unverified") and not (
        summary.accepted or summary.verdicts.get("pass") or summary.verdicts.get("fail")
    ):
        notes.append(
            "Nothing was decided: no error was found, but no transcript shows all that the rules need. "
            "A host's stored log does."
        )
    return notes


def by_rule(result: CheckResult) -> dict[str, list[Located]]:
    """Errors first, then the most frequent. A finding in history that logs repeat is listed once."""
    groups: defaultdict[str, list[Located]] = defaultdict(list)
    counted_once = counted_tasks(result.transcripts)
    for number, transcript in enumerate(result.transcripts):
        for finding in transcript.findings:
            is_repeat = finding.task < len(transcript.tasks) and (number, finding.task) not in counted_once
            if finding.severity != "corrected" and not is_repeat:
                groups[finding.rule].append((transcript, finding))
    return dict(
        sorted(groups.items(), key=lambda item: (item[1][0][1].severity != "error", -len(item[1]), item[0]))
    )


def examples(groups: dict[str, list[Located]], paint: Paint = unpainted) -> dict[str, list[str]]:
    """About ten findings in all, shared among the rules that lead."""
    most = max(LONGEST_LIST // max(len(groups), 1), 1)
    leading = list(groups.items())[:LONGEST_LIST]
    return {rule: first(found, most, lambda each: finding_lines(*each, paint)) for rule, found in leading}


def digests(result: CheckResult, paint: Paint = unpainted) -> Iterator[tuple[str, list[str]]]:
    """The sections that follow the findings, each with its heading. One may have no lines."""
    differing = [each for each in result.transcripts if mismatches(each)]
    yield "Expected and got", first(differing, MOST_DIFFS, lambda each: [each.path, *case_lines(each, paint)])
    yield "Unobservable, and not counted as passed", _unobservable_digest(result)
    damaged = [each for each in result.transcripts if each.problems]
    damaged.sort(key=lambda each: (VERDICT_ORDER.index(each.verdict), each.score or 0))
    yield "Unreadable or damaged", first(damaged, LONGEST_LIST, lambda each: problem_lines(each)[:1])


def _unobservable_digest(result: CheckResult) -> list[str]:
    rules = sorted({rule for each in result.transcripts for rule in each.unobservable})
    causes = Counter(
        cause for each in result.transcripts for cause in each.unobservable_because
    ).most_common()
    lines = first(causes, LONGEST_LIST, lambda each: [f"  in {counted(each[1], 'transcript')}: {each[0]}"])
    return [*lines, f"  rules: {', '.join(rules)}"] if rules else []
