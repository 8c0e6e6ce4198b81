"""What `doctor` finds."""

from typing import Literal

from msgspec import Struct

Severity = Literal["error", "warning", "note"]
# `manual`: the host has no file for it. `off`: not asked for, or not offered.
State = Literal["current", "stale", "edited", "missing", "blocked", "manual", "off"]


class Finding(Struct, frozen=True):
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


class Diagnosis(Struct, frozen=True):
    ok: bool
    hosts: list[HostHealth]
    catalogue: State
    findings: list[Finding]
