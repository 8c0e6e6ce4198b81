import textwrap

import click

from .options import complete_rule


@click.command("rules", short_help="List the rules, or explain one.")
@click.argument("rule_id", metavar="[ID]", required=False, shell_complete=complete_rule)
def command(rule_id: str | None) -> None:
    """List the rules, or explain one with a failing and a passing example."""
    from ..rules.registry import RULES, rule_named

    if rule_id is None:
        formatter = click.HelpFormatter(max_width=120)
        formatter.write_dl([(f"{rule.id:24} {rule.severity}", rule.summary) for rule in RULES.values()], 34)
        click.echo(formatter.getvalue(), nl=False)
        return
    rule = rule_named(rule_id)
    paragraphs = [
        f"{rule.id} ({rule.severity})",
        click.wrap_text(rule.summary),
        click.wrap_text(rule.explanation),
    ]
    for title, example in (("Fails", rule.failing), ("Passes", rule.passing)):
        paragraphs.append(f"{title}:\n{textwrap.indent(example, '  ')}")
    click.echo("\n\n".join(paragraphs))
