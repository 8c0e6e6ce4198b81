"""The catalogue and the preferred routes, as the Markdown that a model reads."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path

from ..contract.names import bare_name, skill_name
from ..contract.vocabulary import ROUTER
from ..pack.templates import render_template
from ..shared.privacy import mask, mask_words
from ..shared.settings import TeamRoute
from .discover import Skill

# Up to this many skills, the catalogue is meant to be read whole; beyond, to be searched.
MOST_READ_WHOLE = 80
DESCRIPTION_LIMIT = {"read": 400, "search": 200}
SKIP_CLAUSE_LIMIT = 240
LABEL_LIMIT = 80
LONGEST_READ = 8000
MOST_LABELS = 12
MOST_INDEXED_LABELS = 40

SENTENCE = re.compile(r".+?(?:[.!?;](?<!e\.g\.)(?<!i\.e\.) |[。！？；]|$)")
SKIP_CUE = re.compile(
    r"(?i)\b(?:skip(?: \w+){0,2} (?:when|if|for)\b|skip:|(?:avoid|except) (?:using|when|for)\b"
    r"|(?:do not|don['’]t|never|not to|not be|does not) (?:use|trigger|invoke|load|activate|apply)"
    r"|not (?:\w+ )?(?:for|when)\b)"
    r"|(?:不要|不得|不可|請勿|请勿|不[應应適适])[使適适]?(?:用|觸發|触发)|不用[於于]"
)

# What could open a tag, a link, code or a new column gives way to a character that looks like it.
HARMLESS = str.maketrans("<>[]`|", "‹›()'/")


def inert(text: str, limit: int = LABEL_LIMIT) -> str:
    """Someone else's words as one short line of visible characters that mean nothing to Markdown."""
    return _cut(_plain(text, mask), limit)


def summary(description: str, limit: int) -> str:
    """A description, cut short, but with the clause that says when the skill should not be used."""
    line = _plain(description, mask)
    sentences = SENTENCE.finditer(line) if len(line) > limit else ()
    late = ((it.start(), cue) for it in sentences if it.end() >= limit and (cue := SKIP_CUE.search(it[0])))
    for start, cue in late:
        # From the start of its sentence, if that is near.
        if cue.start() > LABEL_LIMIT or start == 0:
            start += cue.start()
        if start:
            return f"{_cut(line[:start].rstrip(), limit)} {_cut(line[start:], SKIP_CLAUSE_LIMIT)}"
    return _cut(line, limit)


def _name(name: str) -> str:
    return _cut(_plain(name, mask_words), LABEL_LIMIT)


def _plain(text: str, masked: Callable[[str], str]) -> str:
    visible = "".join(filter(str.isprintable, " ".join(text[:LONGEST_READ].split())))
    return masked(visible).translate(HARMLESS)


def _cut(line: str, limit: int) -> str:
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def render_catalog(
    skills: Iterable[Skill], hosts: Sequence[str] = (), *, overrides: Path | None = None
) -> str:
    """A line for each skill but the router. A skill's availability is stated against `hosts`."""
    listed = [skill for skill in skills if ROUTER not in (skill.name, skill.path.parent.name)]
    use = "read" if len(listed) <= MOST_READ_WHOLE else "search"
    rows = [
        {
            "name": _name(skill.name),
            "under": [_name(folder) for folder in skill.under[:MOST_LABELS]],
            # Only for overrides, since any edit of a skill changes it.
            "tokens": int(float(f"{skill.tokens:.2g}")),
            "domains": [inert(label) for label in skill.domains[:MOST_LABELS]],
            "stages": [inert(label) for label in skill.stages[:MOST_LABELS]],
            "missing_on": [
                host for host in hosts if host not in skill.hosts and skill.states.get(host) != "elsewhere"
            ],
            "manual_on": list(skill.manual_on),
            "description": summary(skill.description, DESCRIPTION_LIMIT[use]),
        }
        for skill in listed
    ]
    return render_template(
        "project/catalog.md.j2",
        overrides,
        hosts=hosts,
        skills=rows,
        most_read_whole=MOST_READ_WHOLE,
        search=use == "search",
        domains=_index(skill.domains for skill in listed),
        stages=_index(skill.stages for skill in listed),
    )


def render_routes(
    routes: Sequence[TeamRoute],
    skills: Iterable[Skill],
    plugins: Collection[str] = (),
    *,
    overrides: Path | None = None,
) -> str:
    missing = missing_skills(routes, skills, plugins)

    def skill(spelling: str) -> dict[str, object]:
        return {"name": _name(skill_name(spelling)), "installed": skill_name(spelling) not in missing}

    rows = [
        {
            "when": inert(route.when, DESCRIPTION_LIMIT["read"]),
            "phases": [
                {
                    "name": inert(phase.name),
                    "primary": skill(phase.primary),
                    "support": [skill(name) for name in phase.support],
                    "exit_gate": inert(phase.exit_gate, DESCRIPTION_LIMIT["read"]),
                }
                for phase in route.phases
            ],
        }
        for route in routes
    ]
    return render_template("project/routes.md.j2", overrides, routes=rows)


def missing_skills(
    routes: Iterable[TeamRoute], skills: Iterable[Skill], plugins: Collection[str] = ()
) -> list[str]:
    """The skills that the routes name and that are neither among `skills` nor named with one of `plugins`."""
    named = (name for route in routes for phase in route.phases for name in (phase.primary, *phase.support))
    return unknown_skills(named, skills, plugins)


def unknown_skills(names: Iterable[str], skills: Iterable[Skill], plugins: Collection[str] = ()) -> list[str]:
    aliases = {skill_name(name) for skill in skills for name in skill.aliases}
    # A name without a plugin stands for any plugin's skill, and the other way round.
    known = aliases | set(map(bare_name, aliases))
    asked = {name for name in map(skill_name, names) if name.rpartition(":")[0] not in plugins}
    return sorted(name for name in asked if name not in known and bare_name(name) not in aliases)


def _index(labels_of_skills: Iterable[Sequence[str]]) -> list[str]:
    counts = Counter(label for labels in labels_of_skills for label in labels)
    return [f"{inert(label)} ({count})" for label, count in counts.most_common(MOST_INDEXED_LABELS)]
