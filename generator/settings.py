"""A team's `skillvow.toml`. No command needs one, so its absence must cost nothing."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field, structs

from .errors import SkillvowError
from .hosts import HOST_NAMES
from .project import SETTINGS_FILE, find_project
from .text import read_text

Words = Annotated[str, Meta(min_length=1)]


class Table(Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """A table of the settings file: keys in kebab case, and none that we do not know."""


class SkillSettings(Table, frozen=True):
    domains: tuple[Words, ...] = ()
    stages: tuple[Words, ...] = ()


class Phase(Table, frozen=True):
    name: Words
    primary: Words
    support: tuple[Words, ...] = ()
    exit_gate: str = ""


class Route(Table, frozen=True):
    when: Words
    phases: Annotated[tuple[Phase, ...], Meta(min_length=1)]


class CheckSettings(Table, frozen=True):
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    min_score: Annotated[float, Meta(ge=0, le=1)] | None = None


class _Choices(Table, frozen=True):
    language: str | None = None
    hosts: tuple[str, ...] = ()
    skills: dict[str, SkillSettings] = field(default_factory=dict)
    routes: tuple[Route, ...] = ()
    check: CheckSettings = CheckSettings()


class _AsWritten(_Choices, frozen=True):
    templates: Words | None = None


class Settings(_Choices, frozen=True):
    """`language` is None and `hosts` is empty where the team has not chosen."""

    templates: Path | None = None


def load_settings(start: Path) -> Settings:
    """The settings of the project that holds `start`, or the defaults."""
    path = find_project(start) / SETTINGS_FILE
    return _read(path) if path.exists() else Settings()


def known_spelling(word: str, known: Collection[str], what: str) -> str:
    """`word` as `known` spells it, whatever its letter case."""
    for spelling in known:
        if spelling.lower() == word.strip().lower():
            return spelling
    raise SkillvowError(f"{what} {word!r} is unknown; choose from {', '.join(known)}")


def _read(path: Path) -> Settings:
    import tomllib

    from .pack.languages import LANGUAGES
    from .strict import convert

    try:
        written = convert(tomllib.loads(read_text(path)), _AsWritten, path)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SkillvowError(f"{path}: not valid TOML: {error}") from None
    values = structs.asdict(written)
    values["hosts"] = tuple(known_spelling(host, HOST_NAMES, f"{path}: host") for host in written.hosts)
    if written.language is not None:
        values["language"] = known_spelling(written.language, LANGUAGES, f"{path}: language")
    if written.templates is not None:
        values["templates"] = _templates_folder(written.templates, path)
    return Settings(**values)


def _templates_folder(name: str, path: Path) -> Path:
    folder = Path(os.path.realpath(path.parent / name.replace("\\", "/").replace("\0", "")))
    if not folder.is_relative_to(path.parent):
        raise SkillvowError(f"{path}: templates {name!r} is outside the project; name a folder inside it")
    if not folder.is_dir():
        raise SkillvowError(f"{path}: templates {name!r} is not a folder")
    return folder
