"""Finds logs: under a folder, or in the hosts' own history."""

import os
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from ..errors import SkillvowError
from ..hosts import HOST_NAMES, host_named
from ..reading.framing.source import Source
from ..reading.projects import ProjectFilter

# With a log's suffix or none; a rotated or packed log is read too, or said to be unreadable.
_LOG_NAME = (
    r"(?i)(?:\.?[^.]*|.*\.(?:jsonl?|ndjson|db|sqlite3?|md|markdown|txt|log|out))(?:\.gz|\.zst)?"
    r"|.*\.jsonl\.(?:\d+(?:\.gz)?|xz|bz2|lz4|zip|7z)"
)
# In lower case, `claude.md` or `gemini.txt` may be a saved chat.
_DOCUMENT = r"(?:(?i:readme|changelog|contributing|license)|SKILL|AGENTS|CLAUDE|GEMINI)(?:\.md|\.txt)?"
SIDE_LOGS = "a sub-agent's work, which is read with its parent's log, or a store with no conversation"
_TOOL_FOLDERS = (".git", "node_modules", "__pycache__", "site-packages")
_SPEAKER = rb'"(?:role|speaker|sender|from|author|type)"\s*:\s*"(?:%b)"'
# A text with both marks of a pair holds a conversation, whatever its format.
_MARKS = (
    (_SPEAKER % rb"user|human", _SPEAKER % rb"assistant|model|agent|ai|bot|gpt"),
    (rb"(?m)^[\W_]{0,8}Planned Skills\W{1,6}\w", rb"(?m)^[\W_]{0,8}Actual Skills\W{1,6}\w"),
)


class History(Struct):
    # Newest first.
    logs: list[Path]
    searched: list[Path]


def find_history(hosts: Iterable[str], project: Path | None, since: datetime | None) -> History:
    """These hosts' logs (every host's, if none is given) of a project and the folders below it, or of all."""
    wanted = ProjectFilter(project, since)
    written: dict[Path, float] = {}
    searched: list[Path] = []
    for host in tuple(hosts) or HOST_NAMES:
        history = host_named(host).load_history()
        for root in history.roots():
            searched.append(root)
            written.update((path, wanted.written_at(path)) for path in history.logs(root, wanted))
    return History(sorted(written, key=lambda path: (-written[path], path)), searched)


def files_under(folder: Path) -> Iterator[tuple[Path, str | None]]:
    """What a folder holds, in order of name, each with the cause if its name rules it out as a transcript.

    A folder that cannot be listed has no cause, so that reading it reports one.
    """
    unlisted: list[OSError] = []
    visited: set[str] = set()
    for parent, folders, files in os.walk(folder, followlinks=True, onerror=unlisted.append):
        # By path, since some Windows drives give every folder the inode number 0.
        here, place = Path(parent), os.path.realpath(parent)
        if place in visited:
            folders.clear()
        elif here != folder and (cause := _why_not_entered(here, files)):
            folders.clear()
            yield here, cause
        else:
            visited.add(place)
            folders.sort()
            yield from ((path, _why_not_read(path)) for path in map(here.joinpath, sorted(files)))
    yield from ((Path(error.filename), None) for error in unlisted)


def looks_like_conversation(path: Path) -> bool:
    """For a file that no reader knows. What a document shows in a code block is an example."""
    try:
        start = re.sub(rb"(?ms)^```.*?(?:^```|\Z)", b"", next(Source(path).blocks(), b""))
    except SkillvowError:
        return False
    return any(all(re.search(mark, start) for mark in pair) for pair in _MARKS)


def _why_not_entered(folder: Path, files: list[str]) -> str | None:
    if folder.name in _TOOL_FOLDERS:
        return "a tool's own folder"
    if folder.name == "subagents":
        return SIDE_LOGS
    return "a skill, whose examples are not conversations" if "SKILL.md" in files else None


def _why_not_read(path: Path) -> str | None:
    if not re.fullmatch(_LOG_NAME, path.name) or re.fullmatch(_DOCUMENT, path.name):
        return "not named like a transcript"
    # Opening a pipe or a device would wait for ever. A dead link to a log is read, and so reported.
    if os.path.isfile(path) or (".jsonl" in path.name and not os.path.exists(path)):  # noqa: PTH110, PTH113
        return None
    return "not a regular file"
