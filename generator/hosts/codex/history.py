"""Where Codex keeps its rollouts."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from ...reading.projects import ProjectFilter, cwd_in, entries, first_line, host_folder
from ...reading.side_logs import is_plain_id

_ROOTS = ("sessions", "archived_sessions")
_SUBAGENT = rb'"thread_source": ?"subagent"|"source": ?\{\s*"subagent"'


def roots() -> list[Path]:
    home = host_folder("CODEX_HOME", ".codex")
    return [home / name for name in _ROOTS]


def logs(root: Path, wanted: ProjectFilter) -> Iterator[Path]:
    for path in filter(wanted.is_recent, _rollouts(root, ".jsonl")):
        meta = first_line(path)
        if meta is None:
            # Nothing says whose an unreadable log is.
            yield from () if wanted.folders else (path,)
        elif meta and wanted.holds(cwd_in(meta) or _earliest_cwd(path)) and not re.search(_SUBAGENT, meta):
            yield path


def rollout_places(near: Path, thread: str) -> Iterator[Path]:
    """Where a thread's rollout is: beside this one, or elsewhere in the same tree."""
    if not is_plain_id(thread):
        return
    yield from entries(near.parent, f"{thread}.jsonl")
    homes = [root.parent for root in near.absolute().parents[:4] if root.name in _ROOTS]
    for home, name in product(homes, _ROOTS):
        yield from _rollouts(home / name, f"{thread}.jsonl")


def _rollouts(folder: Path, ending: str, depth: int = 3) -> Iterator[Path]:
    """In a folder, and in those below it for the year, month and day."""
    yield from entries(folder, ending)
    for inner in entries(folder) if depth else ():
        if inner.name.isdecimal():
            yield from _rollouts(inner, ending, depth - 1)


def _earliest_cwd(path: Path) -> str:
    """The earliest rollouts name their folder only to the model."""
    found = re.search(rb"<cwd>([^<]+)<", first_line(path, b"<cwd>") or b"")
    return found[1].decode(errors="replace").replace("\\\\", "\\") if found else ""
