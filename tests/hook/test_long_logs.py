import gzip
import json

import pytest

from skillvow.hook import current, excerpts
from skillvow.hook.feedback import hook_feedback
from skillvow.logs.read import read_log
from tests.check.chats import ACTUAL, BEFORE_PACK, FAILING, PASSING, PLAN, opening, said, write


def task_with(skill, *, opens=True):
    plan, actual = (said("assistant", report.replace("api-review", skill)) for report in (PLAN, ACTUAL))
    return [said("user", "Now the next endpoint."), plan, *(opening(skill) if opens else ()), actual]


FILLER = task_with("test-plan") + task_with("test-plan", opens=False) * 50
REUSE = task_with("api-review", opens=False)
CHAT = [said("user", "What does it return?"), said("assistant", "A list. " * 20)]


@pytest.fixture
def reads(monkeypatch):
    """For each read of a log, whether it was of the whole."""
    monkeypatch.setattr(excerpts, "BLOCK_BYTES", 1000)
    monkeypatch.setattr(current, "TAIL_BYTES", (1000, 8000))
    wholes = []

    def noting(path, content):
        wholes.append(content is None)
        return read_log(path, content=content)

    monkeypatch.setattr(current, "read_log", noting)
    return wholes


def raised(path, **payload):
    feedback = (
        hook_feedback(json.dumps(payload | {"transcript_path": str(path), "cwd": str(path.parent)})) or ""
    )
    return [line[2:].partition(":")[0] for line in feedback.splitlines() if line.startswith("- ")]


@pytest.mark.parametrize(
    ("messages", "rules"),
    [
        (FILLER * 2 + PASSING, []),
        (FILLER * 2 + PASSING[:-1] + [said("assistant", "It looks sound.")], ["actual-missing"]),
        (FILLER * 2 + FAILING, ["actual-overclaimed", "actual-omitted"]),
        (PASSING + FILLER * 2 + REUSE, []),
        (FILLER + PASSING + FILLER + REUSE, []),
        (FILLER + task_with("API-Review") + FILLER + REUSE, []),
        (FILLER + FAILING + FILLER + REUSE, ["actual-overclaimed"]),
    ],
    ids=["sound", "faulty", "never named", "opened first", "opened midway", "other case", "only named"],
)
def test_an_excerpt_is_enough(reads, project, messages, rules):
    write(project / "log.jsonl", messages)
    assert (raised(project / "log.jsonl"), any(reads)) == (rules, False)


@pytest.mark.parametrize(
    ("messages", "rules"),
    [
        (FILLER + FAILING * 40 + PASSING + FILLER + REUSE, []),
        (FILLER + PASSING[:-1] + opening("test-plan") * 60 + [said("assistant", ACTUAL)], ["actual-omitted"]),
        (CHAT * 300 + task_with("skill-router") + CHAT * 900 + BEFORE_PACK, ["plan-missing"]),
        (FILLER + PASSING[:3] + FILLER + REUSE, []),
    ],
    ids=["named too often", "a task longer than the tail", "the pack came in midway", "a result is missing"],
)
def test_the_whole_log_settles_any_doubt(reads, project, monkeypatch, messages, rules):
    monkeypatch.setattr(current, "TAIL_BYTES", (8000, 60_000) if len(messages) > 2000 else (8000,))
    write(project / "log.jsonl", messages)
    assert (raised(project / "log.jsonl"), reads[0], reads[-1]) == (rules, False, True)


def test_the_last_message_counts_after_an_early_call_with_no_result(reads, project):
    call = said("assistant", [{"type": "tool_use", "id": "1", "name": "Skill", "input": {"skill": "pdf"}}])
    no_skill = task_with("none", opens=False)
    messages = [no_skill[0], call, *no_skill * 100, *no_skill[:2], said("assistant", "It looks sound.")]
    write(project / "log.jsonl", [{"type": message["role"], "message": message} for message in messages])
    last_words = no_skill[-1]["content"]
    assert (raised(project / "log.jsonl", last_assistant_message=last_words), any(reads)) == ([], False)


def test_a_log_that_is_not_plain_lines_is_read_whole(reads, project):
    path = project / "log.jsonl"
    write(path, FILLER * 2 + FAILING)
    lines = path.read_bytes()
    for content in (gzip.compress(lines, 0), json.dumps(FILLER * 2 + FAILING, indent=1).encode()):
        path.write_bytes(content)
        assert raised(path) == ["actual-overclaimed", "actual-omitted"]
    assert reads == [True, True]


def test_history_that_gemini_copies_into_the_tail_is_not_taken_for_new(reads, project):
    def task(number, skill):
        call = {"id": f"c{number}", "name": "activate_skill", "args": {"name": skill}, "status": "success"}
        plan, actual = (report.replace("api-review", skill) for report in (PLAN, ACTUAL))
        return [
            {"id": f"u{number}", "type": "user", "content": f"Review endpoint {number}."},
            {"id": f"p{number}", "type": "gemini", "content": plan, "toolCalls": [call | {"result": "a\nb"}]},
            {"id": f"a{number}", "type": "gemini", "content": actual},
        ]

    earlier = [record for number in range(80) for record in task(number, "test-plan")]
    *begun, ending = task(80, "api-review")
    header = {"sessionId": "s", "projectHash": "h", "startTime": "2027-01-01T00:00:00Z"}
    write(project / "log.jsonl", [header, *earlier, *begun, {"$set": {"messages": earlier[90:93]}}, ending])
    assert (raised(project / "log.jsonl"), reads[0], reads[-1]) == ([], False, True)
