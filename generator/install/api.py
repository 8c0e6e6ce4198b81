"""Install and uninstall. Each returns its plan, which says what was changed and what was left alone."""

import shutil
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path

from msgspec import structs

from ..errors import SkillvowError
from ..hosts import HOST_NAMES
from ..hosts.model import known_hosts, layout_of
from ..pack.languages import known_language
from ..shared.extra import require_extra
from ..shared.files import real
from ..shared.project import SETTINGS_FILE
from ..shared.settings import Settings, load_settings
from .copies import language_in_place
from .destination import Destination, user_destination
from .plan import Plan
from .reconcile import reconcile
from .record import Choices, load_record
from .recovery import recover_record
from .writing import carry_out

# Between them, the folders of these two are read by every host.
FALLBACK_HOSTS = ("claude-code", "codex")
NO_HOST_FOUND = "No host was found, so this is for Claude Code and Codex. Choose others with --host."
RECORD_REBUILT = "The record was missing, and is rebuilt from what is exactly as skillvow writes it."


def install(
    project: Path,
    *,
    hosts: Sequence[str] = (),
    user: bool = False,
    language: str | None = None,
    hook: bool | None = None,
    dry_run: bool = False,
    pack: Path | None = None,
    dirs: Sequence[Path] = (),
    runtime: bool | None = None,
) -> Plan:
    """Install or update the pack, its pointer and the catalogue, in `project` or for the user.

    `hosts` and `dirs` add to those installed before; `language`, `hook` and `runtime` stay as they were if
    None. `pack` is another pack's folder, installed in place of ours.
    """
    if runtime:
        require_extra()
    destination = _destination(project, user, dirs, hosts)
    settings = _settings(project if destination.bare else destination.root)
    given = _dir_names(destination, dirs)

    def make_plan() -> Plan:
        recorded = load_record(destination)
        old = recorded or recover_record(destination, given)
        earlier = old.choices if old else Choices(language_in_place(destination) or "en")
        folders = tuple(sorted({*earlier.dirs, *given}))
        chosen = known_hosts((*earlier.hosts, *(hosts if hosts or dirs else settings.hosts)))
        if not folders:
            chosen = chosen or found_hosts(destination)
        is_guess = not (chosen or folders)
        choices = Choices(
            known_language(language or settings.language or earlier.language),
            FALLBACK_HOSTS if is_guess else chosen,
            earlier.hook if hook is None else hook,
            folders,
            earlier.runtime if runtime is None else runtime,
        )
        plan = reconcile(destination, old, choices, settings, pack)
        if old and not recorded:
            plan.notes.append(RECORD_REBUILT)
        if is_guess:
            plan.notes.insert(0, NO_HOST_FOUND)
        return plan

    return make_plan() if dry_run else carry_out(destination, make_plan)


def uninstall(
    project: Path,
    *,
    hosts: Sequence[str] = (),
    user: bool = False,
    dry_run: bool = False,
    dirs: Sequence[Path] = (),
) -> Plan:
    """Remove what `install` wrote: all of it, or what only these `hosts` and `dirs` need."""
    destination = _destination(project, user, dirs, hosts)
    make_plan = partial(_uninstall_plan, destination, hosts, _dir_names(destination, dirs))
    return make_plan() if dry_run else carry_out(destination, make_plan)


def _uninstall_plan(destination: Destination, hosts: Sequence[str], dirs: tuple[str, ...]) -> Plan:
    old = load_record(destination) or recover_record(destination, dirs)
    earlier = old.choices if old else Choices()
    gone = {*known_hosts(hosts), *dirs} or set(earlier.readers)
    choices = structs.replace(
        earlier,
        hosts=tuple(host for host in earlier.hosts if host not in gone),
        dirs=tuple(name for name in earlier.dirs if name not in gone),
    )
    if not choices.readers:
        # Broken settings must not stand in the way of leaving.
        return reconcile(destination, old, Choices(earlier.language), Settings())
    if choices == earlier:
        installed = ", ".join(earlier.readers)
        raise SkillvowError(f"not installed for {', '.join(sorted(gone))}; only for {installed}")
    settings = _settings(destination.root)
    plan = reconcile(destination, old, choices, settings)
    if listed := sorted(gone.intersection(settings.hosts)):
        plan.notes.append(
            f"{SETTINGS_FILE} still lists {', '.join(listed)}, so `install` would add it again."
        )
    return plan


def _settings(project: Path) -> Settings:
    return load_settings(project, hosts=known_hosts, language=known_language)


def found_hosts(destination: Destination) -> tuple[str, ...]:
    """The hosts that this project, this user's home or the PATH shows to be in use."""

    def in_use(host: str) -> bool:
        layout = layout_of(host)
        signs = destination.locate(host, {*destination.places(host).signs, *layout.user.signs})
        return any(sign.exists() for sign in signs) or any(map(shutil.which, layout.programs))

    return tuple(filter(in_use, HOST_NAMES))


def _destination(project: Path, user: bool, dirs: Sequence[Path], hosts: Sequence[str]) -> Destination:
    destination = user_destination() if user else Destination(real(project))
    if outside := [folder for folder in dirs if not real(folder).is_relative_to(destination.root)]:
        if len(dirs) > 1 or hosts:
            raise SkillvowError(
                f"{outside[0]}: is outside {destination.root}, so give it in a command of its own"
            )
        # No record may name a path outside its own folder, so this folder keeps one for itself.
        return Destination(real(outside[0]), bare=True)
    if not destination.root.is_dir():
        raise SkillvowError(f"{destination.root}: no such folder")
    if not user and destination.root == real(Path.home()):
        raise SkillvowError("this is your home folder, not a project; go to a project, or pass --user")
    return destination


def _dir_names(destination: Destination, dirs: Iterable[Path]) -> tuple[str, ...]:
    names = {folder: destination.name(real(folder)) for folder in dirs}
    for folder, name in names.items():
        if name is None:
            raise SkillvowError(f"{folder}: is inside .git")
    return tuple(filter(None, names.values()))
