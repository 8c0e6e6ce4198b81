"""Diagnostics as a compiler gives them. Over many transcripts: a summary, then a few of each kind."""

from collections.abc import Iterator

from ..results import CheckResult, Summary, TranscriptResult
from . import phrases
from .explain import explanations
from .phrases import Paint, counted
from .tables import aligned, summary_tables

MOST_TRANSCRIPTS_IN_FULL = 5
MOST_FINDINGS_IN_FULL = 30
# ANSI codes: bold, dim, red, yellow and green.
STYLES = {
    "heading": "1",
    **dict.fromkeys(("quote", "skipped"), "2"),
    **dict.fromkeys(("error", "fail", "unreadable", "got"), "31"),
    **dict.fromkeys(("warning", "unverified"), "33"),
    **dict.fromkeys(("corrected", "pass", "expected"), "32"),
}


def render(result: CheckResult, colour: bool, every_finding: bool) -> str:
    findings = sum(len(transcript.findings) for transcript in result.transcripts)
    is_short = len(result.transcripts) <= MOST_TRANSCRIPTS_IN_FULL and findings <= MOST_FINDINGS_IN_FULL
    paint = _coloured if colour else phrases.unpainted
    blocks = _in_full(result, paint) if is_short else _digest(result, paint, every_finding)
    return "\n\n".join("\n".join(block) for block in (*explanations(result, paint), *blocks) if block) + "\n"


def _coloured(text: str, role: str) -> str:
    return f"\x1b[{STYLES[role]}m{text}\x1b[0m"


def _in_full(result: CheckResult, paint: Paint) -> Iterator[list[str]]:
    for each in result.transcripts:
        yield [line for finding in each.findings for line in phrases.finding_lines(each, finding, paint)]
        yield phrases.problem_lines(each) + _verdict(each, paint)
    yield from _summary(result.summary, paint)


def _digest(result: CheckResult, paint: Paint, every_finding: bool) -> Iterator[list[str]]:
    yield from _summary(result.summary, paint)
    groups = phrases.by_rule(result)
    digits = max((len(f"{len(found):,}") for found in groups.values()), default=0)
    rows = [
        (rule, f"{len(found):>{digits},} in {counted(len({id(each) for each, _ in found}), 'transcript')}")
        for rule, found in groups.items()
    ]
    yield _section("Findings by rule", aligned(rows), paint)
    if every_finding:
        every = (each for found in groups.values() for each in found)
        yield [line for each in every for line in phrases.finding_lines(*each, paint)]
    else:
        yield from phrases.examples(groups, paint).values()
    for heading, lines in phrases.digests(result, paint):
        yield _section(heading, lines, paint)
    if groups and not every_finding:
        yield ["`skillvow rules RULE` explains a rule, and --select RULE shows all its findings."]


def _verdict(transcript: TranscriptResult, paint: Paint) -> list[str]:
    if transcript.verdict == "unreadable" and transcript.problems:
        return []
    score = "" if transcript.score is None else f"score {phrases.score(transcript.score)}"
    accepted = f"{len(transcript.accepted):,} in the baseline" if transcript.accepted else ""
    facts = ", ".join(
        filter(None, [transcript.host, counted(len(transcript.tasks), "task"), score, accepted])
    )
    verdict = paint(transcript.verdict, transcript.verdict)
    return [
        f"{paint(f'{transcript.path}:', 'heading')} {verdict} ({facts})",
        *([f"  opened: {', '.join(transcript.opened)}"] if transcript.opened else []),
        *phrases.unobservable_lines(transcript),
        *phrases.case_lines(transcript, paint),
    ]


def headline(summary: Summary, paint: Paint = phrases.unpainted) -> str:
    return f"{paint(phrases.kept(summary), 'heading')}.\n{phrases.totals(summary, paint)}"


def _summary(summary: Summary, paint: Paint) -> Iterator[list[str]]:
    yield [headline(summary, paint)]
    yield _section("Match rate", aligned(phrases.match_rates(summary)), paint)
    for caption, header, rows in summary_tables(summary):
        yield _section(caption, aligned([header, *rows]), paint)
    yield phrases.advice(summary)


def _section(heading: str, lines: list[str], paint: Paint) -> list[str]:
    return [paint(heading, "heading"), *lines] if lines else []
