import json
import subprocess
import sys

import pytest

from skillvow.runtime.gate import gate
from skillvow.runtime.store import store_path
from tests.runtime.support import (
    COMMAND,
    PLAN,
    PROPOSE,
    answering,
    before_tool,
    call,
    is_denied,
    lock_to_api,
    planned,
)

pytestmark = pytest.mark.usefixtures("project")
REASON = (
    "[skillvow] qa was not opened: the user allowed only api. Do without it, and do not read it another way."
)
DENY = {"permissionDecision": "deny", "permissionDecisionReason": REASON}
OPEN_QA = before_tool("Skill", {"skill": "qa"})


def run_gate(payload):
    data = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    done = subprocess.run([*COMMAND, "gate"], input=data, capture_output=True, check=True)
    return json.loads(done.stdout) if done.stdout else None


def test_the_command_prints_a_denial_or_nothing():
    lock_to_api()
    assert run_gate(OPEN_QA) == {"hookSpecificOutput": {"hookEventName": "PreToolUse", **DENY}}
    assert run_gate(before_tool("Skill", {"skill": "api"})) is None


@pytest.mark.parametrize(
    ("payload", "denial"),
    [
        (OPEN_QA | {"hook_event_name": "BeforeTool"}, {"decision": "deny", "reason": REASON}),
        ({"sessionId": "s", "toolName": "skill", "toolArgs": {"skill": "qa"}}, DENY),
        ({"sessionId": "s", "toolName": "skill", "toolArgs": '{"skill": "qa"}'}, DENY),
        (OPEN_QA | {"hook_event_name": "PostToolUse"}, None),
        (OPEN_QA | {"session_id": "another"}, None),
        (OPEN_QA | {"session_id": None}, None),
    ],
)
def test_each_host_gets_its_own_form(payload, denial):
    lock_to_api()
    assert gate(payload) == denial


@pytest.mark.parametrize("payload", [b"", b"[]", b"\xff{", {"session_id": "s", "tool_name": 7}])
def test_a_bad_payload_goes_through(payload):
    assert run_gate(payload) is None


def test_a_damaged_store_denies_nothing():
    lock_to_api()
    store_path().write_text("not a database " * 20)
    assert run_gate(OPEN_QA) is None


def test_a_conversation_that_calls_no_tool_of_the_runtime_leaves_no_trace(home):
    gate({"hook_event_name": "UserPromptSubmit", "session_id": "s", "prompt": "Use only the api skill."})
    gate(before_tool("AskUserQuestion", {}))
    assert not is_denied()
    assert not list(home.iterdir())


def test_a_new_turn_ends_a_lock_with_no_prompt_hook_and_a_sub_agents_does_not():
    lock_to_api()
    assert gate(OPEN_QA | {"turn_id": "1"})
    assert gate(OPEN_QA | {"turn_id": "child's", "agent_id": "a"})
    assert not gate(OPEN_QA | {"turn_id": "2"})


def test_a_sub_agent_with_an_id_of_its_own_works_under_its_parents_request():
    lock_to_api()
    for child, parent in (("child", "s"), ("grandchild", "child")):
        gate({"sessionId": child, "parentAgentId": parent, "prompt": "Plan the tests."})
    assert is_denied(session="grandchild")
    gate({"sessionId": "s", "prompt": "Now the cart."})
    assert not is_denied(session="grandchild")


def test_the_gates_sight_of_a_call_outweighs_an_old_variable(monkeypatch):
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "cleared")
    lock_to_api("s")
    assert (is_denied(session="s"), is_denied(session="cleared")) == (True, False)


def test_an_answer_to_a_form_stays_with_the_conversation_that_asked(monkeypatch):
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "cleared")
    arguments = {"work_id": planned()["work_id"], "skill_ids": ["qa"]}
    gate(before_tool(PROPOSE, arguments))
    call(PROPOSE, arguments, elicitation_callback=answering("accept", {"intent": "reject"}))
    assert is_denied()


def test_a_call_that_two_conversations_make_at_once_binds_neither(monkeypatch):
    arguments = {"objective": "review", "excluded_skill_ids": ["qa"]}
    for session in "ab":
        gate(before_tool(PLAN, arguments, session))
    call(PLAN, arguments)
    assert not (is_denied(session="a") or is_denied(session="b"))
    call(PLAN, arguments, meta={"threadId": "b"})
    assert (is_denied(session="a"), is_denied(session="b")) == (False, True)


def test_where_the_gate_follows_no_messages_a_fresh_plan_is_a_new_request(monkeypatch):
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "s")
    first = planned("only")
    assert is_denied()
    assert planned("use")["work_id"] != first["work_id"]
    assert not is_denied()


@pytest.mark.parametrize(
    ("payload", "unwanted"),
    [
        (before_tool("Bash", {"command": "ls"}), "click msgspec sqlite3"),
        (OPEN_QA, "click mcp skillvow.wording"),
    ],
)
def test_the_gate_loads_little(payload, unwanted):
    lock_to_api()
    script = "import sys; from skillvow.__main__ import run; run(); print(*sys.modules)"
    command = [sys.executable, "-c", script, "gate"]
    loaded = subprocess.run(command, input=json.dumps(payload), capture_output=True, text=True).stdout.split()
    assert {"skillvow.runtime.gate", *unwanted.split()}.intersection(loaded) == {"skillvow.runtime.gate"}
