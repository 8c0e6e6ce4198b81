"""Score transcripts against the contract."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import SkillvowError
from ..logs.find import is_eval_project
from ..logs.read import NotATranscript, read_log
from ..project import find_project
from ..results import CheckResult, Problem, TranscriptResult
from ..rules.registry import chosen_rules
from .inputs import gather_logs, last_written
from .options import Options
from .summary import summarise
from .transcript import check_transcript
from .workers import map_logs

if TYPE_CHECKING:
    from ..cases.model import Case


def check(
    paths: Iterable[Path | str] | Path | str = (),
    *,
    cases: "Sequence[Case]" = (),
    assume_pack: bool = False,
    prompt: str | None = None,
    since: datetime | None = None,
    last: int | None = None,
    hosts: Sequence[str] = (),
    select: Iterable[str] = (),
    ignore: Iterable[str] = (),
    timeline: bool = False,
    workers: int | None = None,
    progress: bool = False,
) -> CheckResult:
    """Check files and folders, or with no path this project's logs. A bad file becomes `unreadable`."""
    given = [paths] if isinstance(paths, (str, Path)) else list(paths)
    spellings = {str(Path(path)): str(path) for path in given}
    options = Options(
        cases=cases,
        assume_pack=assume_pack,
        prompt=prompt,
        rules=chosen_rules(select, ignore),
        hosts=tuple(hosts),
        since=_stamp(since.timestamp()) if since else "",
        timeline=timeline,
        project=None if given else find_project(Path.cwd()),
        named_files=frozenset(map(Path, given)),
    )
    logs = gather_logs(given, hosts=hosts, project=options.project, since=since)
    if last is None:
        by_log = map_logs(partial(_check_log, options=options), logs, workers=workers, progress=progress)
        results = [result for results in by_log for result in results]
    else:
        results = _latest(logs, last, options)
    for result in results:
        result.path = spellings.get(result.path, result.path)
    return CheckResult(results, summarise(results))


def _check_log(log: Path, options: Options) -> list[TranscriptResult]:
    results = []
    try:
        for transcript in read_log(log, options.project):
            if options.hosts and transcript.host not in options.hosts:
                continue
            result = check_transcript(transcript, options)
            is_too_old = bool(result.time) and result.time < options.since
            if not is_too_old and not (options.project and is_eval_project(transcript.cwd)):
                results.append(result)
    except SkillvowError as error:
        if log in options.named_files or not isinstance(error, NotATranscript):
            results.append(_unreadable(log, str(error).removeprefix(f"{log}: ")))
    except Exception as error:
        # One file that trips a fault of ours must not hide the others' results.
        results.append(
            _unreadable(log, f"skillvow failed on it ({type(error).__name__}); please report this")
        )
    return results


def _unreadable(log: Path, cause: str) -> TranscriptResult:
    return TranscriptResult(path=str(log), verdict="unreadable", problems=[Problem(None, cause)])


def _latest(logs: list[Path], count: int, options: Options) -> list[TranscriptResult]:
    """Read the newest files until no older one can hold a later conversation."""
    dated: list[tuple[str, TranscriptResult]] = []
    for written, log in sorted(((last_written(log), log) for log in logs), reverse=True):
        stamp = _stamp(min(written, datetime.now(UTC).timestamp()))
        if len(dated) >= count and dated[count - 1][0] >= stamp:
            break
        dated += [(result.time or stamp, result) for result in _check_log(log, options)]
        dated.sort(key=lambda pair: pair[0], reverse=True)
    return [result for _, result in dated[:count]]


def _stamp(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S")
