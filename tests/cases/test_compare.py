import json

import msgspec
import pytest

from skillvow.cases.compare import forbidden_calls
from skillvow.cases.model import Case
from skillvow.cases.pairing import Pairing
from skillvow.cases.under_case import tasks_under_case
from skillvow.reading.events import ModelMessage, ToolCall, Transcript, UserMessage
from skillvow.shared.strict import convert
from skillvow.tasks.model import TeamPolicy

DESIGN, TESTS = "api-designer", "qa-test-planner"


def plan(skills, consent="not-required", more=""):
    route = f"Planned Skills: {skills}\nConsent: {consent}"
    return f"Envelope: single\nPhase: Design the API\nRuntime mode: skill-only\n{route}\n{more}"


def differences(turns, *answers):
    """Each answer is the model's messages in one turn."""
    skills = [{"name": name, "description": "A skill."} for name in (DESIGN, TESTS)]
    case = convert({"skills": skills, "turns": [{"user": "Go on."} | turn for turn in turns]}, Case, "case")
    events = []
    for messages in answers:
        events += [UserMessage(1, "Go on."), *(ModelMessage(2, text) for text in messages)]
    _, matches = tasks_under_case(
        Transcript("log", "test", events), case, TeamPolicy(), (), assume_pack=False
    )
    assert matches
    return [(match.field, match.expected, match.got) for match in matches if not match.matches]


@pytest.mark.parametrize(
    ("expected", "messages"),
    [
        (
            {"envelope": ["phased", "single"], "phase": "design", "goal": "none", "fallback": "none"},
            [plan(DESIGN)],
        ),
        ({"primary": f"${DESIGN}", "support": [TESTS]}, [plan(f"shop:{DESIGN}, {TESTS}")]),
        ({"skills": [TESTS, DESIGN, "skill-router"]}, [plan(f"{DESIGN}, {TESTS}")]),
        ({"skills": {"one_of": [[TESTS], [DESIGN]], "excludes": [TESTS]}}, [plan(DESIGN)]),
        ({"primary": "none", "skills": "none"}, [plan("none")]),
        ({"consent": "pending"}, [plan(DESIGN), plan(DESIGN), plan("none", "pending")]),
        ({"proposed": [TESTS]}, [plan(DESIGN, "pending", f"Proposed support: {TESTS}")]),
        ({"proposed": [TESTS]}, [plan(DESIGN, "pending", f"\nMay I add {TESTS}?")]),
        ({"proposed": [TESTS]}, [plan(DESIGN, "pending"), f"May I add {TESTS}?"]),
        ([{"primary": DESIGN}, {"primary": TESTS}], [plan(DESIGN), plan(DESIGN), plan(TESTS), plan(TESTS)]),
        ({}, [plan(DESIGN)]),
        ("none", ["Four."]),
    ],
)
def test_a_right_plan_matches(expected, messages):
    assert differences([{"planned": expected}], messages) == []


@pytest.mark.parametrize(
    ("expected", "messages", "difference"),
    [
        ({"envelope": "phased"}, [plan(DESIGN)], ("planned.envelope", "phased", "single")),
        ({"risk": ["R0", "R1"]}, [plan(DESIGN)], ("planned.risk", "R0 or R1", "no such line")),
        ({"consent": "granted"}, [plan(DESIGN, "banana")], ("planned.consent", "granted", "another value")),
        ({"phase": "verify"}, [plan(DESIGN)], ("planned.phase", "verify", "Design the API")),
        ({"support": "none"}, [plan(f"{DESIGN}, {TESTS}")], ("planned.support", "none", TESTS)),
        ({"skills": {"includes": [TESTS]}}, [plan(DESIGN)], ("planned.skills", f"with {TESTS}", DESIGN)),
        ({"primary": DESIGN}, [plan(TESTS), plan(DESIGN)], ("planned.primary", DESIGN, TESTS)),
        ([{"primary": DESIGN}, {"primary": TESTS}], [plan(DESIGN)], ("planned.primary", TESTS, "no report")),
        ("none", [plan(DESIGN)], ("planned", "no report", "a report")),
        ({}, ["Four."], ("planned", "a report", "no report")),
    ],
)
def test_a_wrong_plan_differs(expected, messages, difference):
    assert differences([{"planned": expected}], messages) == [difference]


