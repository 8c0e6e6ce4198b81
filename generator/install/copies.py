"""The fewest copies of the pack that every chosen host finds."""

import re
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations
from pathlib import Path

from ..contract.vocabulary import ROUTER
from ..hosts import HOST_NAMES
from ..pack.build import RECORD as BUILD_RECORD
from ..pack.generated import is_current
from ..shared.files import is_obstructed, real
from ..shared.fingerprint import ORIGIN_KEY, fingerprint
from ..shared.writing import content_of
from .block import as_text
from .destination import Destination
from .originals import original_languages
from .plan import START_AFRESH, Change, LeftAlone, Plan


def plan_copies(plan: Plan, pack: Mapping[str, bytes]) -> None:
    destination = plan.destination
    homes = list(pack_homes(destination, HOST_NAMES, plan.old.choices.dirs))

    def can_be_ours(path: Path) -> bool:
        # The user's folders move with the environment, so there the folder's name has to do.
        folders = [folder for folder in path.parents if folder.name == ROUTER and destination.name(folder)]
        return any(destination.user or folder in homes for folder in folders)

    owned = plan.admit("pack", plan.old.files, plan.new.files, can_be_ours)
    wanted: dict[Path, tuple[bytes | None, tuple[str, ...]]] = dict.fromkeys(owned, (None, ()))
    for folder, hosts in _choose_folders(plan, pack, owned).items():
        wanted |= dict.fromkeys(_original_files(folder), (None, ()))
        wanted |= {folder / name: (content, hosts) for name, content in pack.items()}
    for path in sorted(wanted):
        _plan_file(plan, path, *wanted[path], owned.get(path))
    _note_extra_files(plan, wanted)


def _original_files(folder: Path) -> list[Path]:
    """The files in a copy of the pack that are word for word those of a release."""
    files = (path for path in folder.glob("**/*.md") if real(path) == path)
    return [path for path in files if fingerprint(content_of(path) or b"") in original_languages()]


def language_in_place(destination: Destination) -> str | None:
    """That of a pack which another installer placed."""
    skills = (content_of(folder / "SKILL.md") for folder in pack_homes(destination, HOST_NAMES, ()))
    return next(filter(None, (original_languages().get(fingerprint(it)) for it in skills if it)), None)


def _note_extra_files(plan: Plan, wanted: Collection[Path]) -> None:
    for folder in sorted({change.folder for change in plan.changes if change.folder}):
        if extra := sorted(path.name for path in folder.rglob("*") if path.is_file() and path not in wanted):
            shown = plan.destination.show(folder)
            plan.notes.append(f"{shown} keeps files that skillvow did not write: {', '.join(extra[:5])}.")


def _plan_file(
    plan: Plan, path: Path, content: bytes | None, hosts: tuple[str, ...], recorded: str | None
) -> None:
    if real(path) != path or is_obstructed(path):
        plan.left_alone.append(LeftAlone("pack", path, "is not a plain file", "move it away", hosts))
        return
    before = content_of(path)
    wanted = None if content is None else fingerprint(content, path.name)
    if before is not None and not plan.we_wrote(before, (recorded, wanted), path.name):
        reason = "was edited after skillvow wrote it" if recorded else "was not written by skillvow"
        plan.left_alone.append(LeftAlone("pack", path, reason, START_AFRESH, hosts, in_place=True))
        wanted = recorded
    else:
        stays = before is not None and content is not None and is_current(before, content, path.name)
        plan.add(Change("pack", path, before, before if stays else content, hosts))
    if wanted:
        plan.new.files[plan.name(path)] = wanted


def pack_homes(
    destination: Destination, hosts: tuple[str, ...], dirs: tuple[str, ...]
) -> dict[Path, tuple[str, ...]]:
    """Each real folder where the pack could be, with the hosts (or `--dir` names) that would find it."""
    roots = {host: destination.locate(host, destination.places(host).skill_folders) for host in hosts}
    roots |= {f"{name}/": [path] for name in dirs if (path := destination.path(name))}
    readers: dict[Path, tuple[str, ...]] = {}
    for reader, folders in roots.items():
        for folder in dict.fromkeys(real(root / ROUTER) for root in folders):
            readers[folder] = (*readers.get(folder, ()), reader)
    return readers


def _choose_folders(
    plan: Plan, pack: Mapping[str, bytes], owned: Mapping[Path, str]
) -> dict[Path, tuple[str, ...]]:
    choices, destination = plan.new.choices, plan.destination
    readers = pack_homes(destination, choices.hosts, choices.dirs)
    ours = {folder for path in owned for folder in path.parents}

    def readers_of(folders: Iterable[Path]) -> set[str]:
        return {reader for folder in folders for reader in readers[folder]}

    needy = readers_of(readers)
    usable = []
    for folder, hosts in readers.items():
        is_plain = (
            folder.name == ROUTER and destination.name(folder) and not is_obstructed(folder / "SKILL.md")
        )
        if folder not in ours and any((folder / name).exists() for name in ("SKILL.md", "skill.md")):
            if is_plain and _is_taken_over(folder, pack):
                ours.add(folder)
            else:
                # A second skill of this name would only clash with it.
                _report_foreign(plan, folder, pack, hosts)
                needy -= set(hosts)
                continue
        if is_plain:
            usable.append(folder)
    for reader in sorted(needy - readers_of(usable)):
        folder = next(folder for folder, hosts in readers.items() if reader in hosts)
        reason = "is where the pack belongs, but a link leads there or a file is in the way"
        plan.left_alone.append(LeftAlone("pack", folder, reason, "make it a plain folder", (reader,)))
        needy.remove(reader)
    given = [folder for folder in usable if any(reader not in HOST_NAMES for reader in readers[folder])]
    needy -= readers_of(given)
    options = [folder for folder in usable if folder not in given]
    groups = (group for size in range(len(needy) + 1) for group in combinations(options, size))
    enough = (group for group in groups if needy <= readers_of(group))
    chosen = [*given, *min(enough, key=lambda group: (len(group), len(set(group) - ours)))]
    for folder in chosen:
        plan.serve("pack", readers[folder])
    return {folder: readers[folder] for folder in chosen}


def _holds(folder: Path, pack: Mapping[str, bytes]) -> bool:
    return all(is_current(content_of(folder / name) or b"", content, name) for name, content in pack.items())


def _is_taken_over(folder: Path, pack: Mapping[str, bytes]) -> bool:
    """Our pack, if `gh skill install` placed it or it is out of date. What `build` keeps is its own."""
    skill = content_of(folder / "SKILL.md") or b""
    if fingerprint(skill) not in original_languages() or (folder.parent / BUILD_RECORD).exists():
        return False
    return bool(re.search(rf"\n +(?:{ORIGIN_KEY.pattern}):", as_text(skill))) or not _holds(folder, pack)


def _report_foreign(plan: Plan, folder: Path, pack: Mapping[str, bytes], hosts: tuple[str, ...]) -> None:
    plan.serve("pack", hosts)
    if _holds(folder, pack):
        shown = plan.destination.show(folder)
        plan.notes.append(
            f"{shown} already holds this pack. skillvow did not write it, so will not manage it."
        )
    else:
        reason, fix = "holds a skill that skillvow did not write", "move it away, and run this again"
        plan.left_alone.append(LeftAlone("pack", folder, reason, fix, hosts))
