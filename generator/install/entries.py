"""Our entries in the hosts' settings files: an item of a JSON list, or a named member in JSON or TOML."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from ..shared.files import digest, is_obstructed, real
from ..shared.writing import content_of
from . import json_text, toml_text
from .block import BOM, as_bytes, as_text
from .destination import Destination
from .plan import Change, LeftAlone, Part, Plan
from .record import RecordedEntry


class SettingsEntry(Struct, frozen=True, kw_only=True):
    # The hosts that should have it now. With none, it is taken out.
    hosts: tuple[str, ...]
    part: Part = "hook"
    file: Path
    # The keys that lead to the list or the object that holds it.
    keys: tuple[str, ...]
    # Text stands for the whole of a file of our own.
    value: dict[str, Any] | str
    # Its name in an object; or, in a list, text that only our item holds.
    name: str = ""
    mark: str = ""
    # Tells the record which of one file's entries this is. The end-of-turn hook has none.
    label: str = ""
    # What a new file must state besides.
    blank: dict[str, Any] = {}
    comments_allowed: bool = False


def plan_entries(plan: Plan, entries: Iterable[SettingsEntry]) -> None:
    """Takes every entry that skillvow can write, wanted or not, so that it knows the recorded ones."""
    by_file: dict[Path, dict[str, SettingsEntry]] = {}
    for entry in entries:
        path = real(entry.file)
        twin = by_file.get(path, {}).get(entry.label)
        if twin and twin.value == entry.value:
            by_file[path][entry.label] = structs.replace(twin, hosts=twin.hosts + entry.hosts)
        elif not twin and _may_change(plan.destination, entry):
            by_file.setdefault(path, {})[entry.label] = entry
        elif entry.hosts:
            reason = "leads outside this folder, or to something that is not its settings file"
            plan.left_alone.append(
                LeftAlone(entry.part, entry.file, reason, "make it a plain file", entry.hosts)
            )
    recorded = {}
    for name, old in plan.old.hooks.items():
        file, label = file_and_label(name)
        if (place := plan.destination.path(file)) and label in by_file.get(place, ()):
            recorded[place, label] = old
        elif plan.keeps_unreachable("hook", name):
            plan.new.hooks[name] = old
    for path, labelled in by_file.items():
        plan.examined.add(path)
        _plan_file(plan, path, labelled, {label: old for (at, label), old in recorded.items() if at == path})


def entries_in_place(
    destination: Destination, entries: Iterable[SettingsEntry]
) -> Iterator[tuple[SettingsEntry, str, RecordedEntry]]:
    """Those that are there as we write them, each with its name in a record and what that would say."""
    for entry in entries:
        if file := destination.name(path := real(entry.file)):
            with suppress(ValueError):
                if _hash(entry.value) in _ours(as_text(content_of(path)), entry).values():
                    yield entry, _record_name(file, entry), RecordedEntry(_hash(entry.value), found=0)


def _may_change(destination: Destination, entry: SettingsEntry) -> bool:
    path = real(entry.file)
    # Through a link, only a file of much the same name: a dotfiles folder's, not a package.json.
    return path.name.endswith(entry.file.name) and bool(destination.name(path)) and not is_obstructed(path)


def _record_name(file: str, entry: SettingsEntry) -> str:
    return f"{file}#{entry.label}" if entry.label else file


def file_and_label(record_name: str) -> tuple[str, str]:
    """A folder's name may hold a `#` too."""
    file, _, label = record_name.rpartition("#")
    return (file, label) if file and label.isalnum() else (record_name, "")


def _plan_file(
    plan: Plan, path: Path, entries: Mapping[str, SettingsEntry], recorded: Mapping[str, RecordedEntry]
) -> None:
    before, depths = content_of(path), {label: old.found for label, old in recorded.items()}
    text = as_text(before)
    # Each entry that changes, with the text after it.
    steps: list[tuple[SettingsEntry, str]] = []
    for label, entry in entries.items():
        old, name = recorded.get(label), _record_name(plan.name(path), entry)
        if not (entry.hosts or old):
            continue
        try:
            found = _ours(text, entry)
            plan.serve(entry.part, entry.hosts)
            known = {_hash(entry.value), old and old.hash, *plan.old.superseded}
            if len(found) <= 1 and known.issuperset(found.values()):
                depths[label] = _depth(text, entry, {entries[it].keys: depth for it, depth in depths.items()})
                if (updated := _updated(text, entry, found, depths[label])) != text:
                    text = updated
                    steps.append((entry, text))
                if entry.hosts:
                    plan.new.hooks[name] = RecordedEntry(_hash(entry.value), depths[label])
                continue
            reason, fix = "its skillvow entry is not as skillvow wrote it", "delete that entry"
        except (ValueError, RecursionError) as error:
            found, reason, fix = {}, f"cannot be read as the host's settings ({error})", "mend it"
        fix += ", and run this again"
        plan.left_alone.append(LeftAlone(entry.part, path, reason, fix, entry.hosts, in_place=bool(found)))
        if old:
            plan.new.hooks[name] = old
    part, *also = dict.fromkeys(entry.part for entry, _ in steps) or [next(iter(entries.values())).part]
    if recorded and not text and plan.we_created(path):
        plan.add(Change(part, path, before, None, also=tuple(also)))
    elif text != as_text(before):
        hosts = tuple(dict.fromkeys(host for entry, _ in steps for host in entry.hosts))
        plan.add(Change(part, path, before, as_bytes(text), hosts, tuple(also), tuple(it for _, it in steps)))


