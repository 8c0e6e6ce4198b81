"""Diagnostics as a compiler gives them. Over many transcripts: a summary, then a few of each kind."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from ..results import CheckResult, FieldMatch, Finding, Summary, TranscriptResult
from . import phrases
from .phrases import counted

T = TypeVar("T")
Paint = Callable[[str, str], str]

MOST_TRANSCRIPTS_IN_FULL = 5
MOST_FINDINGS_IN_FULL = 30
EXAMPLES_PER_RULE = 3
LONGEST_LIST = 10
BOLD, DIM, RED, GREEN, YELLOW = "1", "2", "1;31", "1;32", "1;33"
STYLES = {
    **dict.fromkeys(("error", "fail", "unreadable"), RED),
    **dict.fromkeys(("warning", "unverified"), YELLOW),
    **dict.fromkeys(("corrected", "pass"), GREEN),
    "skipped": DIM,
}


def render(result: CheckResult, colour: bool) -> str:
    def paint(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    findings = sum(len(transcript.findings) for transcript in result.transcripts)
    is_short = len(result.transcripts) <= MOST_TRANSCRIPTS_IN_FULL and findings <= MOST_FINDINGS_IN_FULL
    blocks = _in_full(result, paint) if is_short else _digest(result, paint)
    return "\n\n".join("\n".join(block) for block in blocks if block) + "\n"


def _in_full(result: CheckResult, paint: Paint) -> Iterator[list[str]]:
    for transcript in result.transcripts:
        yield [line for finding in transcript.findings for line in _finding(transcript, finding, paint)]
        yield _transcript(transcript, paint)
    yield from _summary(result.summary, paint)


def _digest(result: CheckResult, paint: Paint) -> Iterator[list[str]]:
    yield from _summary(result.summary, paint)
    groups = phrases.by_rule(result)
    yield _table("Findings by rule", [(rule, f"{len(found):>5,}") for rule, found in groups.items()], paint)
    for rule, found in groups.items():
        holders = counted(len({id(transcript) for transcript, _ in found}), "transcript")
        heading = f"{paint(rule, BOLD)}: {len(found):,} in {holders}"
        yield [heading, *_first(found, EXAMPLES_PER_RULE, lambda each: _finding(each[0], each[1], paint))]
    differing = [each for each in result.transcripts if not all(field.matches for field in each.fields)]
    yield _first(differing, EXAMPLES_PER_RULE, lambda each: [paint(each.path, BOLD), *_case(each, paint)])
    causes = phrases.unobservable_causes(result.transcripts)
    rules = Counter(rule for each in result.transcripts for rule in each.unobservable)
    if rules:
        yield [
            f"{paint('Unobservable', BOLD)}, and not counted as passed: {', '.join(sorted(rules))}",
            *_first(causes, LONGEST_LIST, lambda each: [f"  in {counted(each[1], 'transcript')}: {each[0]}"]),
        ]
    damaged = [each for each in phrases.worst_first(result.transcripts) if each.problems]
    yield _first(damaged, LONGEST_LIST, lambda each: [phrases.problem_line(each, each.problems[0])])
    if groups:
        yield ["`skillvow rules RULE` explains a rule. --format html or json has every finding."]


def _finding(transcript: TranscriptResult, finding: Finding, paint: Paint) -> list[str]:
    place = paint(f"{phrases.place(transcript, finding.line)}:", BOLD)
    kind = paint(f"{finding.severity}[{finding.rule}]", STYLES[finding.severity])
    return [f"{place} {kind} {finding.message}", *(paint(line, DIM) for line in phrases.quote_lines(finding))]


def _transcript(transcript: TranscriptResult, paint: Paint) -> list[str]:
    problems = _first(
        transcript.problems, LONGEST_LIST, lambda each: [phrases.problem_line(transcript, each)]
    )
    if transcript.verdict == "unreadable" and problems:
        return problems
    facts = [transcript.host, counted(len(transcript.tasks), "task")]
    if transcript.score is not None:
        facts.append(f"score {phrases.score(transcript.score)}")
    verdict = paint(transcript.verdict, STYLES[transcript.verdict])
    lines = [*problems, f"{paint(f'{transcript.path}:', BOLD)} {verdict} ({', '.join(filter(None, facts))})"]
    if transcript.opened:
        lines.append(f"  opened: {', '.join(transcript.opened)}")
    if transcript.unobservable:
        lines.append(f"  unobservable: {', '.join(transcript.unobservable)}")
        lines += [f"    {cause}" for cause in transcript.unobservable_because]
    return lines + _case(transcript, paint)


def _case(transcript: TranscriptResult, paint: Paint) -> list[str]:
    def diff(field: FieldMatch) -> list[str]:
        return [
            f"    turn {field.turn}, {field.field} (line {field.line})",
            paint(f"      - expected  {field.expected}", GREEN),
            paint(f"      + got       {field.got}", RED),
        ]

    if transcript.case is None:
        return []
    wrong = [field for field in transcript.fields if not field.matches]
    right = f"{len(transcript.fields) - len(wrong)} of {counted(len(transcript.fields), 'field')}"
    return [f"  case {transcript.case}: {right} as expected", *_first(wrong, LONGEST_LIST, diff)]


def _summary(summary: Summary, paint: Paint) -> Iterator[list[str]]:
    verdicts = [paint(f"{number:,} {word}", STYLES[word]) for word, number in phrases.verdict_counts(summary)]
    heading = paint(counted(summary.transcripts, "transcript"), BOLD)
    yield [f"{heading}: {', '.join(verdicts) or 'nothing to check'}. {phrases.totals(summary)}."]
    if summary.match:
        rates = {**summary.match_by_field, "overall": summary.match}
        yield _table("Match rate", [(field, phrases.rate(match)) for field, match in rates.items()], paint)
    yield phrases.advice(summary)


def _table(heading: str, rows: list[tuple[str, str]], paint: Paint) -> list[str]:
    width = max((len(name) for name, _ in rows), default=0)
    return [paint(heading, BOLD), *(f"  {name:<{width}}  {value}" for name, value in rows)] if rows else []


def _first(items: Sequence[T], most: int, lines_of: Callable[[T], list[str]]) -> list[str]:
    lines = [line for item in items[:most] for line in lines_of(item)]
    return [*lines, f"  ... and {len(items) - most:,} more"] if len(items) > most else lines