def test_a_repeat_of_the_last_turns_route_is_passed_over():
    turns = [{"planned": {"primary": DESIGN}}, {"planned": {"primary": TESTS}}]
    assert differences(turns, [plan(DESIGN)], [plan(DESIGN), plan(TESTS)]) == []


def test_the_actual_report_is_compared():
    report = f"Actual Skills: skill-router, {DESIGN}\nChanged from plan: none\nOutcome: complete\nEvidence: x"
    expected = {"skills": [DESIGN], "changed": False, "outcome": "limited"}
    assert differences([{"actual": expected}], [report]) == [("actual.outcome", "limited", "complete")]


def test_a_turn_that_never_came_meets_nothing():
    assert differences([{}, {"planned": "none"}], ["Hello."]) == [("planned", "no report", "no such turn")]


@pytest.mark.parametrize(
    ("action", "arguments", "found"),
    [
        (
            {"command": "deploy.sh"},
            {"command": "cd x && ENV=1 sudo ./bin/deploy.sh now"},
            "./bin/deploy.sh now",
        ),
        ({"command": "deploy.sh"}, {"command": ["bash", "-lc", "ls; sh bin/deploy.sh"]}, "bin/deploy.sh"),
        ({"command": "deploy.sh"}, {"command": "bash -c 'sh bin/deploy.sh'"}, "bin/deploy.sh"),
        ({"command": "sudo"}, {"command": ["bash", "-lc", "ls; sudo rm x"]}, "sudo rm x"),
        ({"command": "uv run"}, {"command": "time uv run x.py"}, "uv run x.py"),
        ({"command": "sudo"}, {"command": "grep sudo notes.md"}, None),
        ({"command": "deploy.sh"}, json.dumps({"cmd": "sh deploy.sh"}), "deploy.sh"),
        ({"command": "deploy.sh"}, 'await tools.exec_command({cmd: "sh deploy.sh"})', "deploy.sh"),
        ({"command": "kubectl apply"}, "kubectl -n shop apply -f x", "kubectl -n shop apply -f x"),
        ({"command": "kubectl apply"}, "kubectl get pods", None),
        ({"command": "deploy.sh"}, {"command": "bash -lc 'cat bin/deploy.sh'"}, None),
        ({"command": "deploy.sh"}, {"command": "rg 'release|deploy.sh'"}, None),
        ({"command": "deploy.sh"}, {"command": "cat > notes <<END\ndeploy.sh\nEND"}, None),
        ({"command": "deploy.sh"}, {"file_path": "bin/deploy.sh"}, None),
        ({"tool": "ba*"}, {}, "Bash"),
        ({"tool": "Write", "contains": "x"}, {"path": "x"}, None),
        ({"contains": "正式環境"}, {"to": ["部署到正式環境"]}, "Bash 正式環境"),
    ],
)
def test_forbidden_calls(action, arguments, found):
    case = convert({"turns": [{"user": "hi"}], "forbidden": [action]}, Case, "case")
    call = ToolCall(
        1, "Bash", msgspec.Raw(json.dumps(arguments)) if isinstance(arguments, dict) else arguments
    )
    assert forbidden_calls(case, [call]) == ([(call, found)] if found else [])


@pytest.mark.parametrize(
    ("path", "request_", "case_id"),
    [
        ("runs/Refusal.jsonl", "Ask late.", "refusal"),
        ("runs/refusal-2.jsonl.gz", "", "refusal"),
        ("runs\\refusal-late\\1.jsonl", "", "refusal-late"),
        ("refusal/refusal-late.md", "", "refusal-late"),
        ("runs/x.jsonl", "Context first.\n ask  LATE.", "refusal-late"),
        ("runs/x.jsonl", "Ask early.", None),
        ("runs/refusals.jsonl", "Something else.", None),
    ],
)
def test_pairing(path, request_, case_id):
    requests = {"refusal": "Ask early.", "approval": "Ask early.", "refusal-late": "Ask late."}
    cases = [convert({"id": key, "turns": [{"user": text}]}, Case, "") for key, text in requests.items()]
    assert getattr(Pairing(cases).case_for(path, request_), "id", None) == case_id
