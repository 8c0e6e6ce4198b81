"""Findings about other people's skills: those that a host would drop, shadow or never see."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..catalog.skill_file import LONGEST_DESCRIPTION, LONGEST_NAME
from ..catalog.survey import Sighting
from ..contract.names import is_router
from ..hosts.model import Quirk, layout_of
from ..install.destination import Destination
from ..shared.files import digest, real
from .model import DoctorFinding, Severity

CAUSE_AND_FIX: dict[Quirk, tuple[str, str]] = {
    "unreadable": ("the file cannot be read as UTF-8", "save it as UTF-8, and make it readable"),
    "lower-case-file": ("the file is not named SKILL.md, in that letter case", "rename it to SKILL.md"),
    "linked-file": ("SKILL.md is a link", "link the skill's folder instead"),
    "nested": ("the skill is inside a group folder", "move or link it directly under the skills folder"),
    "bom": ("the file starts with a byte-order mark", "save it as UTF-8 without a BOM"),
    "no-frontmatter": (
        "line 1 opens no frontmatter",
        "start with a name and a description between `---` lines",
    ),
    "broken-yaml": ("the frontmatter is not valid YAML", "mend its quotes, indentation or repeated keys"),
    "unquoted-colon": ("a frontmatter value holds an unquoted colon", "put that value in quotes"),
    "unquoted-symbol": ("a frontmatter value starts with a symbol such as [", "put that value in quotes"),
    "no-name": ("the frontmatter has no name", "add `name:` with the folder's name"),
    "long-name": (f"the name is over {LONGEST_NAME} characters", "shorten it"),
    "no-description": ("the frontmatter has no description", "add `description:`, saying when to use it"),
    "long-description": (f"the description is over {LONGEST_DESCRIPTION:,} characters", "shorten it"),
    "list-for-text": ("the name or the description is a list or a mapping", "make it text, in quotes"),
    "unquoted-value": ("the name or the description reads as a number or other data", "put it in quotes"),
    "option-type": (
        "argument-hint, allowed-tools or a flag has a value of the wrong type",
        "put the hint in quotes, list the tools, and write a flag as true or false",
    ),
    "metadata-type": ("metadata is not a mapping", "give it keys with values, or remove it"),
    "disable-model-invocation": ("it sets disable-model-invocation", "remove that key, unless it is meant"),
    "no-implicit-invocation": (
        "its agents/openai.yaml turns allow_implicit_invocation off",
        "remove that key, unless it is meant",
    ),
}


def skill_findings(
    sightings: Sequence[Sighting], hosts: Sequence[str], destination: Destination
) -> Iterator[DoctorFinding]:
    """One finding for each host, file and cause."""
    for seen in sightings:
        if seen.state == "elsewhere" and not is_router(seen.name):
            message = "loaded only when the host is started in its sub-folder"
            fix, shown = "start it there, or move the skill up", destination.show(seen.file.path)
            yield DoctorFinding("note", "skill-in-subfolder", message, fix, (seen.host,), (shown,))
        # Only its author can mend a plugin's skill.
        if (seen.causes or seen.rival) and seen.origin.source != "plugin":
            yield from _faults(seen, destination)
    yield from _unseen(sightings, hosts, destination)


def _faults(seen: Sighting, destination: Destination) -> Iterator[DoctorFinding]:
    host, shown = (seen.host,), destination.show(seen.file.path)
    # A fault in one person's own skills is not a fault of the project.
    severity: Severity = "error" if seen.origin.source == destination.scope else "warning"
    for quirk in seen.causes:
        cause, fix = CAUSE_AND_FIX[quirk]
        if seen.state == "manual":
            yield DoctorFinding("note", "skill-hidden", cause, fix, host, (shown,))
        else:
            level = severity if layout_of(seen.host).tried else "warning"
            yield DoctorFinding(level, "skill-dropped", cause, fix, host, (shown,))
    if seen.rival and _differ(seen.file.path, seen.rival.path):
        rival, fix = destination.show(seen.rival.path), "rename or remove one, or make the two the same"
        if seen.state == "shadowed":
            message = "a different skill of the same name wins"
            yield DoctorFinding(severity, "skill-shadowed", message, fix, host, (f"{shown} (by {rival})",))
        else:
            message = "two different skills have one name, and either may be opened"
            yield DoctorFinding("warning", "skill-ambiguous", message, fix, host, (f"{shown} (and {rival})",))


def _differ(one: Path, other: Path) -> bool:
    return digest(real(one).read_bytes()) != digest(real(other).read_bytes())


def _unseen(
    sightings: Sequence[Sighting], hosts: Sequence[str], destination: Destination
) -> Iterator[DoctorFinding]:
    own = (seen for seen in sightings if seen.origin.source == destination.scope)
    files = {seen.file.name: seen.file.path for seen in own if not is_router(seen.file.name)}
    for host in hosts:
        names = {seen.file.name for seen in sightings if seen.host == host}
        fix = f"copy or link its folder into {destination.places(host).skill_folders[0]}"
        for name in sorted(files.keys() - names):
            message, shown = "not in a folder that this host searches", destination.show(files[name])
            yield DoctorFinding("warning", "skill-unseen", message, fix, (host,), (shown,))
