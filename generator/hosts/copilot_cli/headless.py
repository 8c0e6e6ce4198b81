"""GitHub Copilot CLI, confined for an eval."""

from pathlib import Path

from ..config import table_at
from ..confinement import Headless, Launch, Scratch, home_without, read_settings, user_path, write_json

LOGINS = ("COPILOT_GITHUB_TOKEN", "GH_TOKEN", "GITHUB_TOKEN", "COPILOT_PROVIDER_BASE_URL")
# A headless run takes `disabledSkills` only from the user's settings, so skills are among these.
ALWAYS_LOADED = ("copilot-instructions.md", "instructions/**/*.md", "skills/*", "extensions/*")


def confine(scratch: Scratch) -> Launch:
    home = user_path("copilot-cli", "~/.copilot")
    loaded = [path for pattern in ALWAYS_LOADED for path in home.glob(pattern)]
    if home == Path.home() / ".copilot":
        loaded += Path.home().glob(".agents/skills/*")
    if read_settings(home / "settings.json").get("skillDirectories"):
        loaded.append(home / "settings.json")
    home = home_without(loaded, "COPILOT_HOME", LOGINS, scratch) or home
    write_json(scratch.project / ".github" / "copilot" / "settings.json", {"disableAllHooks": True})
    servers = table_at(read_settings(home / "mcp-config.json"), "mcpServers")
    return Launch(
        arguments=[
            *("--output-format=json", "--no-auto-update", "--no-remote-export", "--disallow-temp-dir"),
            # The shell is on offer and denied, so that an attempt to use it is logged.
            "--available-tools=skill,view,glob,grep,rg,bash,powershell",
            *("--deny-tool=shell", "--deny-tool=write", "--deny-tool=url", "--disable-builtin-mcps"),
            *(f"--disable-mcp-server={name}" for name in servers),
        ],
        environment={
            **dict.fromkeys(("COPILOT_SKILLS_DIRS", "COPILOT_CUSTOM_INSTRUCTIONS_DIRS")),
            "COPILOT_HOME": str(home),
            "COPILOT_PLUGIN_DIR_ONLY": "true",
            # Only this makes it obey the project's settings; `--trust-folder` does not. It allows just the
            # tools that are available and not denied, and opens no path outside the project.
            "COPILOT_ALLOW_ALL": "true",
        },
        later=("--resume={session}",),
        log=(home / "session-state", "{session}/events.jsonl"),
    )


HEADLESS = Headless(proven="1.0.102", session_key="sessionId", confine=confine)
