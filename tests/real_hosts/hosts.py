"""How each real host is pointed at the scripted model, and what its tools are called."""

import json
from collections.abc import Callable
from typing import NamedTuple

# Stands for the scripted model's address in the settings below.
URL = "MODEL_URL"
LOGIN = "stored-login-of-the-test"


class Host(NamedTuple):
    name: str
    # An ordinary headless turn, with the prompt on stdin and the project's hooks trusted.
    command: str
    environment: dict[str, str]
    # By path under the home. They hold a stored login, where the host has one that works offline.
    files: dict[str, str | dict]
    skills: str
    # Each gives a tool's name and its arguments.
    open_skill: Callable
    read: Callable
    write: Callable
    run: Callable
    model: str | None = None


def codex_script(tool, argument):
    return "exec", f"text(await tools.{tool}({json.dumps(argument)}));"


def codex_shell(command):
    return codex_script("exec_command", {"cmd": command})


CLAUDE_CODE = Host(
    "claude-code",
    "claude -p --permission-mode dontAsk --allowedTools Skill",
    {"ANTHROPIC_BASE_URL": URL, "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"},
    {
        ".claude/.credentials.json": {
            "claudeAiOauth": {"accessToken": LOGIN, "expiresAt": 2**42, "scopes": ["user:inference"]}
        }
    },
    ".claude/skills",
    open_skill=lambda name: ("Skill", {"skill": name}),
    read=lambda path: ("Read", {"file_path": path}),
    write=lambda path: ("Write", {"file_path": path, "content": "x"}),
    run=lambda command: ("Bash", {"command": command}),
)

CODEX = Host(
    "codex",
    "codex exec --sandbox read-only --trust --dangerously-bypass-hook-trust -",
    {},
    {
        ".codex/auth.json": {"auth_mode": "apikey", "OPENAI_API_KEY": LOGIN},
        ".codex/config.toml": f"""
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
features = {{ plugins = false, apps = false, daemon_auto_start = false }}
model_providers.scripted = {{ name = "Scripted", base_url = "{URL}/v1", requires_openai_auth = true }}
""",
    },
    ".agents/skills",
    open_skill=lambda name: codex_shell(f"cat .agents/skills/{name}/SKILL.md"),
    read=lambda path: codex_shell(f"cat {path}"),
    write=lambda path: codex_script(
        "apply_patch", f"*** Begin Patch\n*** Add File: {path}\n+x\n*** End Patch"
    ),
    run=codex_shell,
)

GEMINI_CLI = Host(
    "gemini-cli",
    "gemini -m gemini-2.5-pro --allowed-tools activate_skill",
    {"GOOGLE_GEMINI_BASE_URL": URL, "GEMINI_CLI_TRUST_WORKSPACE": "true"},
    {
        ".gemini/.env": f"GEMINI_API_KEY={LOGIN}\n",
        ".gemini/settings.json": {
            "security": {"auth": {"selectedType": "gemini-api-key"}},
            "privacy": {"usageStatisticsEnabled": False},
            "general": {"enableAutoUpdate": False, "enableAutoUpdateNotification": False},
        },
    },
    ".agents/skills",
    open_skill=lambda name: ("activate_skill", {"name": name}),
    read=lambda path: ("read_file", {"file_path": path}),
    write=lambda path: ("write_file", {"file_path": path, "content": "x"}),
    run=lambda command: ("run_shell_command", {"command": command}),
    model="gemini-2.5-pro",
)

OPENCODE = Host(
    "opencode",
    "opencode run",
    {"npm_config_offline": "true"}
    | {f"OPENCODE_DISABLE_{part}": "1" for part in ("AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS")},
    {
        ".local/share/opencode/auth.json": {"scripted": {"type": "api", "key": LOGIN}},
        ".config/opencode/opencode.json": {
            "model": "scripted/model",
            "enabled_providers": ["scripted"],
            "provider": {
                "scripted": {
                    "npm": "@ai-sdk/openai-compatible",
                    "options": {"baseURL": f"{URL}/v1"},
                    "models": {"model": {}},
                }
            },
        },
    },
    ".agents/skills",
    open_skill=lambda name: ("skill", {"name": name}),
    read=lambda path: ("read", {"filePath": path}),
    write=lambda path: ("write", {"filePath": path, "content": "x"}),
    run=lambda command: ("bash", {"command": command, "description": "Run it"}),
)

COPILOT_CLI = Host(
    "copilot-cli",
    "copilot --model scripted --trust-folder",
    {
        "COPILOT_OFFLINE": "true",
        "COPILOT_PROVIDER_BASE_URL": f"{URL}/v1",
        "COPILOT_PROVIDER_API_KEY": LOGIN,
        "COPILOT_AUTO_UPDATE": "false",
    },
    {},
    ".agents/skills",
    open_skill=lambda name: ("skill", {"skill": name}),
    read=lambda path: ("view", {"path": path}),
    write=lambda path: ("create", {"path": path, "file_text": "x"}),
    run=lambda command: ("bash", {"command": command, "description": "Run it"}),
    model="scripted",
)

HOSTS = (CLAUDE_CODE, CODEX, GEMINI_CLI, OPENCODE, COPILOT_CLI)
