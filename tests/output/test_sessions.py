import json

from skillvow.check.summary import summarise
from skillvow.output.formats import render
from skillvow.results import CheckResult, TranscriptResult

SESSIONS = ["ses_f0a1B2c3D4e5F6g7H8i9J0k1L2", "ses_f0z9Y8x7W6v5U4t3S2r1Q0p9O8"]


def test_the_conversations_of_one_database_are_told_apart():
    transcripts = [TranscriptResult(path="opencode.db", session=name, verdict="pass") for name in SESSIONS]
    result = CheckResult(transcripts, summarise(transcripts))
    shown = json.loads(render(result, "json"))["transcripts"]
    assert [(each["path"], each["session"]) for each in shown] == [("opencode.db", name) for name in SESSIONS]
    assert all(f"opencode.db#{name}: pass" in render(result, "text") for name in SESSIONS)
