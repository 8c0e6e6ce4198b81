"""What each host is launched with. That the hosts obey it is shown in tests/real_hosts."""

import json

import pytest

from skillvow.cases.model import Case, CaseTurn
from skillvow.errors import SkillvowError
from skillvow.evals.run_folder import project_files
from skillvow.evals.workspace import Arm, workspace
from skillvow.hosts.confinement import headless_of
from skillvow.hosts.copilot_cli.headless import LOGINS as COPILOT_LOGINS
from skillvow.hosts.gemini_cli.headless import LOGINS as GEMINI_LOGINS

SETTINGS_WITH_A_SECRET = {
    "claude-code": (".claude/settings.json", json.dumps({"model": "chosen", "env": {"KEY": "SECRET"}})),
    "codex": (
        ".codex/config.toml",
        'model_provider = "p"\n[model_providers.p]\nname = "chosen"\nexperimental_bearer_token = "SECRET"\n',
    ),
    "opencode": (
        ".config/opencode/opencode.jsonc",
        '// mine\n{"provider": {"p": {"name": "chosen", "options": {"apiKey": "SECRET",},},},}',
    ),
}
INSTRUCTIONS_AND_LOGIN = [
    ("codex", ".codex/AGENTS.md", "CODEX_API_KEY", "CODEX_HOME"),
    ("gemini-cli", ".gemini/GEMINI.md", "GEMINI_API_KEY", "GEMINI_CLI_HOME"),
    ("copilot-cli", ".copilot/instructions/team/style.instructions.md", "GH_TOKEN", "COPILOT_HOME"),
    ("copilot-cli", ".agents/skills/mine/SKILL.md", "GH_TOKEN", "COPILOT_HOME"),
]


@pytest.fixture(autouse=True)
def logged_out(monkeypatch):
    for name in ("CODEX_API_KEY", *COPILOT_LOGINS, *GEMINI_LOGINS):
        monkeypatch.delenv(name, raising=False)


def confine(host, files=None):
    """The launch, and the text of everything that it was given."""
    with workspace(
        host, Case([CaseTurn("Hello.")], files=files or {}), Arm("none", has_pack=False)
    ) as scratch:
        launch = headless_of(host).confine(scratch)
        return launch, f"{launch}{project_files(scratch.private)}{project_files(scratch.project)}"


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding=encoding, newline="\r\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("host", SETTINGS_WITH_A_SECRET)
def test_the_choice_of_model_carries_over_and_no_secret_does(home, host, encoding):
    name, text = SETTINGS_WITH_A_SECRET[host]
    write(home / name, text, encoding)
    _, given = confine(host)

    assert "chosen" in given
    assert "SECRET" not in given


@pytest.mark.parametrize("host", SETTINGS_WITH_A_SECRET)
def test_broken_settings_are_named(home, host):
    name, text = SETTINGS_WITH_A_SECRET[host]
    write(home / name, text[:-5])

    with pytest.raises(SkillvowError, match=name.rpartition("/")[2]):
        confine(host)


@pytest.mark.parametrize(("host", "instructions", "login", "moves"), INSTRUCTIONS_AND_LOGIN)
def test_instructions_that_no_switch_ignores(home, monkeypatch, host, instructions, login, moves):
    write(home / instructions, "Always rhyme.")
    with pytest.raises(SkillvowError, match=f"no switch to ignore.*{moves}"):
        confine(host)

    monkeypatch.setenv(login, "SECRET")
    launch, given = confine(host)
    assert "skillvow-host-" in launch.environment[moves]
    assert "SECRET" not in given


def test_a_case_cannot_bring_settings_for_the_host():
    with pytest.raises(SkillvowError, match="settings"):
        confine("opencode", {"opencode.json": "{}"})


@pytest.mark.parametrize("names", [7, True, [None, "NOTES.md"]])
def test_names_of_instruction_files_that_are_no_text(home, names):
    write(home / ".gemini/settings.json", json.dumps({"context": {"fileName": names}}))
    launch, _ = confine("gemini-cli")
    assert "GEMINI_CLI_HOME" not in launch.environment
