"""`.skillvow/install.json`: what was chosen and what was written, in a form that can be committed."""

from pathlib import Path

import msgspec
from msgspec import Struct

from ..errors import SkillvowError
from ..hosts.model import known_hosts
from ..pack.languages import known_language
from ..shared.project import RECORD_FILE
from ..shared.text import read_text
from .destination import Destination

FORMAT = 1


class Choices(Struct, frozen=True):
    language: str = "en"
    hosts: tuple[str, ...] = ()
    hook: bool = False
    # Skill folders given with `--dir`.
    dirs: tuple[str, ...] = ()
    runtime: bool = False

    @property
    def readers(self) -> tuple[str, ...]:
        return self.hosts + self.dirs

    @property
    def hook_hosts(self) -> tuple[str, ...]:
        return self.hosts if self.hook else ()

    @property
    def runtime_hosts(self) -> tuple[str, ...]:
        return self.hosts if self.runtime else ()


class RecordedEntry(Struct, frozen=True):
    hash: str
    # How many of the JSON containers around our entry were there before it.
    found: int


class InstallRecord(Struct):
    format: int
    skillvow: str = "0"
    choices: Choices = Choices()
    # The pack's files, and our parts of other people's files, with their fingerprints.
    files: dict[str, str] = {}
    pointers: dict[str, str] = {}
    hooks: dict[str, RecordedEntry] = {}
    # Shared files and folders that were not there before, and go when nothing else is in them.
    created: list[str] = []
    # Only while a run is at work, or after one was killed: the hashes of what it set out to replace.
    superseded: list[str] = []


def record_path(destination: Destination) -> Path:
    path = destination.path(RECORD_FILE)
    if path is None or path.name != Path(RECORD_FILE).name:
        raise SkillvowError(
            f"{destination.root / RECORD_FILE}: is reached through a link that leads elsewhere"
        )
    return path


def load_record(destination: Destination) -> InstallRecord | None:
    path = record_path(destination)
    if not path.exists():
        return None
    text = read_text(path)
    try:
        if (found := msgspec.json.decode(text, type=_Format).format) != FORMAT:
            raise SkillvowError(f"has format {found}, and this skillvow reads {FORMAT}; upgrade skillvow")
        record = msgspec.json.decode(text, type=InstallRecord)
        language, hosts = known_language(record.choices.language), known_hosts(record.choices.hosts)
    except (msgspec.DecodeError, RecursionError) as error:
        raise SkillvowError(f"{path}: damaged ({error}); delete it, and `install` rebuilds it") from None
    except SkillvowError as error:
        raise SkillvowError(f"{path}: {error}") from None
    record.choices = msgspec.structs.replace(record.choices, language=language, hosts=hosts)
    return record


def encode_record(record: InstallRecord) -> bytes:
    fields = msgspec.to_builtins(record, order="deterministic")
    if not record.choices.runtime:
        del fields["choices"]["runtime"]
    if not record.superseded:
        del fields["superseded"]
    return msgspec.json.format(msgspec.json.encode(fields), indent=2) + b"\n"


class _Format(Struct):
    format: int
