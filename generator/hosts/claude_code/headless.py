"""Claude Code, confined for an eval."""

from ..confinement import Headless, Launch, Scratch, picked, read_settings, user_path, write_json

# How the user's settings reach a model. Each names a choice or a command, never a secret.
KEPT_SETTINGS = ("model", "effortLevel", "apiKeyHelper", "awsAuthRefresh", "awsCredentialExport")
INSTRUCTION_FILES = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", ".claude/CLAUDE.md", ".claude/rules/**")


def confine(scratch: Scratch) -> Launch:
    home = user_path("claude-code", "~/.claude")
    settings = picked(read_settings(home / "settings.json"), KEPT_SETTINGS) | {
        # Under `dontAsk` this denies every command. A `deny` rule would hide the tool, and the attempt too.
        "permissions": {"ask": ["Bash"], "allow": ["Skill"]},
        "disableAllHooks": True,
        "disableSkillShellExecution": True,
        "autoMemoryEnabled": False,
        # It reads these in every folder above the project, and on Windows one of those is the home.
        "claudeMdExcludes": [
            (folder / name).as_posix() for folder in scratch.project.parents for name in INSTRUCTION_FILES
        ],
    }
    return Launch(
        arguments=[
            *("--print", "--output-format=stream-json", "--verbose"),
            *("--setting-sources=project", "--strict-mcp-config", "--no-chrome"),
            *("--tools=Skill,Read,Glob,Grep,Bash", "--permission-mode=dontAsk"),
            *("--settings", write_json(scratch.private / "settings.json", settings)),
        ],
        environment={"DISABLE_AUTOUPDATER": "1", "CLAUDE_CODE_PLUGIN_DIRS": None},
        later=("--resume={session}",),
        log=(home / "projects", "*/{session}.jsonl"),
    )


HEADLESS = Headless(proven="2.1.358", session_key="session_id", confine=confine)
