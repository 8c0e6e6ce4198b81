"""Rebuild a lost record from the files, pointers and hooks that are exactly ours."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from pathlib import Path

from ..errors import SkillvowError
from ..hosts import HOST_NAMES
from ..pack.languages import LANGUAGES
from ..pack.render import render_pack
from ..shared.files import real
from ..shared.fingerprint import fingerprint
from ..shared.project import CATALOG_FILE, ROUTES_FILE
from ..shared.settings import Settings, load_settings
from ..shared.writing import content_of
from .block import as_text, marked, without_block
from .copies import pack_homes
from .destination import Destination
from .entries import entries_in_place, file_and_label
from .hooks import hook_entries
from .instructions import named_files
from .originals import original_languages
from .pointers import DEFER_TO_LATER_FILE, block_in, pointer_text
from .record import FORMAT, Choices, InstallRecord
from .runtime import runtime_entries

HOSTS_LINE = re.compile(r"\bHosts:((?:,?\s[a-z-]+)+)")


def recover_record(destination: Destination, dirs: tuple[str, ...] = ()) -> InstallRecord | None:
    """None where nothing shows an earlier install. A pack alone may have been copied by hand."""
    catalogue = as_text(content_of(real(destination.root / CATALOG_FILE)))
    listed = [host for line in HOSTS_LINE.findall(catalogue) for host in re.split(r"[,\s]+", line)]
    files = {host: named_files(destination, host) for host in HOST_NAMES}
    texts = {path: as_text(content_of(path)) for paths in files.values() for path in paths}
    blocks = {path: fingerprint(block) for path, text in texts.items() if (block := block_in(text))}
    possible = (*hook_entries(destination, HOST_NAMES), *runtime_entries(destination, HOST_NAMES))
    entries = list(entries_in_place(destination, possible))
    hooks = {name: recorded for _, name, recorded in entries}
    parts = {entry.part for entry, _, _ in entries}
    # A server's entry alone may have been written by hand.
    if not (listed or blocks or any(entry.label != "server" for entry, _, _ in entries)):
        return None

    ours = original_languages() | dict(_as_written_here(destination, Settings()))
    # Broken settings or templates must not stand in the way of leaving.
    with suppress(SkillvowError):
        if (settings := load_settings(destination.root)) != Settings():
            ours |= _as_written_here(destination, settings)
    record, language = InstallRecord(FORMAT, hooks=hooks), "en"
    # For each thing that is ours, the hosts that read it.
    readers = [tuple(h for it, at, _ in entries if at == name for h in it.hosts) for name in hooks]
    for folder, hosts in pack_homes(destination, HOST_NAMES, dirs).items():
        copy = {path: fingerprint(content_of(path) or b"") for path in folder.glob("**/*.md")}
        if destination.name(folder) and (skill := copy.get(folder / "SKILL.md", "")) in ours:
            record.files |= {destination.name(path) or "": it for path, it in copy.items() if it in ours}
            readers.append(hosts)
            language = ours[skill]
    for path, found in blocks.items():
        if found in ours and (name := destination.name(path)):
            record.pointers[name] = found
            if not without_block(texts[path]):
                record.created.append(name)
            readers.append(tuple(host for host in HOST_NAMES if path in files[host]))
            language = ours[found]
    # The catalogue names the hosts. Without it, the first that reads a thing has to do.
    chosen = {host for hosts in readers for host in hosts if host in listed}
    for hosts in sorted(readers, key=len):
        if chosen.isdisjoint(hosts):
            chosen.add(hosts[0])
    hosts = tuple(host for host in HOST_NAMES if host in chosen)
    record.choices = Choices(language, hosts, "hook" in parts, dirs, "runtime" in parts)
    # What was there before is not known, but these go only once they are empty.
    names = (*record.files, *record.pointers, *record.hooks)
    record.created += [
        *(file_and_label(name)[0] for name in record.hooks),
        *(it.as_posix() for name in names for it in Path(name).parents[:-1]),
    ]
    return record if readers and (listed or record.pointers or hooks) else None


def _as_written_here(destination: Destination, settings: Settings) -> Iterator[tuple[str, str]]:
    """The fingerprint and language of each text that these settings can give."""
    listings = [CATALOG_FILE], [CATALOG_FILE, ROUTES_FILE]
    for language in LANGUAGES:
        texts = list(render_pack(language, settings.templates).values())
        for lists, runtime in product(listings, (False, True)):
            pointer = pointer_text(destination, language, lists, settings, runtime)
            texts += marked(pointer), marked(pointer + DEFER_TO_LATER_FILE)
        yield from ((fingerprint(text), language) for text in texts)
