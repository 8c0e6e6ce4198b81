import json
import tomllib

import pytest

from skillvow.doctor.api import diagnose
from skillvow.hosts import HOST_NAMES
from skillvow.install.api import install, uninstall
from skillvow.runtime.store import store_path
from tests.install.support import holding, run, skill, snapshot, write

SERVER = {"command": "skillvow", "args": ["serve"]}
PLUGIN = ".opencode/plugins/skillvow.js"
THEIRS = {
    ".mcp.json": '{\r\n\t"mcpServers": {"db": {"command": "db", "env": {"KEY": "hoopoe"}}}\r\n}',
    ".claude/settings.json": '{"hooks": {"PreToolUse": [{"hooks": [{"command": "guard"}]}]}}\n',
    ".codex/config.toml": '# Ours.\nmodel = "m"\n\n[mcp_servers.db]\ncommand = "db"\n',
    ".gemini/settings.json": '{\n  // Ours.\n  "theme": "dark"\n}\n',
    "opencode.json": '{"share": "disabled"}',
}


def codes(project):
    return {finding.code for finding in diagnose(project).findings}


@pytest.mark.parametrize("files", [{}, THEIRS], ids=["empty", "in use"])
@pytest.mark.parametrize("user", [False, True])
def test_uninstall_restores_every_byte(project, home, files, user):
    root = home if user else project
    write(root, files)
    before = snapshot(root)
    assert not install(project, hosts=HOST_NAMES, user=user, hook=True, runtime=True).left_alone
    assert len(holding(root, '"serve"')) == 5 + user
    assert len(holding(root, "skillvow gate")) == 5
    assert not install(project, user=user).changes
    uninstall(project, user=user)
    assert snapshot(root) == before


def test_the_runtime_comes_and_goes_alone(project):
    write(project, THEIRS)
    install(project, hosts=HOST_NAMES, hook=True)
    before = snapshot(project)
    assert "plan_work" not in (project / "AGENTS.md").read_text(encoding="utf-8")

    shown = run("install", "--runtime", "--dry-run").output
    assert ("skillvow gate" in shown, "hoopoe" in shown) == (True, False)
    assert "Cursor gets the server and no gate" in run("install", "--runtime").output
    assert "plan_work" in (project / "AGENTS.md").read_text(encoding="utf-8")
    assert json.loads((project / ".mcp.json").read_bytes())["mcpServers"]["skillvow"] == SERVER
    assert tomllib.loads((project / ".codex/config.toml").read_text())["mcp_servers"]["skillvow"] == SERVER

    run("install", "--no-runtime")
    assert snapshot(project) == before


def test_a_shared_server_stays_for_the_other_host(project):
    install(project, hosts=["claude-code", "copilot-cli"], runtime=True)
    uninstall(project, hosts=["claude-code"])
    assert holding(project, '"serve"') == [".mcp.json"]


def test_a_lost_record_is_rebuilt(project):
    before = snapshot(project)
    install(project, hosts=HOST_NAMES, runtime=True)
    (project / ".skillvow/install.json").unlink()
    choices = install(project).new.choices
    assert (choices.runtime, choices.hook, choices.hosts) == (True, False, HOST_NAMES)
    uninstall(project)
    assert snapshot(project) == before


@pytest.mark.parametrize(
    ("name", "text"), [(PLUGIN, "// Mine.\n"), ("opencode.json", '{"mcp": {"skillvow": {"type": "mine"}}}')]
)
def test_what_is_not_ours_is_left_alone(project, name, text):
    write(project, {name: text})
    assert [item.path for item in install(project, hosts=["opencode"], runtime=True).left_alone] == [
        project / name
    ]
    assert "runtime-edited" in codes(project)
    uninstall(project)
    assert (project / name).read_text() == text


def test_doctor_knows_the_runtime(project, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda name: name == "skillvow")
    install(project, hosts=["claude-code"], hook=True, runtime=True)
    assert ([host.runtime for host in diagnose(project).hosts], codes(project)) == (["current"], set())

    write(store_path().parent, {store_path().name: "not a database " * 20})
    assert codes(project) == {"runtime-idle"}
    store_path().unlink()
    monkeypatch.setattr("skillvow.doctor.runtime.has_extra", lambda: False)
    assert codes(project) == {"runtime-idle"}

    (project / ".claude/settings.json").unlink()
    (health,) = diagnose(project).hosts
    assert (health.hook, health.runtime) == ("missing", "missing")
    (project / ".mcp.json").unlink()
    assert "runtime-missing" in codes(project)


@pytest.mark.parametrize(("host", "is_reviewed"), [("codex", True), ("copilot-cli", False)])
def test_doctor_asks_for_a_review_only_where_trust_is_not_enough(project, host, is_reviewed):
    install(project, hosts=[host], runtime=True)
    assert "folder-untrusted" in codes(project)
    assert ("hook-review" in codes(project)) == is_reviewed


def test_doctor_knows_that_the_gate_is_a_hook(project):
    write(project, {".claude/settings.json": '{"disableAllHooks": true}'})
    install(project, hosts=["claude-code"], runtime=True)
    (health,) = diagnose(project).hosts
    assert (health.hook, health.runtime) == ("off", "disabled")


def test_an_inline_table_of_servers_is_left_with_the_cause(project):
    write(project, {".codex/config.toml": 'mcp_servers = { db = { command = "db" } }\n'})
    (left,) = install(project, hosts=["codex"], runtime=True).left_alone
    assert "`mcp_servers` is an inline table" in left.reason


@pytest.mark.parametrize("indent", [None, 2])
def test_a_dry_run_shows_nothing_of_the_users_between_two_entries(project, indent):
    theirs = {"hooks": {}, "mcpServers": {"db": {"env": {"DB": "hoopoe"}}}, "theme": "dark"}
    write(project, {".gemini/settings.json": json.dumps(theirs, indent=indent)})
    flags = ("--host", "gemini-cli", "--runtime", "--hook")
    adding = run("install", *flags, "--dry-run").output
    run("install", *flags)
    for shown in (adding, run("uninstall", "--dry-run").output):
        assert ("skillvow gate" in shown, '"serve"' in shown, "hoopoe" in shown) == (True, True, False)


def test_the_plugin_is_still_ours_without_its_semicolons(project):
    install(project, hosts=["opencode"], runtime=True)
    plugin = project / PLUGIN
    plugin.write_bytes(plugin.read_bytes().replace(b";\n", b"\r\n"))
    assert "left" not in run("uninstall").output
    assert not plugin.exists()


def test_only_a_variable_that_lists_folders_is_split_at_commas(project, home, monkeypatch):
    write(home, {f"{name}/{name}/SKILL.md": skill(name) for name in ("one", "two")})
    monkeypatch.setenv("COPILOT_SKILLS_DIRS", f"{home / 'one'},{home / 'two'}")
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "Doe, Jo"))
    install(project, hosts=["claude-code"], user=True, runtime=True)
    assert holding(home, '"serve"') == ["Doe, Jo/.claude.json"]
    assert diagnose(project, hosts=["copilot-cli"]).hosts[0].skills == 2
