"""The catalogue and the routes. Beside each is a file with a checksum for each of its passages.

So the record need not change with them, our lines are known after any merge, and the model reads none of it.
"""

import re
from collections.abc import Mapping
from pathlib import Path

from ..shared.files import digest, is_obstructed, real
from ..shared.fingerprint import fingerprint, passages
from ..shared.project import CATALOG_FILE, ROUTES_FILE
from ..shared.writing import content_of
from .block import BOM, as_text
from .plan import START_AFRESH, Change, LeftAlone, Part, Plan

LISTS: dict[str, Part] = {CATALOG_FILE: "catalogue", ROUTES_FILE: "routes"}
CONFLICT_MARKER = re.compile(r"^(?:={7}|(?:<{7}|>{7}|\|{7})(?: .*)?)\r?$", re.MULTILINE)
CHECKSUM = re.compile("[0-9a-f]{8}")
# 0.1.0 ended each line with its checksum.
SEAL = re.compile(r"\s\\?\^([0-9a-f]{4})\b")
MOST_PHASES = 20


def plan_lists(plan: Plan, texts: Mapping[str, str]) -> None:
    """`texts` holds those that are wanted, by file name."""
    for name, part in LISTS.items():
        listed = plan.destination.root / name
        path = real(listed.parent) / listed.name
        sums = path.with_suffix(".sums")
        if blocked := next((it for it in (path, sums) if real(it) != it or is_obstructed(it)), None):
            if name in texts:
                plan.left_alone.append(LeftAlone(part, blocked, "is not a plain file", "move it away"))
            continue
        plan.examined.update((path, sums))
        was_written = sums.exists() or (part == "catalogue" and plan.old.choices.hosts)
        if name in texts or was_written or SEAL.search(as_text(content_of(path))):
            _plan_list(plan, part, path, sums, texts.get(name))


def _plan_list(plan: Plan, part: Part, path: Path, sums: Path, text: str | None) -> None:
    before, sums_before = content_of(path), content_of(sums)
    recorded = _without_markers(sums_before).split()
    wanted = [passage.checksum for passage in passages(text or "")]
    if not all(map(CHECKSUM.fullmatch, recorded)):
        plan.left_alone.append(LeftAlone(part, sums, "holds more than checksums", START_AFRESH))
        return
    after = None if text is None else text.encode()
    if before is not None and text is not None and fingerprint(before) == fingerprint(text):
        after = before
    elif line := _first_foreign_line(_without_markers(before), {*recorded, *wanted, *plan.old.superseded}):
        current = {*wanted} <= {*recorded}
        reason = f"{'' if current else 'is out of date, but '}line {line} is not as skillvow wrote it"
        plan.left_alone.append(LeftAlone(part, path, reason, START_AFRESH, in_place=current))
        return
    plan.superseded.update(recorded)
    # The checksums are there for as long as the list is.
    if text is None:
        plan.add(Change(part, path, before, None))
        plan.add(Change(part, sums, sums_before, None))
        return
    if as_text(sums_before).split() != wanted:
        plan.add(Change(part, sums, sums_before, "".join(f"{it}\n" for it in wanted).encode()))
    plan.add(Change(part, path, before, after))


def _without_markers(content: bytes | None) -> str:
    return CONFLICT_MARKER.sub("", (content or b"").decode(errors="replace").removeprefix(BOM))


def _first_foreign_line(text: str, ours: set[str]) -> int | None:
    """The number of the first line that neither we, git nor a formatter wrote."""
    line = next((passage.line for passage in passages(text) if passage.checksum not in ours), None)
    return _first_unsealed_line(text) if line and SEAL.search(text) else line


def _first_unsealed_line(text: str) -> int | None:
    """The same for a list that 0.1.0 wrote."""
    start = 0
    for seal in SEAL.finditer(text):
        if all(digest(line)[:4] != seal[1] for line in _before_formatting(text[start : seal.start()])):
            break
        start = seal.end()
    rest = text[start:].lstrip()
    return text.count("\n", 0, len(text) - len(rest)) + 1 if rest else None


def _before_formatting(piece: str) -> list[str]:
    """What a line may have been before it was wrapped, escaped, or given another bullet or number."""
    line = re.sub(r"\A[*+] ", "- ", " ".join(piece.split()))
    lines = [line, re.sub(r"\\(?=[^\w\s]|_)", "", line)]
    numbers = range(1, MOST_PHASES) if re.match(r"\d+\. ", line) else ()
    return [piece.strip(), *lines, *(f"{n}. {it.partition(' ')[2]}" for it in lines for n in numbers)]
