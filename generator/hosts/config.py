"""What a host's own settings say about skills: plugins, off switches, trust and the listing's budget."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from msgspec import Struct

from ..errors import SkillvowError
from ..shared.text import parse_loose_json, read_text

T = TypeVar("T")
# `manual`: only the user can call the skill. `name-only`: the model is not shown its description.
Position = Literal["on", "name-only", "manual", "off"]


class SettingsFile(NamedTuple):
    path: Path
    data: object


class SettingsFiles(list[SettingsFile]):
    """Of several files that state one thing, the last wins. `keys` are as for `value_at`."""

    def last(self, keys: str, kind: type[T]) -> T | None:
        values = (value_at(file.data, keys, kind) for file in reversed(self))
        return next((value for value in values if value is not None), None)

    def merged(self, keys: str = "") -> dict[str, Any]:
        return {key: value for file in self for key, value in table_at(file.data, keys).items()}

    def texts(self, keys: str) -> list[tuple[str, Path]]:
        """Those of every file, each with its file."""
        return [(text, path) for path, data in self for text in texts_at(data, keys)]

    def set_in(self, keys: str, value: bool) -> Path | None:
        """The file that has the last word on a flag, if it gives it this value."""
        paths = (path for path, data in reversed(self) if value_at(data, keys, bool) is not None)
        return next(paths) if self.last(keys, bool) is value else None


class Switch(NamedTuple):
    # A skill's name, with `*` for any text, or the path of its SKILL.md.
    skill: str | Path
    position: Position
    file: Path


class AddedFolder(NamedTuple):
    """A folder of skills, or a skill's own, that a plugin or a setting adds."""

    path: Path
    plugin: str = ""


class Budget(Struct, frozen=True):
    """How much of the list of skills the model is shown, in characters."""

    size: int
    # What the host's built-in skills take, and what an entry costs beyond its name and description.
    taken: int
    per_entry: int
    # `names-kept`: every name is listed, and each description that still fits. `rest-by-name`: whole entries
    # until one does not fit, then names at no cost. `rest-omitted`: names and paths until one does not fit.
    overflow: Literal["names-kept", "rest-by-name", "rest-omitted"]
    # How a user can raise it.
    setting: str = ""
    longest_description: int | None = None


class HostConfig(Struct):
    folders: list[AddedFolder] = []
    # Of those that match a skill, the last holds.
    switches: list[Switch] = []
    # Enabled, whether or not they are on this machine.
    plugins: list[str] = []
    hooks_off_in: Path | None = None
    is_trusted: bool = True
    budget: Budget | None = None


class ConfigSource(Struct):
    """A host's settings files for one project. `may_read` keeps personal ones out of what a team shares."""

    project: Path | None
    locate: Callable[[str], list[Path]]
    may_read: Callable[[Path], bool]
    unreadable: list[Path] = []

    def files(self, *places: str) -> SettingsFiles:
        return self.read(*(path for place in places for path in self.locate(place)))

    def read(self, *paths: Path) -> SettingsFiles:
        """Those that are there. Give the one that wins last."""
        import tomllib

        files = SettingsFiles()
        for path in paths:
            parse = tomllib.loads if path.suffix == ".toml" else parse_loose_json
            try:
                if path.is_file() and self.may_read(path) and (text := read_text(path)).strip():
                    files.append(SettingsFile(path, parse(text)))
            except (SkillvowError, OSError, ValueError, RecursionError):
                self.unreadable.append(path)
        return files


def value_at(data: Any, keys: str, kind: type[T]) -> T | None:
    """The value that keys parted by spaces lead to, if it is of this kind."""
    for key in keys.split():
        data = data.get(key) if isinstance(data, dict) else None
    if kind is float and type(data) is int:  # JSON has one kind of number.
        data = float(data)
    return data if isinstance(data, kind) else None


def texts_at(data: object, keys: str) -> list[str]:
    """A list of texts, or a lone one."""
    values = value_at(data, keys, list) or [value_at(data, keys, str)]
    return [value for value in values if isinstance(value, str) and "\0" not in value]


def table_at(data: object, keys: str = "") -> dict[str, Any]:
    return value_at(data, keys, dict) or {}
