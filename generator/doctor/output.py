"""A diagnosis as text or JSON."""

from collections import Counter
from collections.abc import Iterator

import msgspec

from ..privacy import one_line
from .model import Diagnosis, Finding

MOST_PATHS_SHOWN = 5


def as_json(diagnosis: Diagnosis) -> str:
    return msgspec.json.format(msgspec.json.encode(diagnosis), indent=2).decode()


def as_text(diagnosis: Diagnosis) -> str:
    rows = [("Host", "Install", "Pack", "Pointer", "Hook", "Skills")]
    rows += [
        (it.host, it.scope or "none", it.pack, it.pointer, it.hook, str(it.skills)) for it in diagnosis.hosts
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows] if diagnosis.hosts else []
    lines.append(f"Catalogue: {diagnosis.catalogue}")
    lines += (line for finding in diagnosis.findings for line in _finding(finding))
    counts = Counter(finding.severity for finding in diagnosis.findings if finding.severity != "note")
    totals = ", ".join(f"{count} {severity}{'s' * (count > 1)}" for severity, count in counts.items())
    return "\n".join(map(one_line, (*lines, "", f"{totals or 'No problem found'}.")))


def _finding(finding: Finding) -> Iterator[str]:
    hosts = f"{', '.join(finding.hosts)}: " if finding.hosts else ""
    yield ""
    yield f"{finding.severity}[{finding.code}] {hosts}{finding.message}"
    yield from (f"  {path}" for path in finding.paths[:MOST_PATHS_SHOWN])
    if (more := len(finding.paths) - MOST_PATHS_SHOWN) > 0:
        yield f"  and {more} more (--format json lists them all)"
    yield f"  fix: {finding.fix}"
