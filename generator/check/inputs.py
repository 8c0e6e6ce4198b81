"""Which files a command reads."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from math import inf
from pathlib import Path

from ..hosts import HOST_NAMES
from ..logs.find import find_history, logs_under
from ..privacy import shown_path
from ..project import find_project


def gather_logs(
    paths: Iterable[Path | str], *, hosts: Sequence[str] = (), project: Path | None, since: datetime | None
) -> list[Path]:
    """The files given and those under the folders given; with no path, the hosts' logs of the project."""
    given = [Path(path) for path in paths]
    if not given:
        return find_history(hosts or HOST_NAMES, project, since).logs
    logs = dict.fromkeys(log for path in given for log in (logs_under(path) if path.is_dir() else (path,)))
    return [log for log in logs if since is None or last_written(log) >= since.timestamp()]


def last_written(log: Path) -> float:
    """Infinite where unknown, so that the reader gets to say what is wrong with the file."""
    with suppress(OSError):
        # A database's latest writes are in its write-ahead log.
        journal = log.with_name(f"{log.name}-wal")
        return max(file.stat().st_mtime for file in (log, *([journal] if journal.exists() else [])))
    return inf


def where_looked(
    paths: Sequence[Path | str], *, hosts: Sequence[str] = (), since: datetime | None = None
) -> str:
    """Explain an empty result."""
    when = f" since {since:%Y-%m-%d %H:%M} UTC" if since else ""
    if paths:
        return f"No transcript{when} in: {', '.join(map(shown_path, paths))}"
    project = find_project(Path.cwd())
    places = find_history(hosts or HOST_NAMES, project, since).searched
    return "\n  ".join([f"No log of {shown_path(project)}{when}. Looked in:", *map(shown_path, places)])
