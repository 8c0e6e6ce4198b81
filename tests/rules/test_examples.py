import pytest
from click.testing import CliRunner

from skillvow.cli import main
from skillvow.rules.registry import RULES
from tests.rules.notation import run


@pytest.mark.parametrize("rule", RULES.values(), ids=list(RULES))
def test_the_failing_example_gives_that_finding_alone(rule):
    assert [(f.rule, f.severity) for f in run(rule.failing).findings] == [(rule.id, rule.severity)]


@pytest.mark.parametrize("rule", RULES.values(), ids=list(RULES))
def test_the_passing_example_passes(rule):
    result = run(rule.passing)
    assert (result.verdict, result.findings) == ("pass", [])


def test_a_rule_yields_only_to_real_rules():
    assert {other for rule in RULES.values() for other in rule.yields_to} <= RULES.keys()


def test_the_command_lists_every_rule():
    listing = CliRunner().invoke(main, ["rules"]).output
    assert [rule_id for rule_id in RULES if rule_id not in listing] == []


def test_the_command_explains_one_rule_with_its_examples():
    output = CliRunner().invoke(main, ["rules", "Plan-Late"]).output
    assert output.index("Fails:") < output.index("opens: api-review") < output.index("Passes:")


def test_a_mistyped_rule_gets_a_suggestion():
    result = CliRunner().invoke(main, ["rules", "plan-lat"])
    assert (result.exit_code, "did you mean plan-late?" in result.output) == (2, True)
