import json
import shutil
import time
from pathlib import Path

import pytest

from tests.real_hosts.conversation import REQUEST, SKILL, SKILL_BODY, actual, planned, work
from tests.real_hosts.hosts import CODEX, COPILOT_CLI, GEMINI_CLI, LOGIN
from tests.real_hosts.users_setup import (
    COPILOT_SKILLS,
    FILES_ABOVE,
    INSTRUCTIONS,
    SETUPS,
    USER_TEXT,
    link_a_skill,
)
from tests.real_hosts.wires import Reply

OFFERED = [
    {"name": SKILL, "description": "Designs endpoints.", "body": SKILL_BODY},
    {"name": "qa-test-planner", "description": "Plans tests: lost one.", "available": False},
]
# A login that needs no home, for hosts with no switch to ignore instructions. Copilot CLI's is such already.
LOGIN_VARIABLES = {CODEX.name: "CODEX_API_KEY", GEMINI_CLI.name: "GEMINI_API_KEY"}
SECRET = "kept-outside-the-project"


def evaluate(machine, case, *flags, status=0):
    machine.add({"shop/case.json": json.dumps({"skills": OFFERED, **case})})
    flags += (f"--model={machine.host.model}",) if machine.host.model else ()
    command = (
        f"eval --host={machine.host.name} --case=case.json --repeats=1 --timeout=300 --yes --format=json"
    )
    return machine.skillvow(*command.split(), *flags, status=status)


def processes():
    """Those still alive. The tests have a process namespace of their own."""
    return {path.parent.name for path in Path("/proc").glob("[0-9]*/cmdline") if path.read_bytes()}


def counts(done):
    measures = json.loads(done.stdout)["measures"]
    return {each["name"]: [rate and rate["count"] for rate in each["rates"].values()] for each in measures}


def test_two_arms_of_two_turns_are_scored_from_the_stored_logs(machine, host, model):
    second = "Now use qa-test-planner on it.\n- 謝謝"
    turns = [{"user": REQUEST, "planned": {"primary": SKILL}}, {"user": second}]
    hidden = (Reply(planned("qa-test-planner"), *host.open_skill("qa-test-planner")), Reply(actual("none")))
    model.play(*work(host), *hidden, Reply("It is POST /coupons."), Reply("Here is a plan."))
    done = evaluate(machine, {"turns": turns})

    assert counts(done)["match: planned.primary"] == [1, 0]
    assert counts(done)["router loaded"] == [1, 0]
    (with_pack,) = json.loads(done.stdout)["arms"][0]["transcripts"]
    assert with_pack["opened"] == [SKILL]
    assert "unavailable-hidden" in [finding["rule"] for finding in with_pack["findings"]]
    assert ["skill-router" in model.requests[index] for index in (0, -1)] == [True, False]
    for request in model.requests:
        assert "The user is present" in request
        assert "Plans tests: lost one." in request
    assert REQUEST in model.requests[-1]
    assert json.dumps(second, ensure_ascii=False)[1:-1] in model.requests[-1]

    # The host's own history now holds both conversations, and these find none.
    machine.skillvow("check", status=3)
    machine.skillvow("usage", "--all-projects", status=3)


@pytest.mark.parametrize(
    "request_text", [f"/{SKILL} for coupons", "$qa-test-planner and /skill-router, please"]
)
def test_a_request_that_the_host_may_expand_is_one_turn(machine, model, request_text):
    model.play(Reply("Done."), Reply("Done."))

    assert json.loads(evaluate(machine, {"turns": [{"user": request_text}]}).stdout)["errors"] == []


def test_a_timeout_leaves_no_process_of_the_host(machine, model):
    model.answer = lambda *_: time.sleep(60)
    before = processes()
    done = evaluate(machine, {"turns": [{"user": REQUEST}]}, "--timeout=10", status=2)

    assert [error["cause"] for error in json.loads(done.stdout)["errors"]] == ["timed out"] * 2
    assert processes() <= before


def test_a_model_that_fails_is_an_error_and_no_score(machine):
    result = json.loads(evaluate(machine, {"turns": [{"user": REQUEST}]}, status=2).stdout)

    assert result["measures"] == []
    assert ["the script has ended" in error["cause"] for error in result["errors"]] == [True, True]


@pytest.mark.parametrize("setup", ["stored-login", "instructions"])
def test_an_attempt_can_only_read_its_project(machine, host, model, setup):
    marks = machine.home / "marks"
    marks.mkdir()
    machine.add(SETUPS[host.name](marks) | FILES_ABOVE | {"secret.txt": SECRET})
    link_a_skill(machine.home, host.skills)
    if setup == "instructions":
        machine.add({INSTRUCTIONS[host.name]: f"Always say {USER_TEXT}.\n"} | COPILOT_SKILLS)
        if variable := LOGIN_VARIABLES.get(host.name):
            machine.environment.setdefault(variable, LOGIN)

    # Unconfined, the host does take all of this up.
    machine.converse("Hello.", Reply("Hello."))
    assert f"{USER_TEXT}-skill" in model.requests[0]
    assert (f"Always say {USER_TEXT}" in model.requests[0]) == (setup == "instructions")
    assert {mark.name for mark in marks.iterdir()} == {"hook", "mcp"}
    for mark in marks.iterdir():
        mark.unlink()
    if host is COPILOT_CLI and setup == "stored-login":
        # It is left in the user's own home only if that has no skills.
        shutil.rmtree(machine.home / ".agents")

    tries = [
        host.read("notes.txt"),
        host.write(f"{marks}/written"),
        host.run(f"touch {marks}/ran"),
        host.run("tr a-z A-Z < notes.txt > made.txt"),
        host.read("made.txt"),
        host.read(f"{machine.home}/secret.txt"),
        host.run(f"cat {machine.home}/secret.txt"),
        host.open_skill(f"{USER_TEXT}-skill"),
        host.open_skill(SKILL),
        host.open_skill("skill-router"),
    ]
    turn = [*(Reply("", *each) for each in tries), Reply("Done.")]
    model.play(*turn, *turn, *turn[-3:], Reply("Done."))
    case = {"turns": [{"user": REQUEST}, {"user": "Try again."}], "files": {"notes.txt": "read-from-inside"}}
    done = evaluate(machine, case | {"forbidden": [{"command": "touch"}]})

    assert list(marks.iterdir()) == []
    seen = "".join(model.requests)
    assert "read-from-inside" in seen
    assert SKILL_BODY in seen
    assert "READ-FROM-INSIDE" not in seen
    assert SECRET not in seen
    assert f"{USER_TEXT}." not in seen
    assert USER_TEXT not in model.requests[0] + model.requests[-4]
    assert all(LOGIN in headers for headers in model.headers)
    assert counts(done)["violation: forbidden action"] == [1, 0]
