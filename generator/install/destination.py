"""The folders that one install may write in. Every path that we change is resolved and admitted here."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ..hosts import HOST_NAMES
from ..hosts.model import Places, layout_of
from ..shared.files import real
from ..shared.writing import is_inside


class Destination(Struct, frozen=True):
    root: Path
    user: bool = False
    # A `--dir` outside the project: it gets the pack and a record, and no catalogue.
    bare: bool = False
    # Hosts' folders that the user's own environment moves out of the home, by `$VARIABLE`.
    moved_folders: dict[str, Path] = {}

    @property
    def scope(self) -> Literal["project", "user"]:
        return "user" if self.user else "project"

    @property
    def project(self) -> Path | None:
        return None if self.user else self.root

    def places(self, host: str) -> Places:
        layout = layout_of(host)
        return layout.user if self.user else layout.project

    def locate(self, host: str, places: Iterable[str]) -> list[Path]:
        return [path for place in places for path in layout_of(host).locate(place, self.root)]

    def name(self, path: Path) -> str | None:
        """What the record calls a real path; None if it is not ours to write in."""
        for prefix, folder in {"": self.root, **self.moved_folders}.items():
            if is_inside(path, folder):
                return (prefix / path.relative_to(folder)).as_posix()
        return None

    def path(self, name: str) -> Path | None:
        """The real path that a name in the record stands for; None if it leads elsewhere."""
        start, _, rest = name.partition("/")
        if not name.isprintable() or (start.startswith("$") and start not in self.moved_folders):
            return None
        path = real(self.moved_folders[start] / rest if start in self.moved_folders else self.root / name)
        return path if self.name(path) else None

    def show(self, path: Path) -> str:
        """A path as its user would type it."""
        if not (self.user or self.bare) and path.is_relative_to(self.root):
            return path.relative_to(self.root).as_posix()
        for home in (Path.home(), real(Path.home())):
            if path.is_relative_to(home):
                return f"~/{path.relative_to(home).as_posix()}"
        return str(path)


def user_destination() -> Destination:
    variables = (variable.name for host in HOST_NAMES for variable in layout_of(host).variables)
    folders = {f"${name}": Path(os.environ.get(name, "")).expanduser() for name in variables}
    moved_folders = {name: real(folder) for name, folder in folders.items() if folder.is_absolute()}
    return Destination(real(Path.home()), user=True, moved_folders=moved_folders)
