"""A team's `skillvow.toml`. No command needs one, so its absence must cost nothing."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from ..contract.names import skill_name
from ..errors import SkillvowError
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


class TeamRoute(Table, frozen=True):
    when: Words
    phases: Annotated[tuple[Phase, ...], Meta(min_length=1)]


class CheckSettings(Table, frozen=True):
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    min_score: Annotated[float, Meta(ge=0, le=1)] | None = None


class DoctorSettings(Table, frozen=True):
    ignore: tuple[str, ...] = ()


class _Choices(Table, frozen=True):
    language: str | None = None
    hosts: tuple[str, ...] = ()
    reports: Literal["short", "full"] = "short"
    always_allowed: tuple[Words, ...] = ()
    skills: dict[str, SkillSettings] = {}
    routes: tuple[TeamRoute, ...] = ()
    check: CheckSettings = CheckSettings()
    doctor: DoctorSettings = DoctorSettings()


class _AsWritten(_Choices, frozen=True):
    templates: Words | None = None


class Settings(_Choices, frozen=True):
    """`language` is None and `hosts` is empty where the team has not chosen."""

    templates: Path | None = None


def load_settings(
    start: Path,
    *,
    hosts: Callable[[Iterable[str]], tuple[str, ...]] = tuple,
    language: Callable[[str], str] = str,
    rules: Callable[[Iterable[str], Iterable[str]], object] | None = None,
    doctor_codes: Callable[[Iterable[str]], object] = tuple,
) -> Settings:
    """The settings of the project that holds `start`, or the defaults.

    A caller that uses a kind of name gives the function that knows those, and its error gets the file's path.
    """
    path = find_project(start) / SETTINGS_FILE
    if not path.exists():
        return Settings()
    import tomllib

    from .strict import convert

    try:
        written = convert(tomllib.loads(read_text(path)), _AsWritten, path)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise SkillvowError(f"{path}: not valid TOML: {error}") from None
    values = structs.asdict(written)
    try:
        values["hosts"] = hosts(written.hosts)
        values["language"] = None if written.language is None else language(written.language)
        values["always_allowed"] = tuple(map(_allowed_skill, written.always_allowed))
        doctor_codes(written.doctor.ignore)
        if rules:
            rules(written.check.select, written.check.ignore)
    except SkillvowError as error:
        raise SkillvowError(f"{path}: {error}") from None
    if written.templates is not None:
        values["templates"] = _templates_folder(written.templates, path)
    return Settings(**values)


def _allowed_skill(spelling: str) -> str:
    """The pointer quotes these, so nothing but a name may pass."""
    if not re.fullmatch(r"\w[\w.:-]*", name := skill_name(spelling)):
        raise SkillvowError(f"always-allowed: {spelling!r} is not a skill name; list each skill by its name")
    return name


def _templates_folder(name: str, path: Path) -> Path:
    folder = Path(os.path.realpath(path.parent / name.replace("\\", "/").replace("\0", "")))
    if not folder.is_relative_to(path.parent):
        raise SkillvowError(f"{path}: templates {name!r} is outside the project; name a folder inside it")
    if not folder.is_dir():
        raise SkillvowError(f"{path}: templates {name!r} is not a folder")
    return folder
