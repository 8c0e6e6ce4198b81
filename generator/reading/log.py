"""A conversation whose format is known, and what a format provides."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, tee
from pathlib import Path
from typing import Any

from msgspec import Struct

from ..errors import SkillvowError
from .events import Transcript
from .framing.conversations import Piece
from .values import parse

# Reads one conversation of a database. It can be pickled, for a worker to call.
Stored = Callable[[], Transcript]

# Bookkeeping may come first, so a format is looked for in one group of records after another.
_MOST_SEARCHED = 1000
_LEAST_IN_GROUP, _MOST_IN_GROUP, _GROUP_BYTES = 10, 32, 8000
_LOG_KEYS = rb'"(?:role|sessionId|session_id|sessionID|parentUuid|session_meta|payload|thread_id)"'


class Log(Struct):
    """One conversation of a file, recognised and not yet read."""

    path: Path
    records: Iterable[Piece]
    # The record by which a reader knew the format, and all that were looked at.
    first: dict[str, Any]
    head: list[dict[str, Any]]


class LogFormat(Struct, frozen=True):
    # Whether one decoded record can only be of this format.
    recognises: Callable[[dict[str, Any]], bool]
    read: Callable[[Log], Transcript]
    # Whether the file is a sub-agent's.
    is_side_log: Callable[[Log], bool] = lambda _log: False
    # Of a SQLite file and a project, and of a file that is not JSON and its text. None for another format's.
    read_store: Callable[[Path, Path | None], list[Stored] | None] = lambda _path, _project: None
    read_plain: Callable[[Path, str], Transcript | None] = lambda _path, _text: None


def identify(
    path: Path, records: Iterator[Piece], formats: Sequence[Callable[[], LogFormat]]
) -> tuple[LogFormat, Log] | None:
    """The first of these formats to recognise one of the earliest records. Each is loaded only if asked."""
    taken: list[Piece] = []
    head: list[dict[str, Any]] = []
    while len(taken) < _MOST_SEARCHED and (pieces := _next_group(records)):
        taken += pieces
        for load, objects in zip(formats, tee(_objects(pieces, head), len(formats)), strict=True):
            log_format = load()
            if first := next(filter(log_format.recognises, objects), None):
                return log_format, Log(path, chain(taken, records), first, head)
    for line, data in taken:
        if re.search(_LOG_KEYS, data) and parse(data) is None:
            raise SkillvowError(f"{path}: line {line} is broken JSON, and no other shows the log's format")
    return None


def _next_group(records: Iterator[Piece]) -> list[Piece]:
    """Small records cost less to look at than the other formats do to load."""
    pieces, size = [], 0
    for piece in records:
        pieces.append(piece)
        size += len(piece[1])
        if len(pieces) == _MOST_IN_GROUP or (len(pieces) >= _LEAST_IN_GROUP and size > _GROUP_BYTES):
            break
    return pieces


def _objects(pieces: list[Piece], seen: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Each is decoded only when it is reached, since the records after the first prompt can be large."""
    for _, data in pieces:
        if isinstance(value := parse(data), dict):
            seen.append(value)
            yield value
