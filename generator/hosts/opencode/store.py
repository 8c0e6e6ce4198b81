"""OpenCode's SQLite database. We read `session`, `message` and `part`; other tables hold credentials."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec import json

from ...errors import SkillvowError
from ...logs.deeds import deeds
from ...logs.events import Event, Transcript
from ...logs.framing import Piece
from ...logs.projects import ProjectFilter
from ...logs.records import Log
from ...logs.side_logs import DEEPEST_SUBAGENT
from .parts import PartsReader

_TABLES = "SELECT count(*) FROM sqlite_master WHERE type = 'table' AND name IN ('session', 'message', 'part')"
_SESSIONS = "SELECT id, parent_id, directory FROM session ORDER BY time_created, id"
_MESSAGES = """
    SELECT id, data, (
        SELECT group_concat(data) FROM (SELECT data FROM part WHERE message_id = message.id ORDER BY id)
    )
    FROM message WHERE session_id = ? ORDER BY time_created, id
"""


def sessions(path: Path, wanted: ProjectFilter) -> list[tuple[str, str]] | None:
    """The id and folder of each conversation wanted; None for a database that is not OpenCode's."""
    if list(_rows(path, _TABLES)) != [(3,)]:
        return None
    rows = ((_text(key), parent, _text(folder)) for key, parent, folder in _rows(path, _SESSIONS))
    return [
        (key, folder)
        for key, parent, folder in rows
        if not parent and (not wanted.folders or wanted.holds(folder))
    ]


def read_session(path: Path, session: str, folder: str, read: set[str], depth: int = 0) -> Transcript:
    def children(child: str, line: int) -> list[Event] | None:
        if child in read:
            return []
        if depth == DEEPEST_SUBAGENT or not list(_rows(path, "SELECT 1 FROM session WHERE id = ?", child)):
            return None
        return deeds(read_session(path, child, folder, read, depth + 1).events, line)

    read.add(session)
    reader = PartsReader(Log(path, _records(path, session), {}, []), children)
    reader.transcript.session = session
    reader.transcript.cwd = reader.calls.cwd = folder
    return reader.read()


def _records(path: Path, session: str) -> Iterator[Piece]:
    """Each message as an export would hold it. Its number stands for a line."""
    for number, (key, info, parts) in enumerate(_rows(path, _MESSAGES, session), 1):
        fields = info.strip()[1:] if isinstance(info, bytes) else b""
        yield number, b'{"info":{"id":%b,%b,"parts":[%b]}' % (json.encode(_text(key)), fields, parts or b"")


def _text(column: object) -> str:
    return column.decode(errors="replace") if isinstance(column, bytes) else ""


def _rows(path: Path, query: str, *values: str) -> Iterator[Any]:
    """One query is one snapshot, so a host that is writing is neither blocked nor seen half-way."""
    try:
        with closing(sqlite3.connect(_address(path), uri=True, timeout=5)) as database:
            database.text_factory = bytes
            yield from database.execute(query, values)
    except (sqlite3.Error, OSError) as error:
        raise SkillvowError(f"{path}: cannot read the database ({error})") from None


def _address(path: Path) -> str:
    # Even a read-only connection creates the write-ahead log's files. With none there, nobody is writing.
    path = path.resolve()
    with path.open("rb") as file:
        is_idle = file.read(19)[18:] == b"\2" and not Path(f"{path}-wal").exists()
    return f"{path.as_uri()}?mode=ro{'&immutable=1' if is_idle else ''}"
