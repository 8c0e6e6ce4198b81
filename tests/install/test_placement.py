from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from skillvow.cli import main
from skillvow.doctor.api import diagnose
from skillvow.install.api import install, uninstall
from tests.install.support import copies, pointers, run, skill, snapshot, write

CASES = yaml.safe_load(Path(__file__).with_name("placements.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_fewest_files_then_no_change_then_no_trace(case, project, home):
    user = case.get("user", False)
    root = home if user else project
    write(root, case.get("files", {}))
    before = snapshot(root)
    assert not install(project, hosts=case["hosts"], user=user, hook=True).left_alone
    assert pointers(root) == case["pointers"]
    if "copies" in case:
        assert copies(root) == case["copies"]
    assert not install(project, user=user).changes
    assert diagnose(project, user=user).ok
    assert not uninstall(project, user=user).left_alone
    assert snapshot(root) == before


def test_no_safe_file_means_no_pointer(project):
    write(project, {"api/AGENTS.md": "a", "web/CLAUDE.md": "c"})
    result = run("install", "--host", "claude-code")
    assert (result.exit_code, pointers(project)) == (1, [])
    assert "would hide other instructions" in result.output


def test_our_own_file_gives_way_to_one_added_later(project):
    install(project, hosts=["claude-code"])
    write(project, {"AGENTS.md": "Use tabs.\n"})
    assert not diagnose(project).ok
    install(project)
    assert pointers(project) == ["AGENTS.md"]
    assert not (project / "CLAUDE.md").exists()


def test_a_long_file_gets_the_pointer_where_codex_still_reads(project):
    write(project, {"AGENTS.md": "A rule.\n" * 5000})
    install(project, hosts=["codex"])
    assert (project / "AGENTS.md").read_bytes().index(b"skillvow:end") < 32 * 1024


def test_hosts_are_found_in_the_project_and_the_home(project, home):
    write(project, {"GEMINI.md": "g"})
    write(home, {".codex/": ""})
    assert ": codex, gemini-cli." in run("install").output


@pytest.mark.parametrize("command", ["install", "build", "docs", "eval"])
def test_the_language_completes(command):
    words = {"COMP_WORDS": f"skillvow {command} --lang zh-t", "COMP_CWORD": "3"}
    result = CliRunner().invoke(main, env={"_SKILLVOW_COMPLETE": "bash_complete", **words})
    assert result.output == "plain,zh-TW\n"


def test_with_no_host_found_it_says_what_it_chose(project):
    assert "No host was found" in run("install").output
    assert copies(project) == [".agents/skills", ".claude/skills"]


def test_uninstalling_one_host_keeps_what_the_others_need(project):
    install(project, hosts=["claude-code", "codex", "gemini-cli"], hook=True)
    uninstall(project, hosts=["codex"])
    assert copies(project) == [".agents/skills", ".claude/skills"]
    assert not (project / ".codex").exists()
    uninstall(project, hosts=["gemini-cli"])
    assert (copies(project), pointers(project)) == ([".claude/skills"], ["AGENTS.md"])
    assert diagnose(project).ok
    assert run("uninstall", "--host", "cursor").exit_code == 2


def test_a_folder_in_the_project_for_another_host(project):
    write(project, {".other/skills/lint/SKILL.md": skill("lint")})
    before = snapshot(project)
    assert "always-on file" in run("install", "--dir", ".other/skills").output
    assert (copies(project), pointers(project)) == ([".other/skills"], [])
    assert "- lint |" in (project / ".skillvow/catalog.md").read_text(encoding="utf-8")
    assert "Up to date" in run("install").output
    assert run("doctor").exit_code == 0
    run("uninstall")
    assert snapshot(project) == before


def test_a_folder_elsewhere_keeps_its_own_record(project, home):
    write(home, {"skills/": ""})
    assert run("install", "--dir", str(home / "skills")).exit_code == 0
    assert (copies(home), list(snapshot(project))) == (["skills"], [".git"])
    run("uninstall", "--dir", str(home / "skills"))
    assert list(snapshot(home)) == ["skills"]


def test_a_host_moved_by_the_environment(project, home, tmp_path, monkeypatch):
    write(tmp_path, {"config/": ""})
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "config"))
    install(project, hosts=["claude-code"], user=True, hook=True)
    assert (copies(tmp_path), pointers(tmp_path)) == (["config/skills"], ["config/CLAUDE.md"])
    with monkeypatch.context() as later:
        later.delenv("CLAUDE_CONFIG_DIR")
        assert "$CLAUDE_CONFIG_DIR is not set" in run("uninstall", "--user").output
    uninstall(project, user=True)
    assert snapshot(tmp_path / "config") == snapshot(home) == {}


def test_another_pack_in_place_of_ours(project, tmp_path):
    write(tmp_path, {"rival/SKILL.md": skill("rival-router"), "rival/logo.png": b"\x89\xff"})
    install(project, hosts=["codex"], pack=tmp_path / "rival")
    assert snapshot(project / ".agents/skills/skill-router") == snapshot(tmp_path / "rival")
    assert "`rival-router`" in (project / "AGENTS.md").read_text(encoding="utf-8")


def test_the_home_is_not_a_project(home, monkeypatch):
    monkeypatch.chdir(home)
    result = run("install")
    assert (result.exit_code, snapshot(home)) == (2, {})
    assert "--user" in result.output
