"""Stands in for `claude`: it prints a stream and stores a log. FAKE_HOST says how it should misbehave."""

import json
import os
import subprocess
import sys
import time
import uuid
from pathlib import Path

PLANNED = (
    "Envelope: single\nPhase: design\nRuntime mode: skill-only\nPlanned Skills: api-designer\n"
    "Consent: not-required\nRisk: R0\nSnapshot: listed"
)
ACTUAL = "Actual Skills: api-designer\nChanged from plan: none\nOutcome: complete\nEvidence: the design"
SKILLS = Path(".claude/skills")
HOME = Path.home()


def message(role, content, **extra):
    return {"type": role, "message": {"role": role, "content": content}, **extra}


def says(text):
    return message("assistant", [{"type": "text", "text": text}])


def opens(name, body=None):
    call = str(uuid.uuid4())
    body = body or (SKILLS / name / "SKILL.md").read_text(encoding="utf-8").split("---\n", 2)[2]
    result = [{"type": "tool_result", "tool_use_id": call, "content": "Loaded."}]
    text = f"Base directory for this skill: {(SKILLS / name).absolute()}\n\n{body}"
    return [
        message("assistant", [{"type": "tool_use", "id": call, "name": "Skill", "input": {"skill": name}}]),
        message("user", result, toolUseResult={"success": True, "commandName": name}),
        message("user", [{"type": "text", "text": text}], isMeta=True, sourceToolUseID=call),
    ]


def answer(mode):
    if mode == "silent":
        return []
    if mode == "users-router":
        return [*opens("skill-router", "An older router, which the user installed."), says("Done.")]
    if (SKILLS / "skill-router").is_dir():
        return [*opens("skill-router"), says(PLANNED), *opens("api-designer"), says(ACTUAL)]
    return [*opens("qa-test-planner"), says("Done.")]


def hang():
    beat = "import sys, time\nwhile True: print(file=open(sys.argv[1], 'a')); time.sleep(0.02)"
    subprocess.Popen([sys.executable, "-c", beat, HOME / "heartbeat"])
    time.sleep(60)


def main():
    if "--version" in sys.argv:
        return print(os.environ.get("FAKE_VERSION", "2.1.358"), "(Fake)")
    prompt = sys.stdin.buffer.read().decode()
    with (HOME / "calls.jsonl").open("a", encoding="utf-8") as calls:
        print(json.dumps({"prompt": prompt, "arguments": sys.argv[1:], "cwd": str(Path.cwd())}), file=calls)
    mode, _, only_for = os.environ.get("FAKE_HOST", "").partition(":")
    mode = mode if only_for in prompt else ""
    if mode == "logged-out":
        sys.exit("Please log in.")
    resumed = [word.removeprefix("--resume=") for word in sys.argv if word.startswith("--resume=")]
    session = resumed[0] if resumed else str(uuid.uuid4())
    print(json.dumps({"type": "system", "subtype": "init", "session_id": session}), flush=True)
    if mode == "hang":
        hang()
    if mode != "no-log":
        log = HOME / ".claude" / "projects" / "scratch" / f"{session}.jsonl"
        log.parent.mkdir(parents=True, exist_ok=True)
        envelope = {"sessionId": session, "cwd": str(Path.cwd()), "parentUuid": None, "isSidechain": False}
        with log.open("a", encoding="utf-8") as file:
            for record in [message("user", prompt), *answer(mode)]:
                print(json.dumps({**envelope, "uuid": str(uuid.uuid4()), **record}), file=file)
    return None


main()
