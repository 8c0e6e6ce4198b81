"""OpenCode's database, its older tree of JSON files, `opencode export` and `opencode run --format json`."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

from ...reading.events import Event, Transcript
from ...reading.framing.conversations import Piece
from ...reading.log import Log, LogFormat, Stored
from ...reading.projects import ProjectFilter, entries
from ...reading.side_logs import SideLogs, is_plain_id
from ...reading.values import as_dict, as_text, encode
from ...shared.text import read_text
from .parts import PartsReader


def recognises(record: dict[str, Any]) -> bool:
    is_export = "info" in record and ("parts" in record or "messages" in record)
    is_stream = "type" in record and isinstance(record.get("part"), dict)
    is_stream &= "sessionID" in record or record.get("type") in ("step_start", "tool_use", "text")
    return is_export or is_stream or _is_session_file(record)


def _is_session_file(record: dict[str, Any]) -> bool:
    return as_text(record.get("id")).startswith("ses_") and {"title", "time"} <= set(record)


def is_side_log(log: Log) -> bool:
    session = as_dict(log.first.get("info", log.first))
    return "parentID" in session and "role" not in session


def read(log: Log) -> Transcript:
    return _reader(log, SideLogs(log.path, FORMAT)).read(as_subagent=is_side_log(log))


def read_store(path: Path, project: Path | None) -> list[Stored] | None:
    from .store import read_session, sessions

    found = sessions(path, ProjectFilter(project))
    return None if found is None else [partial(read_session, path, *each, set()) for each in found.items()]


def _reader(log: Log, side_logs: SideLogs) -> PartsReader:
    def children(session: str, line: int) -> list[Event] | None:
        places = [log.path.parent / f"{session}.json"] if is_plain_id(session) else []
        return side_logs.events(line, places, lambda child: _reader(child, side_logs).read())

    if _is_session_file(log.first) and "messages" not in log.first:
        log.records = _stored_records(log.path, log.first)
    return PartsReader(log, children)


def _stored_records(path: Path, session: dict[str, Any]) -> Iterator[Piece]:
    """`session/PROJECT/ID.json` has its messages under `message/`, and their parts under `part/`."""
    yield 0, encode({"info": session})
    folder = path.absolute().parent.parent
    if folder.name != "session" or not is_plain_id(session["id"]):
        return
    for number, message in enumerate(entries(folder.parent / "message" / session["id"], ".json"), 1):
        parts = ",".join(map(read_text, entries(folder.parent / "part" / message.stem, ".json")))
        yield number, f'{{"info":{read_text(message)},"parts":[{parts}]}}'.encode()


FORMAT = LogFormat(recognises, read, is_side_log, read_store=read_store)
