"""The folder that keeps a run's transcripts, and the settings that they were made under."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

import msgspec

from .. import __version__
from ..cases.load import load_cases
from ..cases.model import Case, Suite
from ..errors import SkillvowError
from ..hosts.confinement import read_settings, write_json
from ..shared.files import digest
from ..shared.writing import write_file
from .model import Run
from .workspace import Arm

FORMAT = 1
MANIFEST = "run.json"
CASES_FILE = "cases.json"


def fingerprint(value: object) -> str:
    return digest(json.dumps(msgspec.to_builtins(value), sort_keys=True))


def project_files(project: Path) -> dict[str, bytes]:
    files = (path for path in project.rglob("*") if path.is_file())
    return {path.relative_to(project).as_posix(): path.read_bytes() for path in files}


class _Manifest(msgspec.Struct):
    host: str
    host_version: str
    model: str | None
    # The release that started the run. 0.1.0 did not say.
    skillvow: str = ""


def changed_settings(folder: Path, settings: dict[str, object]) -> list[str]:
    """A folder takes more attempts only under the settings that it started with."""
    if not (folder / MANIFEST).exists():
        require_empty(folder)
        return []
    stored = _manifest(folder)
    return [key for key, value in settings.items() if stored.get(key) != value]


def saved_run(folder: Path) -> Run:
    """As its folder holds it, whatever has changed since."""
    try:
        manifest = msgspec.convert(_manifest(folder), _Manifest)
    except msgspec.ValidationError as error:
        raise SkillvowError(f"{folder / MANIFEST}: {error}") from None
    names = [name for name in ("pack", "against", "no-pack") if (folder / name).is_dir()]
    logs = (log for name in names for log in (folder / name).iterdir())
    repeats = [int(found[1]) for log in logs if (found := re.search(r"\.(\d{1,4})\.jsonl?$", log.name))]
    if not repeats:
        raise SkillvowError(f"{folder}: holds no finished attempt")
    return Run(
        host=manifest.host,
        program="",
        host_version=manifest.host_version,
        model=manifest.model,
        cases=load_cases(folder / CASES_FILE),
        arms=tuple(map(Arm, names)),
        repeats=max(repeats),
        timeout=0,
        folder=folder,
        is_current=manifest.skillvow == __version__,
    )


def _manifest(folder: Path) -> dict[str, object]:
    if not (path := folder / MANIFEST).is_file():
        raise SkillvowError(f"{folder}: holds no saved run, as it has no {MANIFEST}")
    stored = read_settings(path)
    if stored.get("format") != FORMAT:
        raise SkillvowError(f"{path}: format {stored.get('format')!r} is unknown; this reads {FORMAT}")
    return stored


def require_empty(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise SkillvowError(f"{folder}: is in use for something else; name a new or empty folder")


def start(folder: Path, settings: dict[str, object], cases: Iterable[Case]) -> None:
    if not (folder / MANIFEST).exists():
        write_json(folder / MANIFEST, {"format": FORMAT, "skillvow": __version__, **settings})
        # Logs hold the machine's paths and the host's own prompts.
        write_file(folder / ".gitignore", "*\n")
        write_file(folder / CASES_FILE, cases_text(cases))


def cases_text(cases: Iterable[Case]) -> str:
    return json.dumps(msgspec.to_builtins(Suite(list(cases))), indent=2, ensure_ascii=False) + "\n"
