# For these hosts and files: where the pack's copies and the pointers go. `user: true` installs in the home.
claude code alone: {hosts: [claude-code], copies: [.claude/skills], pointers: [CLAUDE.md]}
codex alone: {hosts: [codex], copies: [.agents/skills], pointers: [AGENTS.md]}
cursor alone: {hosts: [cursor], copies: [.agents/skills], pointers: [AGENTS.md]}
one pointer for claude code and codex:
  {hosts: [claude-code, codex], copies: [.agents/skills, .claude/skills], pointers: [AGENTS.md]}
one copy for all who read claude code's folder:
  {hosts: [claude-code, opencode, copilot-cli, cursor], copies: [.claude/skills], pointers: [CLAUDE.md]}
one copy for gemini and copilot:
  {hosts: [gemini-cli, copilot-cli], copies: [.agents/skills], pointers: [GEMINI.md]}
all six:
  hosts: [claude-code, codex, gemini-cli, opencode, copilot-cli, cursor]
  copies: [.agents/skills, .claude/skills]
  pointers: [AGENTS.md, GEMINI.md]
no CLAUDE.md to hide AGENTS.md:
  {hosts: [claude-code], files: {AGENTS.md: a}, pointers: [AGENTS.md]}
nor to hide a subfolder's:
  {hosts: [claude-code], files: {api/AGENTS.md: a}, pointers: [AGENTS.md]}
nor to hide a parent's:
  {hosts: [claude-code], files: {../AGENTS.md: a}, pointers: [AGENTS.md]}
no AGENTS.md to hide CLAUDE.md:
  {hosts: [opencode], files: {CLAUDE.md: c}, pointers: [CLAUDE.md]}
not even for codex:
  {hosts: [claude-code, codex], files: {CLAUDE.md: c}, pointers: [AGENTS.override.md, CLAUDE.md]}
both files are read:
  {hosts: [claude-code, codex], files: {CLAUDE.md: c, AGENTS.md: a}, pointers: [AGENTS.md, CLAUDE.md]}
an override replaces AGENTS.md:
  {hosts: [codex], files: {AGENTS.md: a, AGENTS.override.md: o}, pointers: [AGENTS.override.md]}
claude code's inner file:
  {hosts: [claude-code], files: {.claude/CLAUDE.md: c, AGENTS.md: a}, pointers: [.claude/CLAUDE.md]}
a rule is read beside AGENTS.md, which must stay in sight:
  {hosts: [claude-code], files: {.claude/rules/style.md: r, AGENTS.md: a}, pointers: [AGENTS.md]}
a personal file, and teammates without it:
  {hosts: [claude-code], files: {CLAUDE.local.md: l, AGENTS.md: a}, pointers: [AGENTS.md, CLAUDE.local.md]}
a personal file is not enough:
  {hosts: [claude-code], files: {CLAUDE.local.md: l}, pointers: [CLAUDE.md]}
an import:
  {hosts: [claude-code, codex], files: {CLAUDE.md: "@AGENTS.md\n", AGENTS.md: a}, pointers: [AGENTS.md]}
an import from the inner file:
  hosts: [claude-code, codex]
  files: {.claude/CLAUDE.md: "See @../AGENTS.md too.", AGENTS.md: a}
  pointers: [AGENTS.md]
an import in code is none:
  hosts: [claude-code, codex]
  files: {CLAUDE.md: "```\n@AGENTS.md\n```\n` @AGENTS.md `", AGENTS.md: a}
  pointers: [AGENTS.md, CLAUDE.md]
a linked instruction file:
  {hosts: [claude-code, codex], files: {AGENTS.md: a, CLAUDE.md: "-> AGENTS.md"}, pointers: [AGENTS.md]}
a link to a file that is not there yet:
  {hosts: [claude-code, codex], files: {CLAUDE.md: "-> AGENTS.md"}, pointers: [AGENTS.md]}
a linked skills folder:
  hosts: [claude-code, codex]
  files: {.agents/skills/: "", .claude/skills: "-> ../.agents/skills"}
  copies: [.agents/skills]
  pointers: [AGENTS.md]
gemini told to read AGENTS.md:
  hosts: [codex, gemini-cli]
  files: {.gemini/settings.json: "{ // ours\n\"context\": {\"fileName\": [\"AGENTS.md\", \"GEMINI.md\"]}}"}
  pointers: [AGENTS.md]
gemini told to read another file:
  hosts: [gemini-cli]
  files: {.gemini/settings.json: '{"context": {"fileName": "CONTEXT.md"}}', GEMINI.md: g}
  pointers: [CONTEXT.md]
copilot's own file:
  hosts: [copilot-cli]
  files: {.github/copilot-instructions.md: c}
  pointers: [.github/copilot-instructions.md]
all six for the user:
  user: true
  hosts: [claude-code, codex, gemini-cli, opencode, copilot-cli, cursor]
  copies: [.agents/skills, .claude/skills]
  pointers: [.claude/CLAUDE.md, .codex/AGENTS.md, .copilot/copilot-instructions.md, .gemini/GEMINI.md]
the user's CLAUDE.md stays in opencode's sight:
  {user: true, hosts: [opencode], files: {.claude/CLAUDE.md: c}, pointers: [.claude/CLAUDE.md]}
a dotfiles folder:
  user: true
  hosts: [claude-code]
  files: {dotfiles/claude/CLAUDE.md: c, .claude: "-> dotfiles/claude"}
  copies: [dotfiles/claude/skills]
  pointers: [dotfiles/claude/CLAUDE.md]
