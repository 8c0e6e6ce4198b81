"""Plan the way from what the record says to what is chosen. Install, uninstall and doctor all ask this."""

from collections.abc import Collection
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from .. import __version__
from ..catalog.discover import Skill, installed_skills, skills_among
from ..catalog.render import missing_skills, render_catalog, render_routes, unknown_skills
from ..catalog.skill_file import read_skill_file
from ..catalog.survey import survey
from ..contract.vocabulary import ROUTER
from ..errors import SkillvowError
from ..hosts.model import layout_of
from ..pack.render import render_pack
from ..shared.files import flat_link
from ..shared.project import CATALOG_FILE, ROUTES_FILE
from ..shared.settings import Settings
from ..shared.writing import content_of
from .copies import plan_copies
from .destination import Destination
from .entries import file_and_label, plan_entries
from .hooks import hook_entries
from .lists import plan_lists
from .plan import Change, Plan
from .pointers import plan_pointers, pointer_text
from .record import FORMAT, Choices, InstallRecord, encode_record, record_path
from .runtime import runtime_entries

NAMELESS = {"unreadable", "no-frontmatter", "no-name"}


def reconcile(
    destination: Destination,
    old: InstallRecord | None,
    choices: Choices,
    settings: Settings,
    pack: Path | None = None,
) -> Plan:
    """Reads, and writes nothing. With no host and no folder chosen, it plans to remove everything."""
    plan = Plan(destination, old or InstallRecord(FORMAT), InstallRecord(FORMAT, __version__, choices))
    files: dict[str, bytes] = {}
    lists: dict[str, str] = {}
    pointer = ""
    if choices.readers:
        _refuse_downgrade(plan)
        files = _pack_files(choices.language, settings, pack)
        lists = {} if destination.bare else _lists(plan, settings)
        pointer = _pointer(plan, settings, lists, pack)
    plan_copies(plan, files)
    plan_lists(plan, lists)
    plan_pointers(plan, pointer)
    _plan_settings(plan)
    if set(choices.dirs) - set(plan.old.choices.dirs):
        plan.notes.append(f"A host that reads that folder needs this in its always-on file:\n{pointer}")
    _plan_record(plan)
    return plan


def _refuse_downgrade(plan: Plan) -> None:
    def numbers(version: str) -> list[int]:
        return [int(part) for part in version[:40].split(".")[:3] if part.isdecimal()]

    if numbers(plan.old.skillvow) > numbers(__version__):
        raise SkillvowError(
            f"{record_path(plan.destination)}: written by skillvow {plan.old.skillvow!a}, "
            f"which is newer than this {__version__}; upgrade skillvow"
        )


def _pack_files(language: str, settings: Settings, folder: Path | None) -> dict[str, bytes]:
    if folder is None:
        return {name: text.encode() for name, text in render_pack(language, settings.templates).items()}
    if not (folder / "SKILL.md").is_file():
        raise SkillvowError(f"{folder}: not a pack, since it has no SKILL.md")
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix(): (folder / path).read_bytes() for path in paths if ".git" not in path.parts}


def _pointer(plan: Plan, settings: Settings, lists: Collection[str], pack: Path | None) -> str:
    choices = plan.new.choices
    pointer = pointer_text(plan.destination, choices.language, lists, settings, choices.runtime)
    if settings.templates and (lost := _left_out(plan, settings, lists, pointer)):
        plan.notes.append(
            f"Your pointer template makes no use of {' or '.join(lost)}, so the model is not told. "
            f'It can include "builtin/{choices.language}/pointer.md.j2".'
        )
    other = read_skill_file(pack / "SKILL.md") if pack else None
    return pointer.replace(ROUTER, other.name) if other and not other.quirks & NAMELESS else pointer


