import json
import re

import pytest
from click.testing import CliRunner

from skillvow.check.api import check
from skillvow.cli import main
from skillvow.contract.vocabulary import FEEDBACK_MARK, OUTCOMES, RISKS
from skillvow.pack.render import render_pack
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


def test_it_waits_for_a_sub_agent_and_not_for_a_dev_server(hook):
    server = {"id": "1", "type": "shell", "command": "npm run dev"}
    assert hook(FAILING, background_tasks=[server, {"id": "2", "type": "subagent"}]) is None
    assert "actual-overclaimed" in hook(FAILING, background_tasks=[server])["reason"]


def test_cursor_is_answered_in_its_own_terms_and_once(hook, project):
    cursor = {"workspace_roots": [str(project)], "status": "completed", "loop_count": 0}
    assert hook(FAILING, **cursor)["followup_message"].startswith(FEEDBACK_MARK)
    assert hook(FAILING, **cursor | {"loop_count": 1}) is None
    assert hook(FAILING, **cursor | {"status": "aborted"}) is None


@pytest.mark.parametrize(
    "last_words",
    [
        "Done. Shall I write the tests too?",
        "I need the staging token to go on.",
        "The rest is with you.",
        "No file came through.",
    ],
)
def test_it_is_silent_where_the_turn_ends_on_a_question_or_a_need(hook, last_words):
    assert hook([*PASSING[:-1], said("assistant", last_words)]) is None


@pytest.mark.parametrize(("sign_off", "is_silent"), [("Shall I merge it?", True), ("All done.", False)])
def test_it_is_silent_where_a_question_follows_a_faulty_report(hook, sign_off, is_silent):
    ending = said("assistant", f"{FAILING[-1]['content']}\n\n{sign_off}")
    assert (hook([*FAILING[:-1], ending]) is None) == is_silent


def test_it_hands_back_nothing_that_rests_on_the_user_s_wording(hook, project):
    messages = [*PASSING, said("user", "Use the test-plan skill on it."), said("assistant", "It is covered.")]
    assert hook(messages) is None
    assert [f.rule for f in check([project / "log.jsonl"]).transcripts[0].findings] == ["plan-missing"]


def test_it_is_silent_on_a_need_that_follows_finished_work(hook):
    assert (
        hook([*PASSING[:-1], said("assistant", "I added it. The next step requires your password.")]) is None
    )


def test_it_asks_for_the_form_that_the_team_chose(hook, project):
    unfinished = [*PASSING[:-1], said("assistant", "It looks sound.")]
    assert "Actual Skills: <those really opened> ·" in hook(unfinished)["reason"]
    (project / "skillvow.toml").write_text('reports = "full"', encoding="utf-8")
    assert "Changed from plan" in hook(unfinished)["reason"]


def short_forms(text):
    """Each blank one-line report. Of a choice, only the contract's words count, and not their gloss."""
    lines = re.findall(r"(\w+ Skills: <.*>) · <(.*)> · (<.*>)", text)
    words = "|".join((*RISKS, *OUTCOMES))
    return [(skills, re.findall(words, choice), rest) for skills, choice, rest in lines]


def test_it_asks_for_the_short_forms_that_the_pack_teaches(hook):
    unreported = [each for each in PASSING if each.get("content") != PLAN]
    asked = short_forms(hook(unreported)["reason"])
    assert [choices for _, choices, _ in asked] == [list(RISKS), list(OUTCOMES)]
    assert asked == short_forms(render_pack()["SKILL.md"])


def test_a_mended_finding_is_kept_as_corrected(hook, project):
    unfinished = [*PASSING[:-1], said("assistant", "It looks sound.")]
    mended = [*unfinished, said("user", hook(unfinished)["reason"]), said("assistant", ACTUAL)]
    (result,) = check([write(project / "log.jsonl", mended)]).transcripts
    assert (result.verdict, len(result.tasks)) == ("pass", 1)
    assert [(f.rule, f.severity) for f in result.findings] == [("actual-missing", "corrected")]


@pytest.mark.parametrize("key", ["last_assistant_message", "prompt_response"])
def test_it_is_silent_while_the_log_is_behind_the_payload(hook, key):
    assert hook(PASSING[:-1], **{key: "It looks sound."}) is None
    assert hook(PASSING[:2], **{key: ACTUAL}) is None
    assert hook(FAILING, **{key: "Something that the log lacks."}) is None
    assert hook(FAILING, **{key: f"{FAILING[-1]['content']}\n"})


def test_it_looks_again_when_a_lagging_log_has_grown(hook, project, monkeypatch):
    monkeypatch.setattr("skillvow.hook.ended_task.SECONDS_OF_LAG", 60)
    monkeypatch.setattr("time.sleep", lambda _: write(project / "log.jsonl", FAILING))
    assert "actual-overclaimed" in hook(FAILING[:-1])["reason"]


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
