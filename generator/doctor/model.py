"""What `doctor` finds."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from ..errors import SkillvowError
from ..shared.strict import suggestion

Severity = Literal["error", "warning", "note"]
# `manual`: the host has no file for it. `off`: not asked for, or not offered.
# `disabled`: in place, but switched off in the host's settings.
State = Literal["current", "stale", "edited", "missing", "blocked", "disabled", "manual", "off"]
CODES = (
    *(
        f"{part}-{state}"
        for part in ("pack", "pointer", "catalogue", "routes", "hook", "runtime")
        for state in ("missing", "stale", "blocked", "edited", "unneeded")
    ),
    *(f"skill-{state}" for state in ("dropped", "shadowed", "ambiguous", "unseen", "hidden", "disabled")),
    *("skill-in-subfolder", "skills-alike", "listing-over-budget", "description-cut"),
    *("pack-disabled", "hook-disabled", "folder-untrusted", "settings-unreadable", "route-skill-disabled"),
    *("not-installed", "record-missing", "pointer-misplaced", "pointer-manual", "hook-idle", "hook-review"),
    *("route-skill-missing", "route-skill-personal", "labelled-skill-missing"),
    *("link-as-file", "host-not-chosen", "runtime-idle"),
)


class DoctorFinding(Struct, frozen=True):
    """One cause with one fix, however many files have it. Only an `error` makes `doctor` fail."""

    severity: Severity
    code: str
    message: str
    fix: str
    hosts: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()


class HostHealth(Struct, frozen=True):
    host: str
    # Whose install serves this host, if any.
    scope: Literal["project", "user"] | None
    pack: State
    pointer: State
    hook: State
    # How many skills other than the router it loads.
    skills: int
    runtime: State = "off"


class Diagnosis(Struct, frozen=True):
    ok: bool
    hosts: list[HostHealth]
    catalogue: State
    findings: list[DoctorFinding]
    # How many more there are with an ignored code.
    ignored: int


def known_codes(names: Iterable[str]) -> set[str]:
    codes = {name.strip().lower() for name in names}
    if unknown := sorted(codes.difference(CODES)):
        raise SkillvowError(f"doctor has no code {unknown[0]!r}; {suggestion(unknown[0], CODES)}")
    return codes
