"""Where Cursor looks, by its documentation. A user's own rules live in the app, not in a file."""

from ..model import Layout, Scope

LAYOUT = Layout(
    title="Cursor",
    programs=("cursor", "cursor-agent"),
    project=Scope(
        skill_folders=(".agents/skills", ".cursor/skills", ".claude/skills", ".codex/skills"),
        instructions=(("AGENTS.md", "CLAUDE.md"),),
        signs=(".cursor", ".cursorrules"),
    ),
    user=Scope(
        skill_folders=("~/.agents/skills", "~/.cursor/skills", "~/.claude/skills", "~/.codex/skills"),
        instructions=(),
        signs=("~/.cursor",),
    ),
    rejects=("unreadable", "lower-case-file", "no-frontmatter", "no-name", "no-description"),
    hides=("disable-model-invocation",),
    clash="undocumented",
    tried=False,
)
