"""Markdown for a pull request or a job summary. Whatever came from a log stands in a code block."""

import re
from collections.abc import Iterator, Sequence

from ..results import CheckResult
from . import phrases
from .phrases import LONGEST_LIST, counted, first

# GitHub refuses a comment of more than 65,536 characters.
EXAMPLES_PER_RULE = 3


def render(result: CheckResult) -> str:
    return "\n\n".join(_blocks(result)) + "\n"


def _blocks(result: CheckResult) -> Iterator[str]:
    summary = result.summary
    verdicts = ", ".join(f"{number:,} {verdict}" for verdict, number in phrases.verdict_counts(summary))
    yield f"## skillvow: {verdicts or 'nothing to check'}"
    yield f"{counted(summary.transcripts, 'transcript')}, {phrases.totals(summary)}."
    yield from (f"> {note}" for note in phrases.advice(summary))
    if groups := phrases.by_rule(result):
        rows = [(f"`{rule}`", found[0][1].severity, f"{len(found):,}") for rule, found in groups.items()]
        yield _table(("Rule", "Severity", "Findings"), rows)
    if rates := phrases.match_rates(summary):
        yield _table(("Field", "Match rate"), rates)
    most = LONGEST_LIST if len(groups) <= EXAMPLES_PER_RULE else EXAMPLES_PER_RULE
    for rule, found in groups.items():
        yield from _section(rule, first(found, most, lambda each: phrases.finding_lines(*each)))
    differing = [each for each in result.transcripts if phrases.mismatches(each)]
    diffs = first(differing, EXAMPLES_PER_RULE, lambda each: [each.path, *phrases.case_lines(each)])
    yield from _section("Expected and got", diffs)
    yield from _section("Unobservable, and not counted as passed", phrases.unobservable_digest(result))
    yield from _section("Unreadable or damaged", phrases.problem_digest(result))


def _section(heading: str, lines: list[str]) -> Iterator[str]:
    if lines:
        text = "\n".join(lines)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        yield f"### {heading}"
        yield f"{fence}text\n{text}\n{fence}"


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
