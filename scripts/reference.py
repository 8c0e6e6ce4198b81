"""Write the pages of docs/ that come from the code. A test fails when they are out of date."""

from pathlib import Path

import click

from skillvow.cli import COMMANDS, main
from skillvow.manual.words import describe_rules, load_words
from skillvow.pack.templates import render_template

DOCS = Path(__file__).resolve().parents[1] / "docs"
NOTICE = "<!-- Written by scripts/reference.py: change the code and run that. -->\n"


def rules_page() -> str:
    words, rules = load_words("en"), describe_rules("en")
    table = render_template("site/rules.md.j2", words=words, rules=rules, one_page=True)
    sections = [render_template("site/rule.md.j2", words=words, rule=rule, heading="##") for rule in rules]
    return "\n".join([NOTICE, table, *sections])


def commands_page() -> str:
    # A fixed width, or the page would depend on the terminal.
    root = click.Context(main, info_name="skillvow", terminal_width=100, **main.context_settings)
    parts = [NOTICE, f"# Commands\n\n```text\n{root.get_help()}\n```\n"]
    for name in COMMANDS:
        command = main.get_command(root, name)
        if not command.hidden:
            help_text = click.Context(command, parent=root, info_name=name).get_help()
            parts.append(f"## skillvow {name}\n\n```text\n{help_text}\n```\n")
    return "\n".join(parts)


PAGES = {"rules.md": rules_page, "commands.md": commands_page}

if __name__ == "__main__":
    for name, render in PAGES.items():
        (DOCS / name).write_text(render(), encoding="utf-8", newline="\n")
        print(f"wrote docs/{name}")
