"""Write the pages of docs/ that come from the code. A test fails when they are out of date."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from skillvow.cli import COMMANDS, main
from skillvow.doctor.skills import CAUSE_AND_FIX
from skillvow.hosts import HOST_NAMES
from skillvow.hosts.model import layout_of
from skillvow.manual.words import describe_rules, load_words
from skillvow.pack.templates import render_template

DOCS = Path(__file__).resolve().parents[1] / "docs"
LAYOUTS = {host: layout_of(host) for host in HOST_NAMES}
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


def listed(names: Iterable[str | None]) -> str:
    return ", ".join(f"`{name}`" for name in names if name) or "none"


def places(kind: str) -> Iterator[tuple[str, ...]]:
    yield "Host", "Skill folders", "Always-on files", "Hook file"
    for host, layout in LAYOUTS.items():
        scope = getattr(layout, kind)
        instructions = "; else ".join(map(listed, scope.instructions)) or "none"
        yield f"`{host}`", listed(scope.skill_folders), instructions, listed([scope.hook_file])


def quirks() -> Iterator[tuple[str, ...]]:
    layouts = LAYOUTS.values()
    yield "When", *(layout.title for layout in layouts)
    for quirk, (cause, _) in CAUSE_AND_FIX.items():
        yield cause, *("drops" if quirk in it.rejects else "hides" * (quirk in it.hides) for it in layouts)
    yield "two skills have one name", *(layout.clash.replace("-", " ") for layout in layouts)


def hosts_page() -> str:
    """Its tables come from the layouts, and its prose stays as it is."""
    page = (DOCS / "hosts.md").read_text(encoding="utf-8")
    tables = iter((places("project"), places("user"), quirks()))

    def current(_: re.Match[str]) -> str:
        head, *rows = next(tables)
        return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))

    return re.sub(r"(?:^\|.*\n)+", current, page, flags=re.MULTILINE)


PAGES = {"rules.md": rules_page, "commands.md": commands_page, "hosts.md": hosts_page}

if __name__ == "__main__":
    for name, render in PAGES.items():
        (DOCS / name).write_text(render(), encoding="utf-8", newline="\n")
        print(f"wrote docs/{name}")