def _left_out(plan: Plan, settings: Settings, lists: Collection[str], pointer: str) -> list[str]:
    """The choices without which the pointer would read the same."""
    choices = plan.new.choices
    chosen = settings, choices.runtime
    without = {
        "`reports`": (replace(settings, reports="short"), choices.runtime),
        "`always_allowed`": (replace(settings, always_allowed=()), choices.runtime),
        "`runtime`": (settings, False),
    }
    return [
        name
        for name, (other, runtime) in without.items()
        if (other, runtime) != chosen
        and pointer_text(plan.destination, choices.language, lists, other, runtime) == pointer
    ]


def _lists(plan: Plan, settings: Settings) -> dict[str, str]:
    choices = plan.new.choices
    skills = plan.skills = _catalogued_skills(plan, settings)
    lists = {CATALOG_FILE: render_catalog(skills, choices.hosts, overrides=settings.templates)}
    if settings.routes:
        lists[ROUTES_FILE] = render_routes(
            settings.routes, skills, plan.plugins, overrides=settings.templates
        )
    if lacking := missing_skills(settings.routes, skills, plan.plugins):
        plan.missing_skills = unknown_skills(
            lacking, installed_skills(plan.destination.project, choices.hosts)
        )
    return lists


def _catalogued_skills(plan: Plan, settings: Settings) -> list[Skill]:
    destination, choices = plan.destination, plan.new.choices
    dirs = filter(None, map(destination.path, choices.dirs))
    found = survey(destination.project, choices.hosts, user=destination.user, dirs=dirs)
    plan.plugins = {
        key.partition("@")[0].lower() for config in found.configs.values() for key in config.plugins
    }
    places = {seen.file.path for seen in found.sightings}
    for host in choices.hosts:
        scope = destination.places(host)
        names = chain(scope.skill_folders, *scope.instructions, filter(None, [scope.hook_file]))
        places.update(destination.locate(host, names))
    plan.flat_links = sorted({link for link, _ in filter(None, map(flat_link, places))})
    if found.is_incomplete:
        plan.notes.append("git cannot say which skills it ignores here, so the catalogue leaves them out.")
    # Plugins come and go by themselves, and would keep a user's catalogue stale.
    own = (seen for seen in found.sightings if seen.origin.source != "plugin")
    return [skill for skill in skills_among(own, settings) if skill.is_usable]


def _plan_settings(plan: Plan) -> None:
    """The hook and the runtime together, since a host's settings file is changed in one step."""
    destination, old, new = plan.destination, plan.old.choices, plan.new.choices
    for layout in (layout_of(host) for host in new.runtime_hosts if host not in old.runtime_hosts):
        if layout.runtime.note:
            plan.notes.append(f"{layout.title} {layout.runtime.note}.")
    for layout in (layout_of(host) for host in new.hook_hosts if host not in old.hook_hosts):
        if not layout.hook:
            plan.notes.append(f"{layout.title} gets no hook; run `skillvow check` on its logs instead.")
    entries = (*hook_entries(destination, new.hook_hosts), *runtime_entries(destination, new.runtime_hosts))
    plan_entries(plan, entries)


def _plan_record(plan: Plan) -> None:
    destination, record, path = plan.destination, plan.new, record_path(plan.destination)
    before, settings = content_of(path), [file_and_label(name)[0] for name in record.hooks]
    kept = list(filter(None, map(destination.path, (*record.files, *record.pointers, *settings))))
    if not (record.files or record.pointers or record.hooks or record.choices.hosts):
        plan.add(Change("record", path, before, None))
        return
    shared = filter(None, map(destination.path, (*record.pointers, *settings)))
    places = {*shared, *(folder for file in (*kept, path) for folder in file.parents)}
    created = (destination.name(place) for place in places if plan.we_created(place) or not place.exists())
    unreachable = (name for name in plan.old.created if name.startswith("$") and not destination.path(name))
    record.created = sorted(filter(None, (*created, *unreachable)))
    # A formatter may have laid it out anew.
    plan.add(
        Change("record", path, before, before if before and record == plan.old else encode_record(record))
    )
