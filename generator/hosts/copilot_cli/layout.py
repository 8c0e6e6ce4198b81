"""Where GitHub Copilot CLI looks."""

from ..model import Hook, Layout, Places, Runtime, Trust, Variable
from .config import read_config

LAYOUT = Layout(
    title="Copilot CLI",
    programs=("copilot",),
    project=Places(
        skill_folders=(".github/skills", ".agents/skills", ".claude/skills"),
        instructions=(("AGENTS.md", "CLAUDE.md", "GEMINI.md", ".github/copilot-instructions.md"),),
        hook_file=".github/hooks/skillvow.json",
        server_files=(".mcp.json",),
        signs=(".github/copilot-instructions.md", ".github/skills"),
    ),
    user=Places(
        skill_folders=("~/.copilot/skills", "~/.agents/skills", "$COPILOT_SKILLS_DIRS"),
        instructions=(("~/.copilot/copilot-instructions.md",),),
        hook_file="~/.copilot/hooks/skillvow.json",
        server_files=("~/.copilot/mcp-config.json",),
        signs=("~/.copilot",),
    ),
    rejects=(
        "unreadable",
        "lower-case-file",
        "no-frontmatter",
        "broken-yaml",
        "unquoted-colon",
        "unquoted-symbol",
        "long-description",
        "list-for-text",
        "unquoted-value",
        "option-type",
    ),
    hides=("disable-model-invocation",),
    clash="project-wins",
    variables=(Variable("COPILOT_HOME", moves="~/.copilot", drops=("~/.agents/skills",)),),
    list_variables=("$COPILOT_SKILLS_DIRS",),
    hook=Hook(
        "agentStop",
        commands=(("bash", "posix"), ("powershell", "powershell")),
        grouped=False,
        version=1,
        review="silently skips a project's hooks until the folder is trusted: with -p, pass --trust-folder",
        reviews_users=False,
    ),
    read_config=read_config,
    trust=Trust("start Copilot CLI here and trust the folder; with -p, pass --trust-folder"),
    runtime=Runtime(("preToolUse", "userPromptSubmitted")),
)
