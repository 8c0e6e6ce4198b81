"""Run the commands and the code that the documentation shows."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from skillvow.cli import main

ROOT = Path(__file__).parent.parent
READMES = ["README.md", "README.zh-TW.md"]
SET_UP_COMMANDS = ["python scripts/dev.py demo", "python scripts/dev.py test", "pip install ."]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def commands(page):
    return [line.partition("#")[0].strip() for block in blocks(page, "sh") for line in block.splitlines()]


def skillvow(command):
    return CliRunner().invoke(main, shlex.split(command)[1:])


@pytest.fixture
def clone(tmp_path):
    ignored = shutil.ignore_patterns(
        ".*cache", ".git", ".venv", "build", "__pycache__", "*.egg-info", "tests"
    )
    return shutil.copytree(ROOT, tmp_path / "clone", ignore=ignored)


@pytest.mark.parametrize("page", READMES)
def test_each_command_works_in_a_project_with_one_log(page, project, home):
    log = home / ".claude" / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(project)) / "chat.jsonl"
    log.parent.mkdir(parents=True)
    records = map(json.loads, (ROOT / "examples" / "passing.jsonl").read_bytes().splitlines())
    log.write_text("".join(json.dumps(record | {"cwd": str(project)}) + "\n" for record in records), "utf-8")

    ours = [command for command in commands(page) if command not in SET_UP_COMMANDS]
    assert ours and all(command.startswith("skillvow ") for command in ours)
    assert {command: skillvow(command).exit_code for command in ours} == dict.fromkeys(ours, 0)


def test_the_output_shown_is_real(monkeypatch):
    monkeypatch.chdir(ROOT)
    command, _, output = blocks("README.md", "console")[0].removeprefix("$ ").partition("\n")
    assert skillvow(command).stdout == output


def test_the_demo_renders_the_pack_and_scores_both_logs(clone, capfd):
    shutil.rmtree(clone / "skills")
    run_job = runpy.run_path(str(clone / "scripts" / "dev.py"))["run_job"]
    run_job("demo", Path(sysconfig.get_path("scripts")))
    assert re.search(r"passing.jsonl: pass.*failing.jsonl: fail", capfd.readouterr().out, re.DOTALL)
    assert (clone / "skills" / "zh-TW" / "skill-router" / "SKILL.md").is_file()


def test_pip_install_gives_a_whole_product_outside_the_checkout(clone, tmp_path, project):
    target = tmp_path / "installed"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--quiet", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "."], cwd=clone, check=True)

    def installed(*arguments):
        variables = os.environ | {"PYTHONPATH": str(target)}
        return subprocess.run(
            [sys.executable, *arguments], env=variables, check=True, capture_output=True
        ).stdout

    assert os.fsencode(target) in installed("-c", "import skillvow.templates as t; print(t.__file__)")
    installed("-m", "skillvow", "install", "--host", "codex")
    installed("-m", "skillvow", "docs", "--out", "site")
    installed("-m", "skillvow", "eval", "--export", "suite")
    assert b"<html" in installed(
        "-m", "skillvow", "check", clone / "examples" / "passing.jsonl", "--format", "html"
    )


@pytest.mark.parametrize("code", blocks("docs/api.md", "python"), ids=["check", "consent"])
def test_the_api_examples_hold(code, monkeypatch):
    monkeypatch.chdir(ROOT)
    assert "assert" in code
    exec(code, {})


def test_every_public_function_exists():
    names = re.findall(r"`(skillvow[\w.]+)\.(\w+)\(", (ROOT / "docs" / "api.md").read_text(encoding="utf-8"))
    assert names and all(
        callable(getattr(__import__(module, fromlist=[name]), name)) for module, name in names
    )


def test_the_ci_examples_pass_on_a_sound_project_and_fail_on_a_faulty_log(project):
    workflow = yaml.safe_load((ROOT / "examples" / "github-actions.yml").read_bytes())
    hooks = yaml.safe_load((ROOT / "examples" / "pre-commit-config.yaml").read_bytes())["repos"][0]["hooks"]
    steps = [step.get("run", "").partition(" >>")[0] for step in workflow["jobs"]["skills"]["steps"]]
    gates = [step for step in steps if step.startswith("skillvow")] + [hook["entry"] for hook in hooks]
    for folder, example in (("transcripts", "passing.jsonl"), ("cases", "case.yaml")):
        (project / folder).mkdir()
        shutil.copy(ROOT / "examples" / example, project / folder)
    skillvow("skillvow install --host codex")
    assert [skillvow(gate).exit_code for gate in gates] == [0, 0, 0, 0]
    shutil.copy(ROOT / "examples" / "failing.jsonl", project / "transcripts")
    assert [skillvow(gate).exit_code for gate in gates] == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ins", "install"),
        ("check --host gem", "gemini-cli"),
        ("rules plan-l", "plan-late"),
        ("check --ignore goal", "goal-mutated"),
    ],
)
def test_shell_completion(typed, offered):
    words = {"COMP_WORDS": f"skillvow {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = CliRunner().invoke(main, env={"_SKILLVOW_COMPLETE": "bash_complete", **words})
    assert result.output == f"plain,{offered}\n"


def test_no_link_between_pages_is_broken():
    broken = []
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            place = page.parent / target if target else page
            headings = (
                re.findall(r"(?m)^#+ (.*)", place.read_text("utf-8")) if anchor and place.exists() else []
            )
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            if not place.exists() or (anchor and anchor not in anchors):
                broken.append(f"{page.name}: {target}#{anchor}")
    assert broken == []
