"""The two reports, decorated the ways that models decorate them."""

from .prose import Prose

# The heading, the form of a row, and what closes the report.
STYLES = [
    ("", "{}: {}", ""),
    ("", "{}: {}", ""),
    ("```text\n", "{}: {}", "\n```"),
    ("```text\n", "{}: {}", "\n```"),
    ("### Routing\n\n", "- **{}:** {}", ""),
    ("", "**{}**: {}  ", ""),
    ("", "> {}: {}", ""),
    ("| Field | Value |\n|---|---|\n", "| {} | {} |", ""),
]


def planned(prose: Prose, skills: list[str], *, envelope: str, phase: str, consent: str, **more: str) -> str:
    fields = {
        "Envelope": envelope,
        "Phase": phase,
        "Runtime mode": "skill-only",
        "Planned Skills": _listed(prose, skills, prose.choice(["", "", " (primary)"])),
        "Consent": consent,
        "Risk": prose.choice(["R0", "R1", "R1", "R1 (local edits)", "R2"]),
        "Snapshot": ", ".join(f"{skill} available" for skill in skills),
        "Exit gate": prose.say("gate"),
    }
    return _decorated(prose, fields | {key.replace("_", " ").capitalize(): more[key] for key in more})


def actual(prose: Prose, skills: list[str], change: str = "none", outcome: str = "complete") -> str:
    fields = {
        "Actual Skills": _listed(prose, skills),
        "Changed from plan": change,
        "Outcome": outcome,
        "Evidence": prose.say("evidence"),
    }
    return _decorated(prose, fields)


def _listed(prose: Prose, skills: list[str], note: str = "") -> str:
    form = prose.choice(["{}", "{}", "`{}`", "skill:{}"])
    first, *others = map(form.format, skills)
    return ", ".join([first + note, *others])


def _decorated(prose: Prose, fields: dict[str, str]) -> str:
    opening, row, closing = prose.choice(STYLES)
    return opening + "\n".join(row.format(*field) for field in fields.items()) + closing