def _hash(value: object) -> str:
    if isinstance(value, str):
        # A formatter may drop a statement's semicolon, even where it is told to leave the statement alone.
        value = value.removeprefix(BOM).replace("\r\n", "\n").replace(";\n", "\n")
    return digest(json.dumps(value, sort_keys=True, default=str))


def _containers(text: str, entry: SettingsEntry) -> list[Any]:
    """Those that exist of the file's object and of what the entry's keys lead to."""
    if isinstance(entry.value, str) or not text.removeprefix(BOM).strip():
        return []
    is_toml = entry.file.suffix == ".toml"
    containers = [
        toml_text.parse(text) if is_toml else json_text.parse(text, comments=entry.comments_allowed)
    ]
    if not isinstance(containers[0], dict):
        raise ValueError("it is not a JSON object")
    for depth, key in enumerate(entry.keys, 1):
        if key not in containers[-1]:
            break
        containers.append(containers[-1][key])
        is_list = depth == len(entry.keys) and not entry.name
        if not isinstance(containers[-1], list if is_list else dict):
            raise ValueError(f"`{key}` is not {'a list' if is_list else 'an object'}")
    return containers


def _ours(text: str, entry: SettingsEntry) -> dict[json_text.Key, str]:
    """The hash of each thing that claims to be this entry, by its name or index."""
    if isinstance(entry.value, str):
        return {0: _hash(text)} if text else {}
    containers = _containers(text, entry)
    if len(containers) <= len(entry.keys):
        return {}
    if entry.name:
        return {name: _hash(item) for name, item in containers[-1].items() if name == entry.name}
    return {n: _hash(item) for n, item in enumerate(containers[-1]) if entry.mark in json.dumps(item)}


def _depth(text: str, entry: SettingsEntry, recorded: Mapping[tuple[str, ...], int]) -> int:
    """How many of the containers around the entry are the user's, and were not made for an entry of ours."""
    ours = (depth for keys, depth in recorded.items() if keys[:depth] == entry.keys[:depth])
    return min([len(_containers(text, entry)), *ours])


def _updated(text: str, entry: SettingsEntry, found: Mapping[json_text.Key, str], depth: int) -> str:
    if entry.hosts and _hash(entry.value) in found.values():
        return text
    if isinstance(entry.value, str):
        return entry.value if entry.hosts else ""
    if entry.file.suffix == ".toml":
        text = toml_text.remove(text, (*entry.keys, entry.name)) if found else text
        return toml_text.append(text, (*entry.keys, entry.name), entry.value) if entry.hosts else text
    if not found:
        return _add(text, entry) if entry.hosts else text
    place = [*entry.keys, *found]
    return json_text.replace(text, place, entry.value) if entry.hosts else _remove(text, entry, place, depth)


def _add(text: str, entry: SettingsEntry) -> str:
    there = len(_containers(text, entry))
    if there > len(entry.keys):
        return json_text.append(text, entry.keys, entry.value, entry.name)
    value: Any = {entry.name: entry.value} if entry.name else [entry.value]
    for key in reversed(entry.keys[there:]):
        value = {key: value}
    if not there:
        return text + json.dumps(entry.blank | value, indent=2) + "\n"
    return json_text.append(text, entry.keys[: there - 1], value, entry.keys[there - 1])


def _remove(text: str, entry: SettingsEntry, place: list[json_text.Key], depth: int) -> str:
    """Take out the entry, with each container that we added for it and that holds nothing else."""
    containers = _containers(text, entry)
    while len(place) > max(depth, 1) and len(containers[len(place) - 1]) == 1:
        place.pop()
    text = json_text.remove(text, place)
    head, _, body = text.partition("{")
    is_blank = "".join(f"{{{body}".split()) == json.dumps(entry.blank, separators=(",", ":"))
    return head if is_blank and not depth else text
