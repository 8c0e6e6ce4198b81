"""Which conversations a command reads, and what becomes of a file that cannot be read."""

from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from msgspec import Struct

from ..errors import SkillvowError
from ..logs.events import Transcript
from ..logs.find import find_history, is_eval_project, logs_under
from ..logs.projects import ProjectFilter
from ..logs.read import NotATranscript, read_log
from ..privacy import shown_path
from ..project import find_project

Result = TypeVar("Result")
Paths = Iterable[Path | str] | Path | str


class Inputs(Struct, frozen=True):
    # Each path, with its spelling as given. With none, the hosts' history is read.
    given: dict[Path, str]
    hosts: tuple[str, ...]
    # None for every project's history.
    project: Path | None
    since: datetime | None

    @property
    def since_stamp(self) -> str:
        return stamp(self.since.timestamp()) if self.since else ""

    def logs(self) -> list[Path]:
        if not self.given:
            return find_history(self.hosts, self.project, self.since).logs
        found = (log for path in self.given for log in (logs_under(path) if path.is_dir() else (path,)))
        wanted = ProjectFilter(None, self.since)
        # The reader gets to say what is wrong with a file that is not there.
        return [log for log in dict.fromkeys(found) if wanted.is_recent(log) or not log.exists()]

    def examine(self, log: Path, function: Callable[[Transcript], Result]) -> tuple[list[Result], str | None]:
        """The function's result for each conversation in a log, and why the rest could not be read."""
        results = []
        try:
            for transcript in read_log(log, self.project):
                if not self.hosts or transcript.host in self.hosts:
                    result = function(transcript)
                    # The folder is known only once the events are read.
                    if self.given or not is_eval_project(transcript.cwd):
                        results.append(result)
        except SkillvowError as error:
            if log in self.given or not isinstance(error, NotATranscript):
                return results, str(error).removeprefix(f"{log}: ")
        except Exception as error:
            # One file that trips a fault of ours must not hide the others' results.
            return results, f"skillvow failed on it ({type(error).__name__}); please report this"
        return results, None

    def where_looked(self) -> str:
        """Explain an empty result."""
        when = f" since {self.since:%Y-%m-%d %H:%M} UTC" if self.since else ""
        if self.given:
            return f"No transcript{when} in: {', '.join(map(shown_path, self.given.values()))}"
        places = find_history(self.hosts, self.project, self.since).searched
        whose = shown_path(self.project) if self.project else "any project"
        return "\n  ".join([f"No log of {whose}{when}. Looked in:", *map(shown_path, places)])


def choose_inputs(
    paths: Paths, hosts: Sequence[str] = (), since: datetime | None = None, *, all_projects: bool = False
) -> Inputs:
    given = {Path(path): str(path) for path in ([paths] if isinstance(paths, (str, Path)) else paths)}
    project = None if given or all_projects else find_project(Path.cwd())
    return Inputs(given, tuple(hosts), project, since)


def stamp(seconds: float) -> str:
    """A time as events hold it, so that the two compare as text."""
    return datetime.fromtimestamp(seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S")
