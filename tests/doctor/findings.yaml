# Files before `install`, and after it (null deletes; `~/` is the home), and each finding that doctor then has.
# A mapping stands for a whole skill with those fields.
healthy, with the same skill for two hosts:
  hosts: [claude-code, codex, opencode]
  before: {.agents/skills/a/SKILL.md: {name: a}, .claude/skills/a/SKILL.md: {name: a}}
  findings: []
a skill was added:
  {hosts: [codex], after: {.agents/skills/a/SKILL.md: {name: a}}, findings: [error catalogue-stale]}
the pack was deleted:
  {hosts: [codex], after: {.agents/skills/skill-router/SKILL.md: null}, findings: [error pack-missing codex]}
the pack was edited:
  hosts: [codex]
  after: {.agents/skills/skill-router/SKILL.md: {name: skill-router}}
  findings: [warning pack-edited codex]
a new CLAUDE.md hides the pointer:
  hosts: [claude-code, codex]
  before: {AGENTS.md: a}
  after: {CLAUDE.md: c}
  findings: [error pointer-missing claude-code]
our CLAUDE.md hides a new AGENTS.md:
  hosts: [claude-code]
  after: {AGENTS.md: a}
  findings: [error pointer-misplaced claude-code, warning pointer-unneeded]
the team changed language:
  hosts: [codex]
  after: {skillvow.toml: 'language = "zh-TW"'}
  findings: [error pack-stale codex, error pointer-stale codex]
the team added a host:
  hosts: [copilot-cli]
  after: {skillvow.toml: 'hosts = ["claude-code"]'}
  findings: [error pack-missing claude-code]
dropped by some hosts:
  hosts: [codex, gemini-cli, opencode]
  before: {.agents/skills/a/SKILL.md: "---\ndescription: d\n---\n"}
  findings: [error skill-dropped gemini-cli opencode]
a dropped skill of the user's is no fault of the project:
  {hosts: [codex], before: {~/.agents/skills/a/SKILL.md: Steps.}, findings: [warning skill-dropped codex]}
the user's skill shadows the project's:
  hosts: [claude-code]
  before: {.claude/skills/a/SKILL.md: {name: a}, ~/.claude/skills/a/SKILL.md: {name: a, description: Mine.}}
  findings: [error skill-shadowed claude-code]
no stable winner:
  hosts: [opencode]
  before: {.opencode/skills/a/SKILL.md: {name: a}, .agents/skills/b/SKILL.md: {name: a, description: Other.}}
  findings: [warning skill-ambiguous opencode]
in one host's folder only:
  hosts: [claude-code, codex]
  before: {.claude/skills/a/SKILL.md: {name: a}}
  findings: [warning skill-unseen codex]
hidden on purpose:
  hosts: [codex]
  before:
    .agents/skills/a/SKILL.md: {name: a}
    .agents/skills/a/agents/openai.yaml: "policy: {allow_implicit_invocation: false}"
  findings: [note skill-hidden codex]
settings that name absent skills:
  hosts: [codex]
  before:
    ~/.agents/skills/mine/SKILL.md: {name: mine}
    skillvow.toml: |
      skills.typo.stages = ["plan"]
      routes = [{ when = "w", phases = [{ name = "p", primary = "ghost", support = ["mine"] }] }]
  findings: [error route-skill-missing, warning route-skill-personal, warning labelled-skill-missing]
a hook that may not run:
  {hosts: [codex], hook: true, findings: [warning hook-idle codex, note hook-review codex]}
a host that the install leaves out:
  {hosts: [codex], after: {~/.gemini/: ""}, findings: [note host-not-chosen gemini-cli]}
the record was deleted:
  {hosts: [codex], after: {.skillvow/install.json: null}, findings: [error record-missing]}
a link that git checked out as a file:
  hosts: [claude-code, codex]
  before: {.claude/skills/a/SKILL.md: {name: a}, .agents/skills/a: ../../.claude/skills/a}
  findings: [warning link-as-file]
