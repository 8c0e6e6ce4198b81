"""Codex, confined for an eval. It reads through its shell, so commands run, inside its own sandbox."""

import json
import shutil
from pathlib import Path

from ..config import table_at
from ..confinement import Headless, Launch, Scratch, home_without, picked, read_settings, user_path

# How the user's settings reach a model. None holds a secret.
KEPT_SETTINGS = (
    *("model", "model_reasoning_effort", "model_provider"),
    *("openai_base_url", "chatgpt_base_url", "cli_auth_credentials_store"),
)
KEPT_OF_PROVIDER = ("name", "base_url", "wire_api", "env_key", "env_http_headers", "requires_openai_auth")
FEATURES_OFF = (
    *("hooks", "plugins", "apps", "memories", "skill_mcp_dependency_install", "shell_snapshot"),
    *("multi_agent", "browser_use", "computer_use", "image_generation", "daemon_auto_start"),
)
CONFINED = {
    "approval_policy": "never",
    "default_permissions": "skillvow",
    "web_search": "disabled",
    "agents.enabled": False,
    "allow_login_shell": False,
    "shell_environment_policy.inherit": "core",
    "skills.bundled.enabled": False,
}


def confine(scratch: Scratch) -> Launch:
    home = user_path("codex", "~/.codex")
    user = read_settings(home / "config.toml")
    settings, name = picked(user, KEPT_SETTINGS), str(user.get("model_provider"))
    if provider := picked(table_at(user, "model_providers").get(name), KEPT_OF_PROVIDER):
        settings["model_providers"] = {name: provider}
    logins = [provider.get("env_key", "CODEX_API_KEY")]
    instructions = [home / "AGENTS.md", home / "AGENTS.override.md"]
    home = home_without(instructions, "CODEX_HOME", logins, scratch) or home
    skills = [{"path": str(skill.path), "enabled": False} for skill in scratch.users_skills]
    # `--sandbox read-only` would let a command read the whole disk.
    readable = dict.fromkeys((":minimal", ":workspace_roots", *_own_files()), "read")
    settings |= CONFINED | {"skills.config": skills, "permissions.skillvow.filesystem": readable}
    return Launch(
        arguments=[
            *("exec", "--json", "--ignore-user-config", "--ignore-rules"),
            *(f"--disable={feature}" for feature in FEATURES_OFF),
            *(f"--config={key}={_toml(value)}" for key, value in settings.items()),
        ],
        environment={"CODEX_HOME": str(home)},
        first=("-",),
        later=("resume", "{session}", "-"),
        log=(home / "sessions", "*/*/*/rollout-*{session}.jsonl"),
    )


def _own_files() -> list[str]:
    """The sandbox starts each command through Codex's own binary, which a package keeps beside its script."""
    if not (found := shutil.which("codex")):
        return []
    program = Path(found).resolve()
    return [str(next((folder for folder in program.parents if folder.name == "@openai"), program))]


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"{_toml(key)}={_toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{','.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)


HEADLESS = Headless(
    proven="0.177.4",
    session_key="thread_id",
    confine=confine,
    command_mark="$",
    breakdown=r'"aggregated_output":"((?:bwrap|sandbox-exec): [^"\\]*)',
)
