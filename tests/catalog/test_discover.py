from pathlib import Path

import pytest
import yaml

from skillvow.catalog.discover import installed_skills
from skillvow.catalog.skill_file import read_skill_file
from tests.install.support import skill, write

CASES = yaml.safe_load(Path(__file__).with_name("skill_files.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_skill_file(case, tmp_path):
    write(tmp_path, {"lint/SKILL.md": case["text"]})
    file = read_skill_file(tmp_path / "lint/SKILL.md")
    assert (file.name, file.description) == (case.get("name", "lint"), case.get("description", "Lints."))
    assert sorted(file.quirks) == case.get("quirks", [])
    assert (list(file.domains), list(file.stages)) == (case.get("domains", []), case.get("stages", []))


def test_bad_files_never_stop_the_rest(project):
    files = {
        "binary/SKILL.md": b"\xff\x00\x81",
        "wide/SKILL.md": skill("wide").encode("utf-16"),
        "deep/SKILL.md": skill("deep", more=f"x: {'[' * 10**5}\n"),
        "folder/SKILL.md/": "",
        "dangling/SKILL.md": "-> nowhere",
        "group/loop": "-> ..",
        "self": "-> self",
        "group/inner/SKILL.md": skill("inner"),
        "good/SKILL.md": skill("good"),
        "good/examples/sample/SKILL.md": skill("sample"),
    }
    write(project / ".agents/skills", files)
    assert [found.name for found in installed_skills(project, ["codex"])] == ["good", "inner"]


def test_each_host_loads_what_it_would(project):
    write(project, {".claude/skills": "-> ../.agents/skills"})
    files = {
        "bom/SKILL.md": "\ufeff" + skill("bom"),
        "colon/SKILL.md": skill("colon", "Use when: asked"),
        "bare/SKILL.md": "Steps.",
        "group/inner/SKILL.md": skill("inner"),
    }
    write(project / ".agents/skills", files)
    found = installed_skills(project, ["claude-code", "codex", "gemini-cli", "copilot-cli"])
    assert {one.name: one.hosts for one in found} == {
        "bare": ("claude-code",),
        "bom": ("claude-code", "gemini-cli", "copilot-cli"),
        "colon": ("claude-code", "codex", "gemini-cli"),
        "inner": ("codex", "copilot-cli"),
    }


@pytest.mark.parametrize(("host", "winner"), [("claude-code", "Mine."), ("gemini-cli", "Ours.")])
def test_the_winner_of_a_name(project, home, host, winner):
    for root, description in ((project, "Ours."), (home, "Mine.")):
        write(
            root,
            {f"{top}/skills/lint/SKILL.md": skill("lint", description) for top in (".claude", ".agents")},
        )
    assert [one.description for one in installed_skills(project, [host])] == [winner]
    assert [one.description for one in installed_skills(project, [host], user=False)] == ["Ours."]
