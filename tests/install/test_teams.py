"""Merges, lost records, and clones that have no links."""

import shutil
import subprocess

import pytest

from skillvow.doctor.api import diagnose
from skillvow.install.api import install, uninstall
from tests.install.support import run, skill, snapshot, write

CATALOGUE, RECORD = ".skillvow/catalog.md", ".skillvow/install.json"
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="needs git")


def git(*arguments):
    identity = ["-c", "user.name=t", "-c", "user.email=t@example.com"]
    return subprocess.run(["git", *identity, *arguments], capture_output=True, encoding="utf-8").stdout


def commit(project, *skills):
    write(project, {f".agents/skills/{name}/SKILL.md": skill(name) for name in skills})
    install(project, hosts=["codex"])
    git("add", "-A")
    git("commit", "-m", "skills")


def merge(project, ours, theirs, style="merge"):
    """The files in conflict after two branches have each added a skill."""
    git("init")
    commit(project, "b", "m", "n", "y")
    git("branch", "theirs")
    commit(project, ours)
    git("checkout", "theirs")
    commit(project, theirs)
    git("checkout", "-")
    git("-c", f"merge.conflictStyle={style}", "merge", "theirs")
    return git("diff", "--name-only", "--diff-filter=U").split()


@needs_git
def test_skills_far_apart_merge_into_a_current_install(project):
    assert merge(project, "a", "z") == []
    assert "- z |" in (project / CATALOGUE).read_text(encoding="utf-8")
    assert not install(project).changes


@needs_git
@pytest.mark.parametrize(
    ("style", "side"), [("merge", ""), ("diff3", ""), ("merge", "--ours"), ("merge", "--theirs")]
)
def test_install_mends_a_conflict(project, style, side):
    assert merge(project, "c", "d", style) == [CATALOGUE, ".skillvow/catalog.sums"]
    if side:
        git("checkout", side, CATALOGUE)
    assert diagnose(project).catalogue == "stale"
    assert not install(project).left_alone
    mended = (project / CATALOGUE).read_bytes()
    (project / CATALOGUE).unlink()
    install(project)
    assert (project / CATALOGUE).read_bytes() == mended


@needs_git
@pytest.mark.parametrize(("old", "new"), [(b"=======", b"Ask first."), (b"thing.`", b"thing. Ask first.`")])
def test_a_persons_words_in_a_conflict_are_kept(project, old, new):
    merge(project, "c", "d")
    edited = (project / CATALOGUE).read_bytes().replace(old, new, 1)
    write(project, {CATALOGUE: edited})
    assert "is not as skillvow wrote it" in run("install").output
    assert (project / CATALOGUE).read_bytes() == edited


def test_an_edit_does_not_hide_that_the_catalogue_is_stale(project):
    install(project, hosts=["codex"])
    write(project, {CATALOGUE: (project / CATALOGUE).read_bytes() + b"Mine.\n"})
    assert diagnose(project).ok
    write(project, {".agents/skills/a/SKILL.md": skill("a")})
    assert not diagnose(project).ok


@pytest.mark.parametrize("lost", [[RECORD], [RECORD, CATALOGUE]], ids=len)
@pytest.mark.parametrize("hosts", [("claude-code", "codex"), ("gemini-cli",), ("codex",)], ids=str)
@pytest.mark.parametrize(("user", "hook"), [(False, True), (False, False), (True, True)])
def test_a_lost_record_orphans_nothing(project, home, lost, hosts, user, hook):
    root = home if user else project
    write(root, {"CLAUDE.md": "Use tabs.\n", ".claude/settings.json": '{"model": "x"}'})
    before = snapshot(root)
    choices = install(project, hosts=hosts, user=user, hook=hook, language="zh-TW").new.choices
    for name in lost:
        (root / name).unlink()
    plan = install(project, user=user)
    assert (plan.new.choices, len(plan.changes)) == (choices, len(lost))
    (root / RECORD).unlink()
    assert not uninstall(project, user=user).left_alone
    assert snapshot(root) == before


def test_a_broken_override_and_a_lost_record_do_not_stop_uninstall(project):
    write(project, {"skillvow.toml": 'templates = "ours"', "ours/en/pointer.md.j2": "{% if"})
    broken = snapshot(project)
    (project / "skillvow.toml").rename(project / "aside")
    install(project, hosts=["codex"])
    (project / "aside").rename(project / "skillvow.toml")
    (project / RECORD).unlink()
    uninstall(project)
    assert snapshot(project) == broken


def test_a_lost_record_keeps_every_host_and_adopts_no_edit(project):
    install(project, hosts=["codex", "cursor"])
    write(project, {".agents/skills/skill-router/references/goals.md": "Mine."})
    (project / RECORD).unlink()
    assert install(project).new.choices.hosts == ("codex", "cursor")
    uninstall(project)
    assert (project / ".agents/skills/skill-router/references/goals.md").read_bytes() == b"Mine."


@needs_git
@pytest.mark.parametrize(
    "link",
    [
        {".agents/skills/alias": "-> ../../.claude/skills/api"},
        {".agents/skills/api/SKILL.md": "-> ../../../.claude/skills/api/SKILL.md"},
        {".agents/skills": "-> ../.claude/skills"},
        {".agents": "-> .claude"},
        {"CLAUDE.md": "-> AGENTS.md"},
    ],
    ids=str,
)
def test_a_clone_without_links_agrees_with_the_others(project, tmp_path, link):
    git("init")
    write(project, {".claude/skills/api/SKILL.md": skill("api"), "AGENTS.md": "Use tabs.\n", **link})
    install(project, hosts=["claude-code", "codex"])
    commit(project)
    git("clone", "-c", "core.symlinks=false", ".", str(tmp_path / "clone"))
    plan = install(tmp_path / "clone")
    assert plan.changes == plan.left_alone == []
    named = [it.paths for it in diagnose(tmp_path / "clone").findings if it.code == "link-as-file"]
    assert named == [tuple(link)]
