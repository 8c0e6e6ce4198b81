"""Markdown for a pull request or a job summary. Whatever came from a log stands in a code block."""

import re
from collections.abc import Iterator, Sequence

from ..results import CheckResult
from . import phrases
from .tables import aligned, summary_tables


def render(result: CheckResult) -> str:
    return "\n\n".join(_blocks(result)) + "\n"


def _blocks(result: CheckResult) -> Iterator[str]:
    summary = result.summary
    yield f"## skillvow: {phrases.kept(summary)}"
    yield phrases.totals(summary)
    yield from (f"> {note}" for note in phrases.advice(summary))
    if groups := phrases.by_rule(result):
        rows = [(f"`{rule}`", found[0][1].severity, f"{len(found):,}") for rule, found in groups.items()]
        yield _table(("Rule", "Severity", "Findings"), rows)
    if rates := phrases.match_rates(summary):
        yield _table(("Field", "Match rate"), rates)
    for caption, header, cells in summary_tables(summary):
        yield from _section(caption, aligned([header, *cells], ""))
    for heading, lines in (*phrases.examples(groups).items(), *phrases.digests(result)):
        yield from _section(heading, lines)


def _section(heading: str, lines: list[str]) -> Iterator[str]:
    if lines:
        text = "\n".join(lines)
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
        yield f"### {heading}"
        yield f"{fence}text\n{text}\n{fence}"


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])
