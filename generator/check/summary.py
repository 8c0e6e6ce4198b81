"""Total the results of many transcripts."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from ..results import CheckResult, MatchRate, Summary, TranscriptResult, Verdict, counted_tasks

OK, FAILED, BAD_INPUT, UNDECIDED = 0, 1, 2, 3


def summarise(transcripts: list[TranscriptResult], case_ids: Sequence[str] = ()) -> Summary:
    counted = counted_tasks(transcripts)
    tasks = [transcripts[number].tasks[index] for number, index in counted]
    findings = [
        finding
        for number, transcript in enumerate(transcripts)
        for finding in transcript.findings
        if (number, finding.task) in counted and finding.severity != "corrected"
    ]
    verdicts = Counter(transcript.verdict for transcript in transcripts)
    scores = [transcript.score for transcript in transcripts if transcript.score is not None]
    by_field: dict[str, list[bool]] = {}
    for transcript in transcripts:
        for match in transcript.fields:
            by_field.setdefault(match.field, []).append(match.matches)
    marks = [mark for of_field in by_field.values() for mark in of_field]
    return Summary(
        transcripts=len(transcripts),
        verdicts={verdict: verdicts[verdict] for verdict in get_args(Verdict)},
        score=round(sum(scores) / len(scores), 4) if scores else None,
        tasks=len(tasks),
        tasks_before_pack=sum(not task.in_force for task in tasks),
        tasks_waiting=sum(task.state == "waiting" for task in tasks),
        errors=sum(finding.severity == "error" for finding in findings),
        warnings=sum(finding.severity == "warning" for finding in findings),
        findings_by_rule=dict(Counter(finding.rule for finding in findings).most_common()),
        router_loaded=sum(transcript.router_loaded is True for transcript in transcripts),
        router_never_loaded=sum(transcript.router_loaded is False for transcript in transcripts),
        cases_without_transcript=sorted(set(case_ids) - {transcript.case for transcript in transcripts}),
        match_by_field={field: _rate(of_field) for field, of_field in by_field.items()},
        match=_rate(marks) if marks else None,
    )


def _rate(marks: list[bool]) -> MatchRate:
    return MatchRate(sum(marks), len(marks))


def exit_status(result: CheckResult, *, strict: bool = False, min_score: float | None = None) -> int:
    """With `min_score`, the mean score and the cases' match rate decide in place of single errors."""
    summary, verdicts = result.summary, result.summary.verdicts
    if verdicts["unreadable"]:
        return BAD_INPUT
    rates = [summary.score, summary.match.matched / summary.match.total if summary.match else None]
    is_short = (
        verdicts["fail"]
        if min_score is None
        else any(rate is not None and rate < min_score for rate in rates)
    )
    is_flawed = (
        summary.warnings or verdicts["fail"] or verdicts["unverified"] or summary.cases_without_transcript
    )
    if is_short or (strict and is_flawed):
        return FAILED
    return OK if verdicts["pass"] or verdicts["fail"] else UNDECIDED
