"""The pointer in the hosts' always-on files."""

import re
from collections.abc import Collection
from pathlib import Path

from ..hosts import HOST_NAMES
from ..hosts.model import layout_of
from ..pack.render import render_pointer
from ..shared.files import is_obstructed
from ..shared.fingerprint import fingerprint
from ..shared.project import CATALOG_FILE, ROUTES_FILE
from ..shared.settings import Settings
from ..shared.writing import content_of
from .block import BrokenMarkersError, as_bytes, as_text, find_block, marked, with_block, without_block
from .destination import Destination
from .instructions import choose_files, is_last_resort, named_files
from .plan import Change, LeftAlone, Plan

# A link or a setting can name any file; we add text only to one that holds prose.
PROSE_FILE = re.compile(r".*(\.md|\.mdc|\.markdown|rules|instructions(\.txt)?)", re.IGNORECASE)
# An AGENTS.override.md of ours must not hide an AGENTS.md that someone adds later.
DEFER_TO_LATER_FILE = "If there is an `AGENTS.md` beside this file, read and follow it too."


def pointer_text(
    destination: Destination, language: str, lists: Collection[str], settings: Settings, runtime: bool
) -> str:
    home = "~/" if destination.user else ""
    catalog, routes = (home + name if name in lists else None for name in (CATALOG_FILE, ROUTES_FILE))
    return render_pointer(
        language,
        catalog=catalog,
        routes=routes,
        overrides=settings.templates,
        reports=settings.reports,
        always_allowed=settings.always_allowed,
        runtime=runtime,
    )


def plan_pointers(plan: Plan, pointer: str) -> None:
    destination, hosts = plan.destination, plan.new.choices.hosts
    recorded = plan.admit("pointer", plan.old.pointers, plan.new.pointers, _holds_prose)
    named = (path for host in HOST_NAMES for path in named_files(destination, host))
    files = {
        path: content_of(path)
        for path in (*named, *recorded)
        if destination.name(path) and _holds_prose(path) and not is_obstructed(path)
    }
    # By hash and not by place, since people rename these files and copy one to another.
    known = {*recorded.values(), fingerprint(marked(pointer))}
    texts = {path: as_text(content) for path, content in files.items()}
    ours = {path for path, text in texts.items() if (block := block_in(text)) and plan.we_wrote(block, known)}
    vanishing = {path for path in ours if plan.we_created(path) and not without_block(texts[path])}
    writable = {path for path, text in texts.items() if "\0" not in text}
    chosen = choose_files(destination, hosts, vanishing=vanishing, ours=ours, writable=writable)
    # Hard links: a block in one is in the other.
    for path, served in [item for item in chosen.items() if item[0].exists()]:
        chosen = {twin: served for twin in files if twin.exists() and twin.samefile(path)} | chosen

    for path, content in files.items():
        text, found, served = texts[path], block_in(texts[path]), chosen.get(path, ())
        plan.serve("pointer", served)
        if found and path not in ours:
            if path in chosen or path in recorded:
                _leave_edited(plan, path, recorded.get(path), served)
        elif path in chosen:
            block = marked(pointer + _last_resort_line(plan, path, content is None or path in vanishing))
            plan.new.pointers[plan.name(path)] = fingerprint(block)
            if fingerprint(found or "") != fingerprint(block):
                plan.add(Change("pointer", path, content, as_bytes(with_block(text, block)), served))
        elif found or (content is None and path in recorded):
            rest = None if path in vanishing or not content else as_bytes(without_block(text))
            plan.add(Change("pointer", path, content, rest))
    for host in hosts:
        if not any(host in served for served in chosen.values()):
            _report_unreached(plan, host, pointer, writable)


def _holds_prose(path: Path) -> bool:
    return bool(PROSE_FILE.fullmatch(path.name))


def block_in(text: str) -> str | None:
    """Where the markers are broken, a text that is not ours."""
    try:
        return find_block(text)
    except BrokenMarkersError:
        return "broken"


def _leave_edited(plan: Plan, path: Path, recorded: str | None, hosts: tuple[str, ...]) -> None:
    reason = "its skillvow block is not as skillvow wrote it"
    fix = "move your own words out of the block, delete it with its markers, and run this again"
    plan.left_alone.append(LeftAlone("pointer", path, reason, fix, hosts, in_place=True))
    if recorded:
        plan.new.pointers[plan.name(path)] = recorded


def _last_resort_line(plan: Plan, path: Path, only_ours: bool) -> str:
    if not (only_ours and is_last_resort(path)):
        return ""
    if not path.exists():
        plan.notes.append(
            f"The pointer is in {path.name}, because a new AGENTS.md would hide a CLAUDE.md from OpenCode. "
            "If you add an AGENTS.md, run `skillvow install` again to move it there."
        )
    return DEFER_TO_LATER_FILE


def _report_unreached(plan: Plan, host: str, pointer: str, writable: set[Path]) -> None:
    title, files = layout_of(host).title, named_files(plan.destination, host)
    if not files:
        plan.notes.append(
            f"{title} keeps a user's rules in its settings, not in a file. Add there:\n{pointer}"
        )
        return
    if blocked := next((path for path in files if path not in writable), None):
        reason = f"{title} reads it, but it is outside this folder, or is not a UTF-8 Markdown file"
        plan.left_alone.append(LeftAlone("pointer", blocked, reason, "make it a plain UTF-8 file", (host,)))
    else:
        reason = f"{title} needs it for the pointer, but a new one would hide other instructions from a host"
        fix = "create it with what it should hold or import, and run this again"
        plan.left_alone.append(LeftAlone("pointer", files[0], reason, fix, (host,)))
