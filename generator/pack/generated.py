"""Keep a set of generated files current in a folder that may also hold other people's work."""

import json
from collections.abc import Mapping
from pathlib import Path

import msgspec

from ..errors import SkillvowError
from ..shared.files import is_obstructed, real
from ..shared.fingerprint import fingerprint, recordable_hashes
from ..shared.text import read_text
from ..shared.writing import (
    Edit,
    apply_edits,
    clear_leftovers,
    content_of,
    guarded,
    is_inside,
    remove_if_empty,
)


def write_generated(folder: Path, files: Mapping[str, bytes], record_name: str) -> None:
    """Write `files`, and remove those that an earlier call wrote and this one does not.

    The record holds a fingerprint of each file as written. A file that matches neither it nor the new
    content is someone's work: if one is in the way, nothing is written.
    """
    root = guarded(folder)
    record = _read_record(folder / record_name)
    digests = {name: fingerprint(data, name) for name, data in sorted(files.items())}
    edits = []
    for name in digests:
        before = content_of(root / name)
        if before is not None and is_current(before, files[name], name):
            continue
        if obstacle := _obstacle(root, name, before, record.get(name)):
            raise SkillvowError(f"{folder / name}: {obstacle}; move it away, or choose another folder")
        edits.append(Edit(root / name, before, files[name]))
    # The record may come from a cloned repository.
    gone = (name for name in record.keys() - digests.keys() if name.isprintable() and _is_plain(root, name))
    for name in sorted(gone):
        if (before := content_of(root / name)) and record[name] in recordable_hashes(before, name):
            edits.append(Edit(root / name, before, None))
    if digests != record:
        if not _is_plain(root, record_name):
            raise SkillvowError(f"{folder / record_name}: is not a plain file; move it away")
        listing = json.dumps(digests, indent=2).encode() + b"\n"
        edits.append(Edit(root / record_name, content_of(root / record_name), listing))
    apply_edits(edits)
    for edit in edits:
        clear_leftovers(edit.path)
        for parent in edit.path.relative_to(root).parents[:-1] if edit.after is None else ():
            remove_if_empty(root / parent)


def is_current(found: bytes, wanted: bytes, name: str) -> bool:
    # A formatter that knows no frontmatter ruins it, which is no edit but needs mending.
    is_whole = found.startswith(b"---") or not wanted.startswith(b"---")
    return is_whole and fingerprint(found, name) == fingerprint(wanted, name)


def drift_from(wanted: Mapping[Path, bytes], difference: str) -> dict[Path, str]:
    """Each file that is missing, and with the words `difference`, each that is not current."""
    drift = {}
    for path, data in wanted.items():
        if (found := content_of(path)) is None:
            drift[path] = "missing"
        elif not is_current(found, data, path.name):
            drift[path] = difference
    return drift


def _read_record(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    try:
        return msgspec.json.decode(read_text(path), type=dict[str, str])
    except msgspec.DecodeError:
        raise SkillvowError(f"{path}: not a record of generated files; delete it and run again") from None


def _is_plain(root: Path, name: str) -> bool:
    return real(root / name) == root / name and is_inside(root / name, root)


def _obstacle(root: Path, name: str, content: bytes | None, recorded: str | None) -> str | None:
    if not _is_plain(root, name):
        return "is reached through a symbolic link"
    if is_obstructed(root / name):
        return "is no file, or has a file where one of its folders should be"
    if content is None or recorded in recordable_hashes(content, name):
        return None
    return "was edited after it was generated" if recorded else "was not written by this command"
