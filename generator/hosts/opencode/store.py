"""OpenCode's SQLite database. We read only the tables of conversations; others hold credentials."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from msgspec import json

from ...errors import SkillvowError
from ...reading.events import Event, Transcript
from ...reading.log import Log
from ...reading.projects import ProjectFilter
from ...reading.side_logs import DEEPEST_SUBAGENT
from ...reading.speech.subagents import subagent_work
from ...reading.values import parse
from .parts import PartsReader

_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"
# By its table of sessions, the tables that each generation of the store has.
_V1, _V2 = "session", "session_v2"
_GENERATIONS = {_V1: {_V1, "message", "part"}, _V2: {_V2, "session_message"}}
_SESSIONS = "SELECT id, parent_id, directory FROM {} ORDER BY time_created, id"
_V2_MESSAGES = "SELECT id, type, data FROM session_message WHERE session_id = ? ORDER BY seq"
_MESSAGES = """
    SELECT id, data, (
        SELECT group_concat(data) FROM (SELECT data FROM part WHERE message_id = message.id ORDER BY id)
    )
    FROM message WHERE session_id = ? ORDER BY time_created, id
"""


def sessions(path: Path, wanted: ProjectFilter) -> dict[str, str] | None:
    """The table of each conversation wanted, by its id; None for a database that is not OpenCode's."""
    present = {_text(name) for (name,) in _rows(path, _TABLES)}
    tables = [table for table, needed in _GENERATIONS.items() if needed <= present]
    # V2 copies V1's sessions and keeps their ids.
    found = {
        _text(key): table
        for table in tables
        for key, parent, folder in _rows(path, _SESSIONS.format(table))
        if not parent and (not wanted.folders or wanted.holds(_text(folder)))
    }
    return found if tables else None


def read_session(path: Path, session: str, table: str, read: set[str], depth: int = 0) -> Transcript:
    def children(child: str, line: int) -> list[Event] | None:
        if child in read:
            return []
        if depth == DEEPEST_SUBAGENT or not _columns(path, table, child):
            return None
        return subagent_work(read_session(path, child, table, read, depth + 1).events, line)

    read.add(session)
    columns = _columns(path, table, session)
    records = _records(path, session) if table == _V1 else _v2_records(path, session)
    reader = PartsReader(Log(path, enumerate(records, 1), {}, []), children)
    reader.transcript.session, reader.revert = session, parse(_text(columns.get("revert")))
    reader.transcript.cwd = reader.calls.cwd = _text(columns.get("directory"))
    return reader.read()


def _columns(path: Path, table: str, session: str) -> dict[str, object]:
    """Whichever this version keeps of a session; none if it has no such session."""
    return dict(next(_rows(path, f"SELECT * FROM {table} WHERE id = ?", session), {}))


def _records(path: Path, session: str) -> Iterator[bytes]:
    """Each message as an export would hold it."""
    for key, info, parts in _rows(path, _MESSAGES, session):
        yield b'{"info":%b,"parts":[%b]}' % (_with_fields(info, id=key), parts or b"")


def _v2_records(path: Path, session: str) -> Iterator[bytes]:
    return (_with_fields(data, id=key, type=kind) for key, kind, data in _rows(path, _V2_MESSAGES, session))


def _with_fields(data: object, **columns: object) -> bytes:
    fields = json.encode({name: _text(column) for name, column in columns.items()})
    return fields[:-1] + b"," + (data.strip()[1:] if isinstance(data, bytes) else b"")


def _text(column: object) -> str:
    return column.decode(errors="replace") if isinstance(column, bytes) else ""


def _rows(path: Path, query: str, *values: str) -> Iterator[Any]:
    """One query is one snapshot, so a host that is writing is neither blocked nor seen half-way."""
    try:
        with closing(sqlite3.connect(_address(path), uri=True, timeout=5)) as database:
            database.text_factory, database.row_factory = bytes, sqlite3.Row
            yield from database.execute(query, values)
    except (sqlite3.Error, OSError) as error:
        raise SkillvowError(f"{path}: cannot read the database ({error})") from None


def _address(path: Path) -> str:
    # Even a read-only connection creates the write-ahead log's files. With none there, nobody is writing.
    path = path.resolve()
    with path.open("rb") as file:
        is_idle = file.read(19)[18:] == b"\2" and not Path(f"{path}-wal").exists()
    # SQLite takes no host in an address, so that of a Windows share goes in the path.
    address = re.sub("^file://(?!/)", "file:////", path.as_uri())
    return f"{address}?mode=ro{'&immutable=1' if is_idle else ''}"
