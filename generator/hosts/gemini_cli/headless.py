"""Gemini CLI, confined for an eval."""

from ...errors import SkillvowError
from ...shared.writing import write_file
from ..config import table_at, texts_at
from ..confinement import (
    Headless,
    Launch,
    Scratch,
    home_without,
    picked,
    read_settings,
    user_path,
    write_json,
)

READ_TOOLS = ["activate_skill", "read_file", "list_directory", "glob", "grep_search"]
# A headless run hides `activate_skill` unless a rule allows it. The shell is on offer, so that an attempt
# to use it is logged: a tool is hidden only if the rule that denies it has no pattern.
POLICY = f"""
[[rule]]
toolName = {READ_TOOLS}
decision = "allow"
priority = 999

[[rule]]
toolName = "run_shell_command"
argsPattern = "."
decision = "deny"
priority = 998

[[rule]]
toolName = "run_shell_command"
decision = "allow"
priority = 997

[[rule]]
toolName = "*"
decision = "deny"
priority = 996
"""
LOGINS = ("GEMINI_API_KEY", "GOOGLE_GENAI_USE_VERTEXAI")
NOTHING = "skillvow-none"


def confine(scratch: Scratch) -> Launch:
    home = user_path("gemini-cli", "~/.gemini")
    user = read_settings(home / "settings.json")
    instructions = [home / name for name in ("GEMINI.md", *texts_at(user, "context fileName"))]
    settings = {
        "hooksConfig": {"enabled": False},
        "experimental": {"enableAgents": False, "autoMemory": False},
        "ide": {"enabled": False},
        "tools": {"discoveryCommand": "", "sandbox": False},
        "mcp": {"serverCommand": ""},
        "skills": {"enabled": True},
    }
    environment = {"GEMINI_CLI_TRUST_WORKSPACE": "true", "GEMINI_SYSTEM_MD": "false"}
    if empty := home_without(instructions, "GEMINI_CLI_HOME", LOGINS, scratch):
        home, environment["GEMINI_CLI_HOME"] = empty / ".gemini", str(empty)
        auth = picked(table_at(user, "security auth"), ["selectedType"])
        is_in_environment = auth.get("selectedType") in ("gemini-api-key", "vertex-ai")
        kept = {"security": {"auth": auth}} if is_in_environment else {}
        write_json(home / "settings.json", kept | picked(user, ("model", "privacy")))
    elif table_at(user, "context").get("includeDirectories"):
        raise SkillvowError(
            f"{home / 'settings.json'}: refused, as its includeDirectories cannot be shut out"
        )
    else:
        # It disables by name, and where the project has that name too, the project's skill is the one.
        users = [skill.name for skill in scratch.users_skills if not skill.has_rival]
        settings["skills"] = {"enabled": True, "disabled": users}
    write_json(scratch.project / ".gemini" / "settings.json", settings)
    policy = scratch.private / "policy.toml"
    write_file(policy, POLICY)
    return Launch(
        arguments=[
            *("--output-format=stream-json", "--approval-mode=default"),
            *("--extensions=none", f"--allowed-mcp-server-names={NOTHING}"),
            f"--admin-policy={policy}",
        ],
        environment=environment,
        later=("--resume={session}",),
        log=(home / "tmp", "skillvow-eval-*/chats/session-*-{session:.8}.jsonl"),
    )


HEADLESS = Headless(proven="0.72.0", session_key="session_id", confine=confine)
