import csv
import json
import re
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner
from jsonschema import validate

from skillvow.cli import main
from skillvow.usage.api import usage
from skillvow.usage.model import SkillUsage
from skillvow.usage.render import render
from tests.output.logs import call, fails_to_open, model, opens, user, write_log
from tests.output.test_schemas import schema

DONE = model("That is done.")


def run(*arguments):
    return CliRunner().invoke(main, ["usage", *map(str, arguments)])


def counts(result):
    return {
        each.name: (each.opened, each.named, each.named_not_opened, each.failed) for each in result.skills
    }


def history_of(home, folder):
    return home / ".claude" / "projects" / re.sub(r"[^A-Za-z0-9]", "-", str(folder))


@pytest.fixture
def history(home, project):
    for name in ("api-designer", "qa-test-planner", "sql-tuner"):
        file = project / ".claude" / "skills" / name / "SKILL.md"
        file.parent.mkdir(parents=True)
        file.write_text(f"---\nname: {name}\ndescription: Helps.\n---\n{'word ' * 80}", encoding="utf-8")
    folder = history_of(home, project)
    design = (user("Use api-designer for the orders endpoint."), opens("api-designer"), DONE)
    write_log(folder / "a.jsonl", *design, cwd=project, history="a")
    write_log(
        folder / "fork.jsonl", *design, user("Use api-designer for refunds."), DONE, cwd=project, history="a"
    )
    tests = (user("Use qa-test-planner for the basket."), fails_to_open("pdf-filler"), DONE)
    write_log(folder / "b.jsonl", *tests, cwd=project, day="2026-04-01")
    return folder


def test_each_task_is_counted_once(history):
    result = usage()
    assert counts(result) == {
        "api-designer": (1, 2, 0, 0),
        "qa-test-planner": (0, 1, 1, 0),
        "pdf-filler": (0, 0, 0, 1),
        "sql-tuner": (0, 0, 0, 0),
    }
    assert (result.conversations, result.tasks, result.never_used) == (3, 3, ["qa-test-planner", "sql-tuner"])
    assert result.skills[0].last_opened.startswith("2026-03-01")
    assert 80 < result.skills[0].tokens < 130


def test_the_table(history):
    outcome = run()
    assert outcome.exit_code == 0
    assert "1 of 3 tasks opened a skill." in outcome.stdout
    assert re.search(r"\nqa-test-planner +- +1 +1 +- +never +\d+\n", outcome.stdout)
    assert "never opened in these logs (2 of 3):\n  qa-test-planner, sql-tuner\n" in outcome.stdout


def test_json_and_csv_agree(history):
    output = json.loads(run("--format", "json").stdout)
    validate(output, schema("usage"))
    rows = list(csv.DictReader(run("--format", "csv").stdout.splitlines()))
    assert [(row["name"], int(row["named"])) for row in rows] == [
        (s["name"], s["named"]) for s in output["skills"]
    ]


def test_since_and_host_narrow_it(history):
    assert usage(since=datetime(2026, 3, 15, tzinfo=UTC)).tasks == 1
    assert usage([history], hosts=["codex"]).conversations == 0


def test_other_projects_count_on_request_and_evals_never(history, home, tmp_path):
    for name in ("blog", "skillvow-eval-1"):
        log = history_of(home, tmp_path / name) / "c.jsonl"
        write_log(log, user("Tune this."), opens("sql-tuner"), DONE, cwd=tmp_path / name)
    opened = [counts(each)["sql-tuner"][0] for each in (usage(), usage(all_projects=True), usage([log]))]
    assert opened == [0, 1, 0]


def test_a_plugins_skill_is_one_row_and_a_retry_is_no_failure(project):
    steps = (fails_to_open("pdf"), call("Skill", {"skill": "office:pdf"}, "Launching skill: office:pdf"))
    log = write_log(project / "a.jsonl", user("Fill the form."), *steps, DONE)
    assert counts(usage(log)) == {"office:pdf": (1, 0, 0, 0)}


def test_a_bad_file_is_reported_and_hides_nothing(history, project):
    (project / "bad.jsonl").write_bytes(b"\x00\x01\x02")
    lines = (history / "a.jsonl").read_text(encoding="utf-8").splitlines()
    (history / "a.jsonl").write_text("\n".join([lines[0], "{broken", *lines[1:], ""]), encoding="utf-8")
    outcome = run(history, "bad.jsonl")
    assert outcome.exit_code == 2
    assert "bad.jsonl: unreadable: " in outcome.stderr
    assert "a.jsonl: damaged: line 2" in outcome.stderr
    assert "api-designer" in outcome.stdout


@pytest.mark.parametrize("arguments", [[], ["--all-projects"]])
def test_with_no_logs_it_says_where_it_looked(project, arguments):
    outcome = run(*arguments)
    assert (outcome.exit_code, outcome.stdout) == (3, "")
    assert re.search(r"Looked in:\n  ~.\.claude", outcome.stderr)


def test_output_never_replaces_a_log(history):
    before = (history / "a.jsonl").read_bytes()
    assert run("-o", history / "a.jsonl").exit_code == 2
    assert (history / "a.jsonl").read_bytes() == before


def test_a_skills_name_stays_text(history):
    result = usage()
    result.skills = [SkillUsage(name="=cmd|'x'\x1b]0;\n", opened=1, hosts=["codex"])]
    assert list(csv.reader(render(result, "csv").splitlines()))[1][0].startswith("'=cmd")
    assert "\x1b" not in render(result, "table")
