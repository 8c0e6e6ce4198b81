"""The tables in docs/hosts.md come from the layouts. Run this module to rewrite them."""

import re
from pathlib import Path

from skillvow.doctor.skills import CAUSE_AND_FIX
from skillvow.hosts import HOST_NAMES
from skillvow.hosts.model import layout_of

PAGE = Path(__file__).parents[2] / "docs/hosts.md"
LAYOUTS = {host: layout_of(host) for host in HOST_NAMES}


def listed(names):
    return ", ".join(f"`{name}`" for name in names if name) or "none"


def places(kind):
    yield "Host", "Skill folders", "Always-on files", "Hook file"
    for host, layout in LAYOUTS.items():
        scope = getattr(layout, kind)
        instructions = "; else ".join(map(listed, scope.instructions)) or "none"
        yield f"`{host}`", listed(scope.skill_folders), instructions, listed([scope.hook_file])


def quirks():
    layouts = LAYOUTS.values()
    yield "When", *(layout.title for layout in layouts)
    for quirk, (cause, _) in CAUSE_AND_FIX.items():
        yield cause, *("drops" if quirk in it.rejects else "hides" * (quirk in it.hides) for it in layouts)
    yield "two skills have one name", *(layout.clash.replace("-", " ") for layout in layouts)


def with_current_tables(page):
    tables = iter((places("project"), places("user"), quirks()))

    def current(_):
        head, *rows = next(tables)
        return "".join(f"| {' | '.join(row)} |\n" for row in (head, ["---"] * len(head), *rows))

    return re.sub(r"(?:^\|.*\n)+", current, page, flags=re.MULTILINE)


def test_the_page_matches_the_layouts():
    page = PAGE.read_text(encoding="utf-8")
    assert page == with_current_tables(page)
    assert all(variable.name in page for layout in LAYOUTS.values() for variable in layout.variables)


if __name__ == "__main__":
    PAGE.write_text(with_current_tables(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
