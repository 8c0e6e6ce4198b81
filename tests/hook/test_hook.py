import json

import pytest
from click.testing import CliRunner

from skillvow.check.api import check
from skillvow.cli import main
from skillvow.contract.vocabulary import FEEDBACK_MARK
from tests.check.chats import ACTUAL, BEFORE_PACK, FAILING, PASSING, PLAN, REQUEST, opening, said, write


@pytest.fixture
def hook(project):
    def run(messages, *, key="transcript_path", **payload):
        payload |= {key: write(project / "log.jsonl", messages), "cwd": str(project)}
        result = CliRunner().invoke(main, ["hook"], input=json.dumps(payload))
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout) if result.stdout else None

    return run


@pytest.mark.parametrize("key", ["transcript_path", "transcriptPath"])
def test_a_faulty_report_is_handed_back_with_our_mark(hook, key):
    answer = hook(FAILING, key=key)
    assert (answer["decision"], answer["reason"].startswith(FEEDBACK_MARK)) == ("block", True)
    assert "actual-overclaimed: Actual Skills lists api-review" in answer["reason"]


LATE = [REQUEST, *opening("api-review"), said("assistant", PLAN), said("assistant", ACTUAL)]
WAITING = [*PASSING[:-1], said("assistant", "Which version of the API should I review?")]


@pytest.mark.parametrize(
    "messages",
    [PASSING, BEFORE_PACK, LATE, WAITING, FAILING + PASSING],
    ids=["sound", "before the pack", "beyond mending", "waiting", "an earlier task's fault"],
)
def test_it_lets_the_model_stop(hook, messages):
    assert hook(messages) is None


def test_it_never_loops_even_if_the_host_does_not_say_that_it_ran(hook):
    feedback = said("user", hook(FAILING)["reason"])
    assert hook(FAILING, stop_hook_active=True) is None
    assert hook([*FAILING, feedback, said("assistant", ACTUAL.replace("complete", "done"))]) is None


def test_it_waits_for_background_work(hook):
    assert hook(FAILING, background_tasks=[{"id": "1"}]) is None


def test_a_mended_finding_is_kept_as_corrected(hook, project):
    unfinished = [*PASSING[:-1], said("assistant", "It looks sound.")]
    mended = [*unfinished, said("user", hook(unfinished)["reason"]), said("assistant", ACTUAL)]
    (result,) = check([write(project / "log.jsonl", mended)]).transcripts
    assert (result.verdict, len(result.tasks)) == ("pass", 1)
    assert [(f.rule, f.severity) for f in result.findings] == [("actual-missing", "corrected")]


def test_the_last_message_counts_before_the_log_holds_it(hook):
    assert hook(PASSING[:-1], last_assistant_message=ACTUAL) is None
    assert "actual-missing" in hook(PASSING[:-1], last_assistant_message="It looks sound.")["reason"]


def test_rules_that_the_team_ignores_are_not_raised(hook, project):
    settings = '[check]\nignore = ["actual-overclaimed", "actual-omitted"]\n'
    (project / "skillvow.toml").write_text(settings, encoding="utf-8")
    assert hook(FAILING) is None


@pytest.mark.parametrize("payload", ["", "not JSON", "[]", '{"transcript_path": "absent.jsonl"}'])
def test_a_fault_of_ours_never_blocks_the_host(payload):
    result = CliRunner().invoke(main, ["hook", "--host", "codex"], input=payload)
    assert (result.exit_code, result.stdout, "not checked" in result.stderr) == (0, "", True)


def test_a_long_log_keeps_what_its_early_tasks_opened(hook):
    reuse = [said("user", "Now the next endpoint."), said("assistant", PLAN), said("assistant", ACTUAL)]
    assert hook(PASSING + reuse * 20) is None
    assert "actual-omitted" in hook(PASSING + reuse * 20 + FAILING)["reason"]
