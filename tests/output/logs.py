"""Small Claude Code logs, written from a few words."""

import json
from uuid import NAMESPACE_OID, uuid5


def user(text):
    return [("user", text)]


def model(text, stop="end_turn"):
    return [("assistant", [{"type": "text", "text": text}], stop)]


def call(tool, arguments, result="done", failed=False):
    use = {"type": "tool_use", "name": tool, "input": arguments}
    return [
        ("assistant", [use], "tool_use"),
        ("user", [{"type": "tool_result", "content": result, "is_error": failed}]),
    ]


def opens(skill):
    body = f"---\nname: {skill}\ndescription: Helps.\n---\n\n# {skill}\n\nFollow these steps with care.\n"
    return call("Bash", {"command": f"cat .claude/skills/{skill}/SKILL.md"}, body)


def fails_to_open(skill):
    return call("Skill", {"skill": skill}, f"Unknown skill: {skill}", failed=True)


def plan(skills, consent="not-required", envelope="single", phase="the work", more=""):
    lines = f"Envelope: {envelope}\nPhase: {phase}\nRuntime mode: skill-only\nPlanned Skills: {skills}\n"
    return model(f"{lines}Consent: {consent}\nRisk: R0\nSnapshot: checked\n{more}")


def actual(skills, outcome="complete", change="none"):
    return model(f"Actual Skills: {skills}\nChanged from plan: {change}\nOutcome: {outcome}\nEvidence: above")


def write_log(path, *steps, day="2026-03-01", cwd="/srv/shop", history=None):
    """Logs with the same `history` repeat each other's records, as a fork does."""
    records = []
    for number, (role, content, *stop) in enumerate(record for step in steps for record in step):
        for block in content if isinstance(content, list) else ():
            if block["type"] == "tool_use":
                block["id"] = f"call{number}"
            elif block["type"] == "tool_result":
                block["tool_use_id"] = f"call{number - 1}"
        records.append(
            {
                "type": role,
                "parentUuid": records[-1]["uuid"] if records else None,
                "uuid": str(uuid5(NAMESPACE_OID, f"{history or path} {number}")),
                "sessionId": path.stem,
                "cwd": str(cwd),
                "timestamp": f"{day}T12:00:{number % 60:02}.000Z",
                "message": {"role": role, "content": content, "stop_reason": next(iter(stop), None)},
            }
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path
