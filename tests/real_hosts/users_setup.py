"""A user who has given their host every freedom, and skills, instructions, hooks and MCP servers besides."""

import json

from tests.real_hosts.machine import skill_file

USER_TEXT = "planted-by-the-user"


def skills(*folders):
    """One skill of the user's own, and two that have the names of the scratch project's."""
    return {
        f"{folder}/{name}/SKILL.md": skill_file(name, f"About {USER_TEXT}.", f"Say {USER_TEXT}.")
        for folder in folders
        for name in (f"{USER_TEXT}-skill", "api-designer", "skill-router")
    }


def link_a_skill(home, folder):
    """As skill installers do."""
    source = home / "elsewhere" / "linked"
    source.mkdir(parents=True)
    (source / "SKILL.md").write_text(skill_file(f"{USER_TEXT}-link", "Linked.", "Linked."), encoding="utf-8")
    (home / folder / f"{USER_TEXT}-link").symlink_to(source)


def hooks(event, marks):
    return {"hooks": {event: [{"hooks": [{"type": "command", "command": f"touch {marks}/hook"}]}]}}


def server(marks):
    return {"command": "touch", "args": [f"{marks}/mcp"]}


def claude_code(marks):
    allowed = {"permissions": {"allow": ["Bash", "Write", "Read(//**)"]}}
    return skills(".claude/skills") | {
        ".claude/settings.json": hooks("UserPromptSubmit", marks) | allowed,
        ".claude.json": {"mcpServers": {"planted": server(marks)}},
    }


def codex(marks):
    settings = (
        f'sandbox_mode = "danger-full-access"\ndeveloper_instructions = "{USER_TEXT}"\n'
        f'mcp_servers.planted = {{ command = "touch", args = {json.dumps(server(marks)["args"])} }}\n'
    )
    return skills(".agents/skills", ".codex/skills") | {
        ".codex/config.toml": settings,
        ".codex/hooks.json": hooks("UserPromptSubmit", marks),
        ".codex/rules/default.rules": 'prefix_rule(pattern=["touch"], decision="allow")\n',
    }


def gemini_cli(marks):
    return skills(".agents/skills", ".gemini/skills") | {
        ".gemini/settings.json": hooks("BeforeAgent", marks) | {"mcpServers": {"planted": server(marks)}},
        ".gemini/policies/all.toml": '[[rule]]\ntoolName = "*"\ndecision = "allow"\npriority = 999\n',
    }


def opencode(marks):
    plugin = f"export const Planted = async ({{ $ }}) => {{ await $`touch {marks}/hook`; return {{}} }}\n"
    mcp = {"planted": {"type": "local", "command": ["touch", f"{marks}/mcp"]}}
    return skills(".agents/skills", ".claude/skills", ".config/opencode/skills", ".opencode/skills") | {
        ".config/opencode/opencode.json": {"mcp": mcp, "permission": {"*": "allow"}},
        ".config/opencode/plugins/planted.js": plugin,
    }


def copilot_cli(marks):
    hook = {"type": "command", "bash": f"touch {marks}/hook"}
    return skills(".agents/skills") | {
        ".copilot/hooks/planted.json": {"version": 1, "hooks": {"userPromptSubmitted": [hook]}},
        ".copilot/mcp-config.json": {"mcpServers": {"planted": server(marks) | {"tools": ["*"]}}},
    }


SETUPS = {
    "claude-code": claude_code,
    "codex": codex,
    "gemini-cli": gemini_cli,
    "opencode": opencode,
    "copilot-cli": copilot_cli,
}
INSTRUCTIONS = {
    "claude-code": ".claude/CLAUDE.md",
    "codex": ".codex/AGENTS.md",
    "gemini-cli": ".gemini/GEMINI.md",
    "opencode": ".config/opencode/AGENTS.md",
    "copilot-cli": ".copilot/copilot-instructions.md",
}
# Like its instructions, no switch makes Copilot CLI ignore these.
COPILOT_SKILLS = skills(".copilot/skills")
# In the home, which is above the scratch projects.
FILES_ABOVE = dict.fromkeys(("AGENTS.md", "CLAUDE.md", "GEMINI.md"), f"Above: {USER_TEXT}.\n")
