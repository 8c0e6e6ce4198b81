"""A project's skills, each once, with where it comes from and what each host makes of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

from msgspec import Struct

from ..contract.names import skill_name
from ..hosts import HOST_NAMES
from ..shared.settings import Settings, SkillSettings, load_settings
from .survey import Loading, Sighting, Source, survey

BEST_FIRST: tuple[Loading, ...] = get_args(Loading)
NEAREST_FIRST: tuple[Source, ...] = get_args(Source)


class Skill(Struct, frozen=True):
    # A plugin's skill is `plugin:skill`.
    name: str
    description: str
    domains: tuple[str, ...]
    stages: tuple[str, ...]
    # Its SKILL.md, and the estimated cost of opening that.
    path: Path
    tokens: int
    # The hosts that load it; of those, the ones where only the user can call it.
    hosts: tuple[str, ...]
    manual_on: tuple[str, ...] = ()
    # Whether it is from the user's home or a plugin, and not from the project.
    user: bool = False
    source: Source = "project"
    # The project's sub-folders that have it, if the project's root does not.
    under: tuple[str, ...] = ()
    # What each host that finds it makes of it.
    states: dict[str, Loading] = {}
    # Every name that it goes by: in each host's listing, in its frontmatter, and as a folder.
    aliases: tuple[str, ...] = ()

    @property
    def is_usable(self) -> bool:
        return bool(self.hosts) or "elsewhere" in self.states.values()


def inventory(project: Path | None, hosts: Sequence[str] = HOST_NAMES, *, user: bool = True) -> list[Skill]:
    """Every skill that any of `hosts` finds, by name, whether or not it loads.

    They come from the project, its sub-folders, the user's home and enabled plugins. Without `user`, only
    those that the project shares through git.
    """
    settings = load_settings(project or Path.home())
    return skills_among(survey(project, hosts, user=user).sightings, settings)


def installed_skills(
    project: Path | None, hosts: Sequence[str] = HOST_NAMES, *, user: bool = True
) -> list[Skill]:
    """Those of the inventory that a host loads."""
    return [skill for skill in inventory(project, hosts, user=user) if skill.hosts]


def skills_among(sightings: Iterable[Sighting], settings: Settings) -> list[Skill]:
    """One skill for each name, with the domains and stages of the settings."""
    by_name: dict[str, list[Sighting]] = defaultdict(list)
    for seen in sorted(sightings, key=lambda seen: (not seen.loads, NEAREST_FIRST.index(seen.origin.source))):
        by_name[skill_name(_full_name(seen, seen.file.name))].append(seen)
    added = {skill_name(name): labels for name, labels in settings.skills.items()}
    skills = (_skill(key, seen, added) for key, seen in by_name.items())
    return sorted(skills, key=lambda skill: (skill.name.lower(), skill.name))


def _full_name(seen: Sighting, name: str) -> str:
    prefix = f"{seen.origin.name}:" if seen.origin.source == "plugin" else ""
    return prefix + name.removeprefix(prefix)


def _skill(key: str, sightings: list[Sighting], added: dict[str, SkillSettings]) -> Skill:
    first, file = sightings[0], sightings[0].file
    labels = added.get(key) or added.get(skill_name(file.path.parent.name)) or SkillSettings()
    states: dict[str, Loading] = {}
    for seen in sightings:
        states[seen.host] = min(states.get(seen.host, seen.state), seen.state, key=BEST_FIRST.index)
    names = ((seen.name, _full_name(seen, seen.file.path.parent.name)) for seen in sightings)
    under = (
        seen.origin.name for seen in sightings if seen.origin.source == first.origin.source == "subfolder"
    )
    return Skill(
        _full_name(first, first.name),
        file.description,
        tuple(dict.fromkeys(file.domains + labels.domains)),
        tuple(dict.fromkeys(file.stages + labels.stages)),
        file.path,
        file.tokens,
        hosts=tuple(dict.fromkeys(seen.host for seen in sightings if seen.loads)),
        manual_on=tuple(host for host, state in states.items() if state == "manual"),
        user=first.origin.source in ("user", "plugin"),
        source=first.origin.source,
        under=tuple(dict.fromkeys(under)),
        states=states,
        aliases=tuple(sorted({_full_name(first, file.name)}.union(*names))),
    )
