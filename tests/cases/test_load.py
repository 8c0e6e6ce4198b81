import json
from pathlib import Path

import pytest

from skillvow.cases.load import load_cases
from skillvow.check.api import check
from skillvow.errors import SkillvowError

BLOCKS = Path(__file__).with_name("mistakes.txt").read_text(encoding="utf-8").strip().split("\n\n")[1:]


def load(folder, text, name="case.yaml", encoding="utf-8"):
    (folder / name).write_bytes(text.encode(encoding))
    return load_cases(folder / name)


@pytest.mark.parametrize(("text", "words"), [block.split("\n=> ") for block in BLOCKS])
def test_a_mistake_is_named(tmp_path, text, words):
    with pytest.raises(SkillvowError) as refusal:
        load(tmp_path, text)
    assert words in str(refusal.value)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize("words", ["no", "Yes", "off", "1", "007", "12:30", "2026-03-01", "好"])
def test_a_users_words_stay_text(tmp_path, words):
    assert load(tmp_path, f"turns:\n  - user: {words}\n")[0].turns[0].user == words


@pytest.mark.parametrize(
    "path", ["../a", "/a", "a/../b", "C:/a", "a\\b", ".claude/settings.json", "a/", "a./b"]
)
def test_a_file_cannot_leave_the_project_or_configure_a_host(tmp_path, path):
    with pytest.raises(SkillvowError, match="must be a relative path"):
        load(tmp_path, json.dumps({"turns": [{"user": "hi"}], "files": {path: ""}}), "case.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    text = "version: 1\nturns:\n  - user: |\n      你好\n      again\n"
    assert load(tmp_path, text.replace("\n", "\r\n"), encoding=encoding) == load(tmp_path, text)


def test_words_may_be_in_any_letter_case_and_one_name_needs_no_list(tmp_path):
    turn = "turns: [{user: hi, lock: {directive: %s, named: %s}, planned: {%s}, actual: %s}]"
    loose = turn % (
        "Only",
        "a",
        "consent: Pending, envelope: [SINGLE], risk: r1, later: {includes: b}",
        "NONE",
    )
    exact = turn % (
        "only",
        "[a]",
        "consent: pending, envelope: [single], risk: R1, later: {includes: [b]}",
        "none",
    )
    assert load(tmp_path, loose) == load(tmp_path, exact)


@pytest.mark.parametrize(("name", "matches"), [("security-audit", True), ("other", False), ("None", False)])
def test_one_name_is_a_set_of_one(tmp_path, name, matches):
    cases = load(tmp_path, f"turns: [{{user: hi, planned: {{proposed: {name}}}}}]")
    report = "Envelope: single\nPlanned Skills: api\nConsent: pending\nProposed: security-audit"
    (tmp_path / "chat.md").write_text(f"User: hi\n\nAssistant: {report}", encoding="utf-8")
    summary = check([tmp_path / "chat.md"], cases=cases).summary
    assert summary.match_by_field["planned.proposed"].matched == matches


def test_json_with_a_key_twice_is_refused(tmp_path):
    with pytest.raises(SkillvowError, match="'user' is given twice"):
        load(tmp_path, '{"turns": [{"user": "a", "user": "b"}]}', "case.json")


def test_a_suite_shares_skills_and_files(tmp_path):
    first, second = load(
        tmp_path,
        """
        skills: [{name: $One}, {name: two}]
        files: {a.md: shared}
        cases:
          - {id: first, turns: [&turn {user: hi, reply: {"skill:two": rejected}}]}
          - {id: second, skills: [{name: two, available: false}], files: {a.md: own}, turns: [{<<: *turn}]}
        """,
    )
    assert [(skill.name, skill.available) for skill in second.skills] == [("one", True), ("two", False)]
    assert (first.files, second.files) == ({"a.md": "shared"}, {"a.md": "own"})
    assert second.turns[0].reply == {"two": "rejected"}


def test_a_folder_gives_its_cases_named_for_their_files(tmp_path):
    load(tmp_path, "turns: [{user: hi}]", "my case.YML")
    load(tmp_path, '{"turns": [{"user": "hi"}]}', "other.json")
    (tmp_path / "notes.txt").touch()
    assert [case.id for case in load_cases(tmp_path)] == ["my-case", "other"]
