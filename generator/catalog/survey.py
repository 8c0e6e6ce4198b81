"""Which skill files each host finds, and which of them it drops, hides, shadows or has switched off."""

from collections.abc import Iterable, Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from ..hosts.config import ConfigSource, HostConfig, Switch
from ..hosts.model import Layout, Quirk, layout_of
from ..shared.files import real
from ..shared.project import is_project
from .folders import skill_files_under, subfolders_with
from .sharing import sharing_of
from .skill_file import SkillFile

OTHER_HOST = "other"
Source = Literal["project", "subfolder", "user", "plugin"]
# `name-only` and `manual` load, but the model is not shown the description, or not told of the skill at all.
# `elsewhere`: it loads only when the host is started in the skill's sub-folder.
Loading = Literal["listed", "name-only", "manual", "elsewhere", "off", "shadowed", "dropped"]


class Origin(NamedTuple):
    source: Source
    # The plugin's name, or the sub-folder's path in the project.
    name: str = ""


class Sighting(Struct, frozen=True):
    """One skill file in a folder that one host searches, and what that host makes of it."""

    host: str
    name: str
    file: SkillFile
    origin: Origin
    state: Loading
    causes: tuple[Quirk, ...] = ()
    # The earlier file of the same name, and the settings file whose switch decides the state.
    rival: SkillFile | None = None
    switched_in: Path | None = None

    @property
    def loads(self) -> bool:
        return self.state in ("listed", "name-only", "manual")


class Survey(Struct):
    # For each host, in the order of its listing.
    sightings: list[Sighting] = []
    configs: dict[str, HostConfig] = {}
    unreadable_settings: list[Path] = []
    # Whether git could not say if a skill is shared.
    is_incomplete: bool = False


def survey(
    project: Path | None, hosts: Sequence[str], *, user: bool = True, dirs: Iterable[Path] = ()
) -> Survey:
    """Every skill file that `hosts` find, and those in `dirs`, the folders of hosts that we do not know.

    Without `user`, only what a team shares through git, so that it comes out the same on every machine.
    """
    result, scan = Survey(), cache(skill_files_under)
    project = project and real(project)
    below = _subfolders(project, hosts)
    found: dict[str, list[tuple[SkillFile, Origin]]] = {}
    for host in hosts:
        layout = layout_of(host)
        may_read = Path.exists if user else partial(_is_shared, project)
        source = ConfigSource(project, partial(_locate, layout, project, user), may_read)
        config = result.configs[host] = layout.read_config(source) if layout.read_config else HostConfig()
        result.unreadable_settings += source.unreadable
        folders = _each_once(_folders(layout, source, config, below, user))
        found[host] = [
            (file, it) for folder, it in folders for file in scan(folder, may_be_one=it.source == "plugin")
        ]
    files = (file for folder in dirs for file in scan(folder) if "unreadable" not in file.quirks)
    found[OTHER_HOST] = [(file, Origin("project")) for file in files]
    # Hosts pass over a sub-folder that git ignores.
    asked = {
        file.path for it in found.values() for file, origin in it if not user or origin.source == "subfolder"
    }
    shared = sharing_of(asked, project) if project else {}
    result.is_incomplete = None in shared.values()
    for host, candidates in found.items():
        kept = [(file, origin) for file, origin in candidates if shared.get(file.path, True)]
        if host == OTHER_HOST:
            result.sightings += (Sighting(host, file.name, file, origin, "listed") for file, origin in kept)
        else:
            result.sightings += _judge(host, result.configs[host].switches, kept)
    return result


def _is_shared(project: Path | None, settings: Path) -> bool:
    return bool(project and ".local." not in settings.name and sharing_of([settings], project)[settings])


def _locate(layout: Layout, project: Path | None, user: bool, place: str) -> list[Path]:
    if place.startswith(("~", "$")):
        return layout.locate(place, Path.home()) if user else []
    if not project:
        return []
    # What a team shares must not depend on one machine's environment.
    return layout.locate(place, project) if user else [project / place]


def _subfolders(project: Path | None, hosts: Sequence[str]) -> list[Path]:
    names = {place.partition("/")[0] for host in hosts for place in layout_of(host).project.skill_folders}
    return list(subfolders_with(names, project)) if project and is_project(project) else []


def _folders(
    layout: Layout, source: ConfigSource, config: HostConfig, below: list[Path], user: bool
) -> Iterator[tuple[Path, Origin]]:
    """The host's folders, the one that wins a name first."""
    scopes = [(layout.project, Origin("project")), (layout.user, Origin("user"))]
    for places, origin in reversed(scopes) if layout.clash == "user-wins" else scopes:
        yield from ((folder, origin) for place in places.skill_folders for folder in source.locate(place))
    for folder, plugin in config.folders:
        is_inside = bool(source.project and real(folder).is_relative_to(source.project))
        if user or (is_inside and not plugin):
            yield real(folder), Origin("plugin" if plugin else "project" if is_inside else "user", plugin)
    for folder in below:
        origin = Origin("subfolder", folder.relative_to(source.project or folder).as_posix())
        yield from ((folder / place, origin) for place in layout.project.skill_folders)


def _each_once(folders: Iterable[tuple[Path, Origin]]) -> Iterable[tuple[Path, Origin]]:
    first: dict[Path, tuple[Path, Origin]] = {}
    for folder, origin in folders:
        first.setdefault(real(folder), (folder, origin))
    return first.values()


def _judge(host: str, switches: list[Switch], files: list[tuple[SkillFile, Origin]]) -> Iterator[Sighting]:
    layout = layout_of(host)
    first_by_name: dict[tuple[str, str], SkillFile] = {}
    for file, origin in files:
        name = file.path.parent.name if layout.named_by == "folder" else file.name
        if origin.source == "plugin" and layout.prefixes_plugins:
            name = f"{origin.name}:{name}"
        sighting = partial(Sighting, host, name, file, origin)
        if causes := tuple(quirk for quirk in layout.rejects if quirk in file.quirks):
            yield sighting("dropped", causes)
            continue
        # A sub-folder's skill serves beside one of the same name.
        key = name, origin.name if origin.source == "subfolder" else ""
        rival = first_by_name.get(key)
        switch = next((it for it in reversed(switches) if _fits(it, name, file)), None)
        first_by_name.setdefault(key, file)
        causes = tuple(quirk for quirk in layout.hides if quirk in file.quirks)
        if rival and layout.clash in ("user-wins", "project-wins"):
            yield sighting("shadowed", rival=rival)
        elif switch and switch.position != "on" and not (causes and switch.position == "name-only"):
            yield sighting(switch.position, switched_in=switch.file)
        elif origin.source == "subfolder" and not layout.loads_subfolders:
            yield sighting("elsewhere")
        else:
            yield sighting("manual" if causes else "listed", causes, rival)


def _fits(switch: Switch, name: str, file: SkillFile) -> bool:
    if isinstance(switch.skill, Path):
        return switch.skill in (file.path, real(file.path))
    return fnmatchcase(name.lower(), switch.skill.lower())
