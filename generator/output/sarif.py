"""SARIF 2.1.0, for code scanning services and editors."""

import re
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from .. import __version__
from ..results import CheckResult, Finding, TranscriptResult
from ..rules.registry import RULES
from . import json

Json = dict[str, object]
SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json"
SUPPRESSED: Json = {"suppressions": [{"kind": "external", "justification": "It is in the baseline."}]}


def render(result: CheckResult) -> str:
    rules = [
        {
            "id": rule.id,
            "shortDescription": _message(rule.summary),
            "fullDescription": _message(rule.explanation),
            "help": _message(f"{rule.explanation}\n\nFails:\n{rule.failing}\n\nPasses:\n{rule.passing}"),
            "defaultConfiguration": {"level": rule.severity},
        }
        for rule in RULES.values()
    ]
    notes = [note for each in result.transcripts for note in _notifications(each)]
    for case_id in result.summary.cases_without_transcript:
        notes.append({"level": "error", "message": _message(f"The case {case_id} has no transcript.")})
    invocation = {
        "executionSuccessful": all(note["level"] != "error" for note in notes),
        "toolExecutionNotifications": notes,
    }
    results = []
    for each in result.transcripts:
        results += [_result(each, finding) for finding in each.findings]
        results += [_result(each, finding) | SUPPRESSED for finding in each.accepted]
    run = {
        "tool": {"driver": {"name": "skillvow", "version": __version__, "rules": rules}},
        "invocations": [invocation],
        "results": results,
    }
    return json.render({"$schema": SCHEMA, "version": "2.1.0", "runs": [run]})


def _result(transcript: TranscriptResult, finding: Finding) -> Json:
    result: Json = {
        "ruleId": finding.rule,
        "level": "note" if finding.severity == "corrected" else finding.severity,
        "message": _message(finding.message),
        "locations": [_location(transcript, finding.line)],
        "partialFingerprints": {"skillvow/v1": finding.fingerprint},
    }
    if finding.quotes:
        result["relatedLocations"] = [
            {
                "id": index,
                "message": _message(f"{each.source}: {each.text}"),
                **_location(transcript, each.line),
            }
            for index, each in enumerate(finding.quotes)
        ]
    return result


def _notifications(transcript: TranscriptResult) -> list[Json]:
    level = "error" if transcript.verdict == "unreadable" else "warning"
    notes = [(level, problem.cause, problem.line) for problem in transcript.problems]
    if transcript.unobservable:
        rules = f"Unobservable: {', '.join(transcript.unobservable)}."
        notes.append(("note", " ".join([rules, *transcript.unobservable_because]), None))
    return [
        {"level": level, "message": _message(text), "locations": [_location(transcript, line)]}
        for level, text, line in notes
    ]


def _message(text: str) -> Json:
    """Even in plain text, SARIF reads brackets as a link and braces as a placeholder."""
    return {"text": re.sub(r"[\\\[\]]", r"\\\g<0>", text).replace("{", "{{").replace("}", "}}")}


def _location(transcript: TranscriptResult, line: int | None) -> Json:
    place = {"artifactLocation": {"uri": _uri(transcript.path)}, "region": {"startLine": max(line or 1, 1)}}
    return {"physicalLocation": place}


@lru_cache(maxsize=1)
def _uri(shown: str) -> str:
    path = Path(shown)
    return path.as_uri() if path.is_absolute() else quote(path.as_posix())
