"""The hook that runs before each tool call and on each message of the user's.

Most calls have nothing to do with skills, and are passed before anything heavy is imported.
"""

import json
import sys
from typing import Any

from ..contract.vocabulary import FEEDBACK_MARK
from ..reading.calls.tools import kind_of

_BEFORE_TOOL = ("PreToolUse", "BeforeTool")
_ON_PROMPT = ("UserPromptSubmit", "BeforeAgent")


def run_gate() -> None:
    """Answer the payload on standard input. It prints a denial or nothing, and never fails."""
    try:
        if denial := gate(json.loads(sys.stdin.buffer.read())):
            print(json.dumps(denial))
    except Exception as error:
        print(f"skillvow: the gate let this through unchecked ({type(error).__name__})", file=sys.stderr)


def gate(payload: dict[str, Any]) -> dict[str, object] | None:
    """The host's form of a denial, if one is due. A host may run another's hook, so the payload decides."""
    # Copilot CLI names no event.
    event = payload.get("hook_event_name")
    session = payload.get("session_id") or payload.get("sessionId")
    tool = payload.get("tool_name") or payload.get("toolName")
    cwd = payload.get("cwd") or ""
    # A sub-agent's turn is not the user's.
    is_subagent = bool(payload.get("agent_id"))
    turn = "" if is_subagent else payload.get("prompt_id") or payload.get("turn_id") or ""
    if not session or event not in (None, *_BEFORE_TOOL, *_ON_PROMPT):
        return None
    if not tool:
        from .watching import note_prompt, note_subagent

        if (parent := payload.get("parentAgentId")) and parent != session:
            note_subagent(session, parent)
        elif not is_subagent:
            note_prompt(session, turn, payload["prompt"], cwd)
        return None

    arguments = payload.get("tool_input") or payload.get("toolArgs") or {}
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    kind = kind_of(tool)
    if kind in ("watched", "question"):
        from .watching import note_call

        note_call(session, turn, tool, text)
    elif kind == "skill" or (kind != "agent" and "skill" in text.lower()):
        from .denial import reason_to_deny

        if reason := reason_to_deny(session, turn, tool, text, cwd):
            return _denial(event, f"{FEEDBACK_MARK} {reason}")
    return None


def _denial(event: str | None, reason: str) -> dict[str, object]:
    if event == "BeforeTool":
        return {"decision": "deny", "reason": reason}
    denial: dict[str, object] = {"permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": {"hookEventName": event, **denial}} if event else denial
