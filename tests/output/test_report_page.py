"""What the HTML report says without a browser. tests/browser works its controls."""

from msgspec.structs import replace

from skillvow.check.summary import summarise
from skillvow.output.conversations import conversation_rows
from skillvow.output.formats import render
from skillvow.results import CheckResult, Finding, Reading, Step
from tests.output.results import failing, passing, result_of, task


def rows(*transcripts):
    return conversation_rows(result_of(*transcripts))


def test_a_rows_id_survives_a_move_and_is_never_shared():
    (before,) = rows(failing("a.jsonl", session="one"))
    assert before.id in [row.id for row in rows(passing(), failing("moved/a.jsonl", session="one"))]
    assert len({row.id for row in rows(*[failing(session="one")] * 5)}) == 5


def test_the_worst_come_first_and_then_the_newest():
    listed = rows(passing(), failing("old", time="2026-01-02"), failing("new", time="2026-03-04"))
    assert [row.transcript.path for row in listed] == ["new", "old", "good.jsonl"]


def test_a_row_leads_with_its_error():
    findings = [Finding("route-not-updated", "warning", 3, "w", 0), Finding("plan-late", "error", 9, "e", 0)]
    assert [each.rule for each in rows(failing(findings=findings))[0].leads] == [
        "plan-late",
        "route-not-updated",
    ]


def test_a_repeat_points_to_the_copy_that_is_counted():
    first, second = rows(failing("a", key="same"), failing("b", key="same"))
    assert (first.facets["rule"], second.facets["rule"]) == (["rejected-support-used"], [])
    assert (first.tasks[0].original, second.tasks[0].original) == (None, (first.id, 1))
    page = render(result_of(first.transcript, second.transcript), "html")
    assert "1 task in these conversations repeats" in page
    assert page.count(">a repeat<") == 1


def test_a_failed_attempt_is_told_from_no_attempt():
    tried = replace(task(), opened=[], timeline=[Step(5, "failed", "tool", ["kit:pdf"])])
    skills = rows(failing(tasks=[tried]))[0].tasks[0].skills
    assert {each.name: each.opened for each in skills} == {"api-designer": "no", "kit:pdf": "failed"}


def test_the_words_behind_a_reading_are_quotes():
    read = replace(task(), readings=[Reading(28, "reply", "rejected", [], "refusal", "leave it out", True)])
    result = result_of(failing(tasks=[read]))
    assert ["leave it out" in render(result, "html", quotes=quotes) for quotes in (True, False)] == [
        True,
        False,
    ]


def test_an_accepted_finding_is_shown_and_is_in_no_count():
    known = replace(failing().findings[0], fingerprint="0123456789abcdef")
    transcript = failing(verdict="pass", findings=[], accepted=[known])
    (row,) = rows(transcript)
    assert (row.facets["rule"], row.facets["baseline"]) == ([], ["accepted"])
    page = render(result_of(transcript), "html")
    assert "Errors by rule" not in page
    assert all(words in page for words in ("1 finding in the baseline", known.message, known.fingerprint))


def test_groups_follow_the_tasks_that_kept_the_contract():
    transcripts = [failing()]
    page = render(CheckResult(transcripts, summarise(transcripts, by="host")), "html")
    assert page.index('class="headline"') < page.index("By host") < page.index('"host">codex')
