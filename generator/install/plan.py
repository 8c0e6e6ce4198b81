"""Everything that a run would change, gathered before any of it is written."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from ..catalog.discover import Skill
from ..contract.vocabulary import ROUTER
from ..shared.fingerprint import recordable_hashes
from ..shared.project import RECORD_FILE
from .destination import Destination
from .originals import original_languages
from .record import InstallRecord

Part = Literal["pack", "pointer", "catalogue", "routes", "hook", "runtime", "record"]
# These lie in the hosts' settings files, which may hold secrets.
SETTINGS_PARTS: tuple[Part, ...] = ("hook", "runtime")
START_AFRESH = "save what you need from it, delete it, and run this again"


class Change(Struct, frozen=True):
    part: Part
    path: Path
    # None where there is no file.
    before: bytes | None
    after: bytes | None
    # The hosts that need `after`; none for a removal, or for what all hosts share.
    hosts: tuple[str, ...] = ()
    # Other parts that change in the same file.
    also: tuple[Part, ...] = ()
    # Of a settings file: its text after each of the entries that change in it.
    stages: tuple[str, ...] = ()

    @property
    def folder(self) -> Path | None:
        """The copy of the pack that this file is in, if any."""
        folders = (folder for folder in self.path.parents if folder.name == ROUTER)
        return next(folders, None) if self.part == "pack" else None


class LeftAlone(Struct, frozen=True):
    part: Part
    path: Path
    reason: str
    fix: str
    hosts: tuple[str, ...] = ()
    # True where the hosts still get something, though it is not what we would write.
    in_place: bool = False


class Plan(Struct):
    destination: Destination
    old: InstallRecord
    new: InstallRecord
    changes: list[Change] = []
    left_alone: list[LeftAlone] = []
    notes: list[str] = []
    # Files of ours that are gone afterwards, whether we remove them or someone already has.
    vacated: list[Path] = []
    # The catalogue's skills, the plugins enabled beside them, and a route's skills that are nowhere.
    skills: list[Skill] = []
    plugins: set[str] = set()
    missing_skills: list[str] = []
    # Links that git checked out as plain files. We follow them, and the hosts cannot.
    flat_links: list[Path] = []
    # The hosts that find each part once the changes are made.
    served: dict[Part, set[str]] = {}
    # Files that a killed run may have been writing, and the checksums of lists that this one replaces.
    examined: set[Path] = set()
    superseded: set[str] = set()

    def name(self, path: Path) -> str:
        name = self.destination.name(path)
        assert name is not None, f"{path} was never admitted"
        return name

    def add(self, change: Change) -> None:
        self.examined.add(change.path)
        if change.after is None:
            self.vacated.append(change.path)
        if change.before != change.after:
            self.changes.append(change)

    def serve(self, part: Part, hosts: tuple[str, ...]) -> None:
        self.served.setdefault(part, set()).update(hosts)

    def we_created(self, path: Path) -> bool:
        name = self.destination.name(path) or ""
        return name in (*self.old.created, Path(RECORD_FILE).parent.name) or ROUTER in name.split("/")

    def we_wrote(self, content: bytes | str, hashes: Collection[str | None], name: str = ".md") -> bool:
        """Whether the text has one of these hashes, or is known to be ours, whatever its layout is now."""
        known = {*hashes, *self.old.superseded, *original_languages()}
        return not known.isdisjoint(recordable_hashes(content, name))

    def admit(
        self, part: Part, old: Mapping[str, str], new: dict[str, str], can_be_ours: Callable[[Path], bool]
    ) -> dict[Path, str]:
        """Entries of the old record by real path. It may come from anyone, so each must prove its place."""
        admitted = {}
        for name, recorded in old.items():
            if (path := self.destination.path(name)) and can_be_ours(path):
                admitted[path] = recorded
            elif self.keeps_unreachable(part, name):
                new[name] = recorded
        self.examined.update(admitted)
        return admitted

    def keeps_unreachable(self, part: Part, name: str) -> bool:
        """Report a name in the old record that we cannot follow, and say whether the new one keeps it."""
        if moved := self.destination.user and name.startswith("$"):
            reason, fix = f"{name.partition('/')[0]} is not set now", "set it as it was, and run this again"
        else:
            reason, fix = "the record names it, but skillvow does not write there", "nothing is needed"
        self.left_alone.append(LeftAlone(part, Path(name), reason, fix, in_place=True))
        return moved
