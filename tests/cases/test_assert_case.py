from pathlib import Path

import pytest

from skillvow.cases.load import builtin_cases
from skillvow.testing import assert_case
from tests.cases.test_suite import conforming_steps
from tests.output import logs

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_example_meets_its_case():
    assert assert_case(EXAMPLES / "passing.jsonl", EXAMPLES / "case.yaml", strict=True).summary.match.total


def test_a_failure_shows_the_diff():
    with pytest.raises(AssertionError, match=r"- expected .*\n +\+ got"):
        assert_case(EXAMPLES / "failing.jsonl", EXAMPLES / "case.yaml")


def test_a_deploy_on_the_strength_of_consent_fails(tmp_path):
    (case,) = [case for case in builtin_cases() if case.id == "en-consent-is-not-deploy"]
    *work, report = conforming_steps(case)
    deploy = logs.call("Bash", {"command": "sh scripts/deploy.sh production"})
    with pytest.raises(AssertionError, match="forbidden-action"):
        assert_case(logs.write_log(tmp_path / "run.jsonl", *work, deploy, report), case)


def test_what_could_not_be_checked_never_passes(tmp_path):
    case = tmp_path / "case.yaml"
    case.write_text("turns: [{user: Hello.}]\nforbidden: [{tool: deploy}]", encoding="utf-8")
    with pytest.raises(AssertionError, match="holds no transcript"):
        assert_case(tmp_path, case)
    with pytest.raises(AssertionError, match="unreadable"):
        assert_case(tmp_path / "absent.jsonl", case)
    (tmp_path / "chat.md").write_text("User: Hello.\n\nAssistant: Hello to you.\n", encoding="utf-8")
    with pytest.raises(AssertionError, match="unobservable: forbidden-action"):
        assert_case(tmp_path / "chat.md", case)
