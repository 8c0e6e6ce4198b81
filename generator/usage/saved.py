"""Results that `usage` saved as JSON: reading one, and writing over one."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import Struct

from ..errors import SkillvowError
from ..reading.framing.source import Source
from .history import UsageHistory, merged, whole_tasks
from .model import FORMAT, VERSION, UsageResult

# Found in the text, so that a file which is cut short or holds a merge conflict is reported, not passed over.
_MARK = rb'"format"\s*:\s*"%b"' % FORMAT.encode()
_MARK_OF_0_1_0 = rb'"named_not_opened"\s*:\s*\d|"never_used"\s*:\s*\['


class _Header(Struct):
    version: int


class _Saved(Struct):
    history: UsageHistory


class CountsOnlyError(SkillvowError):
    """The result holds totals, and no task."""


def read_saved(path: Path) -> UsageHistory | None:
    """None for a file of another kind. Raises SkillvowError for a result that cannot be merged."""
    try:
        blocks = Source(path).blocks() if path.is_file() else iter(())
        start = next(blocks, b"")
    except (SkillvowError, OSError):
        return None
    if not re.match(rb"\s*(?:<{7} .*\s+)?\{", start):
        return None
    if not re.search(_MARK, start):
        if re.search(_MARK_OF_0_1_0, start):
            raise CountsOnlyError(
                f"{path}: saved by skillvow 0.1.0 as totals only, so it cannot be merged task by task; "
                "move it away, and run usage on its logs again"
            )
        return None
    data = b"".join(chain([start], blocks))
    try:
        if (version := msgspec.json.decode(data, type=_Header).version) > VERSION:
            raise SkillvowError(
                f"{path}: a saved result of version {version}, and this skillvow reads version {VERSION}; "
                "upgrade skillvow"
            )
        return msgspec.json.decode(data, type=_Saved).history
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SkillvowError(f"{path}: a saved result, but damaged ({error})") from None


def require_no_saved_tasks(destination: Path) -> None:
    """Their logs may be gone, so the file may be the only copy."""
    with suppress(CountsOnlyError):
        if (earlier := read_saved(destination)) and earlier.tasks:
            raise SkillvowError(
                f"{destination}: holds saved tasks, which only JSON from `usage` can keep; name another file"
            )


def keep_earlier(result: UsageResult, destination: Path, format: str, inputs: Iterable[Path]) -> int:
    """Add the history of the file that is about to be replaced, whose logs may be gone. Returns the gain."""
    try:
        earlier = read_saved(destination) or UsageHistory()
    except CountsOnlyError:
        place = destination.resolve()
        if place in map(Path.resolve, inputs):
            raise
        # It lies among the logs that it was counted from, and is no input.
        result.problems = [each for each in result.problems if Path(each.path).resolve() != place]
        return 0
    if format != "json":
        require_no_saved_tasks(destination)
        return 0
    before, result.history = result.history, merged([earlier], [result.history])
    return len({task.key for task in whole_tasks(result.history.tasks)} - {task.key for task in before.tasks})
