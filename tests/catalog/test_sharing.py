import shutil
import subprocess

import pytest

from skillvow.install.api import install


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize(
    ("ignored", "listed"),
    [(".claude/skills/diary/", ["lint"]), (".claude/", ["diary", "lint"]), ("*.log", ["diary", "lint"])],
)
def test_a_skill_that_is_kept_out_of_git_stays_out_of_the_catalogue(project, ignored, listed):
    subprocess.run(["git", "init", "--quiet"], check=True)
    (project / ".gitignore").write_text(f"{ignored}\n", encoding="utf-8")
    for name in ("diary", "lint"):
        file = project / ".claude" / "skills" / name / "SKILL.md"
        file.parent.mkdir(parents=True)
        file.write_text(f"---\nname: {name}\ndescription: A skill.\n---\n", encoding="utf-8")
    install(project, hosts=["claude-code"])
    catalogue = (project / ".skillvow" / "catalog.md").read_text(encoding="utf-8")
    assert [name for name in ("diary", "lint") if f"- {name} " in catalogue] == listed
    assert not install(project).changes
