"""What a host's `headless.py` states: how to run one confined turn, and where its log is."""

import json
import os
import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from ..errors import SkillvowError
from ..shared.text import blank_comments, parse_loose_json, read_text
from ..shared.writing import write_file
from . import host_named
from .config import table_at
from .model import layout_of


class UsersSkill(Struct, frozen=True):
    name: str
    path: Path
    # Whether an earlier skill, such as one of the project, has its name.
    has_rival: bool


class Scratch(Struct, frozen=True):
    """One attempt's folders. Both are deleted when it ends."""

    project: Path
    # Outside the project, for the host's settings.
    private: Path
    # What the host would load from the user's own folders.
    users_skills: list[UsersSkill]


class Launch(Struct, frozen=True, kw_only=True):
    """The switches that confine every turn of one attempt. The prompt always goes on standard input."""

    arguments: list[str]
    # Laid over the user's own; None takes a variable away.
    environment: Mapping[str, str | None]
    # The arguments that end a first turn, and a later one, where `{session}` stands for the id.
    first: tuple[str, ...] = ()
    later: tuple[str, ...]
    # The conversation's log, as a folder and a pattern with `{session}`, or as the arguments that print it.
    log: tuple[Path, str] | list[str]


class Headless(Struct, frozen=True):
    # The release on which the confinement was shown to hold. An older one may ignore a setting silently.
    proven: str
    # The key of the conversation's id in what the host prints.
    session_key: str
    # Raises SkillvowError where the user's setup cannot be kept out.
    confine: Callable[[Scratch], Launch]
    # In what the host prints, shows a failure that its exit status hides. The first group is the cause.
    breakdown: str | None = None
    # What the user types before a skill's name to call it.
    command_mark: str = "/"


def headless_of(host: str) -> Headless:
    headless = host_named(host).load_headless()
    if headless is None:
        raise SkillvowError(
            f"{host}: refused, as no switches have been shown to confine it; --export writes the prompts"
        )
    return headless


def user_path(host: str, place: str) -> Path:
    """Where a path that starts with `~/` is, once the host's variables have moved it."""
    return layout_of(host).locate(place, Path.home())[0]


def home_without(
    loaded: Iterable[Path], variable: str, logins: Sequence[str], scratch: Scratch
) -> Path | None:
    """An empty home, where the user's own holds any of `loaded`, which the host has no switch to ignore.

    A stored login stays behind in the user's home, so this works only with a login in the environment.
    """
    found = next((path for path in loaded if path.is_dir() or (path.is_file() and path.stat().st_size)), None)
    if found is None:
        return None
    if not any(os.environ.get(name) for name in logins):
        raise SkillvowError(
            f"{found}: refused, as the host has no switch to ignore it. Set {logins[0]}, "
            f"or set {variable} to a new folder and log in there once"
        )
    home = scratch.private / "home"
    home.mkdir()
    return home


def read_settings(path: Path) -> dict[str, Any]:
    """A TOML file, or a JSON file that may hold comments and trailing commas. It may be absent."""
    text = read_text(path) if path.is_file() else ""
    is_toml = path.suffix == ".toml"
    try:
        value = tomllib.loads(text) if is_toml else parse_loose_json(blank_comments(text).rstrip() or "{}")
    except ValueError as error:
        raise SkillvowError(f"{path}: not {'TOML' if is_toml else 'JSON'} ({error})") from None
    if not isinstance(value, dict):
        raise SkillvowError(f"{path}: not a JSON object")
    return value


def picked(settings: object, keys: Iterable[str]) -> dict[str, Any]:
    """Only keys that are named here leave a user's settings, so that no secret does."""
    table = table_at(settings)
    return {key: table[key] for key in keys if key in table}


def write_json(path: Path, value: object) -> str:
    write_file(path, json.dumps(value, indent=2))
    return str(path)
