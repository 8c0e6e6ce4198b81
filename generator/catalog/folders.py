"""Walks over the disk: the skills in a folder, and a project's sub-folders that have their own."""

import os
from collections.abc import Collection, Iterator
from pathlib import Path

from ..shared.files import real
from .skill_file import SkillFile, read_skill_file

DEEPEST_GROUP = 6
DEEPEST_SUBFOLDER = 6
# Signs of a folder that a tool fills.
NOT_SOURCE = {"pyvenv.cfg", "CACHEDIR.TAG", "conda-meta"}


def skill_files_under(root: Path, *, may_be_one: bool = False) -> list[SkillFile]:
    """The skills in a folder and in its groups, in a fixed order. Links are followed; loops are not."""
    files: list[SkillFile] = []
    groups_seen: set[Path] = set()

    def visit(folder: Path, place: Path, depth: int) -> None:
        entries = _entries(place)
        skill = next((entry for entry in entries if entry.name.lower() == "skill.md"), None)
        # `isfile`, because reading a pipe of that name would never end.
        if skill and (depth or may_be_one) and os.path.isfile(skill):  # noqa: PTH113
            files.append(read_skill_file(folder / skill.name, nested=depth > 1, source=place / skill.name))
        elif depth < DEEPEST_GROUP and place not in groups_seen:
            groups_seen.add(place)
            for entry in filter(_is_visible, entries):
                inner = place / entry.name
                is_plain = entry.is_dir(follow_symlinks=False)
                visit(folder / entry.name, inner if is_plain else real(inner), depth + 1)

    visit(root, real(root), 0)
    return files


def subfolders_with(names: Collection[str], folder: str | Path, depth: int = 0) -> Iterator[Path]:
    """The folders below this one that hold something of one of these names, in a fixed order."""
    entries = _entries(folder)
    found = {entry.name for entry in entries}
    if depth and not found.isdisjoint(NOT_SOURCE):
        return
    if depth and not found.isdisjoint(names):
        yield Path(folder)
    for entry in filter(_is_visible, entries):
        if depth < DEEPEST_SUBFOLDER and entry.is_dir(follow_symlinks=False):
            yield from subfolders_with(names, entry.path, depth + 1)


def _entries(folder: str | Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as listing:
            return sorted(listing, key=lambda entry: entry.name)
    except OSError:
        return []


def _is_visible(entry: os.DirEntry[str]) -> bool:
    return not entry.name.startswith(".") and entry.name != "node_modules"
