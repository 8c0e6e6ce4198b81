"""Findings about a host's own settings: what they switch off, and whether it trusts the project."""

from collections.abc import Iterator

from ..catalog.survey import Survey
from ..contract.names import is_router
from ..hosts.model import layout_of
from ..install.destination import Destination
from .model import DoctorFinding, Severity

SWITCH_ON = "switch it on there, unless that is meant"


def switch_findings(
    host: str, found: Survey, destination: Destination, has_hook: bool
) -> Iterator[DoctorFinding]:
    config, layout, hosts = found.configs[host], layout_of(host), (host,)
    for seen in found.sightings:
        if seen.host != host or not seen.switched_in or seen.state == "name-only":
            continue
        file = destination.show(seen.switched_in)
        if is_router(seen.name):
            message = "the host's settings keep the model from opening the router"
            yield DoctorFinding("error", "pack-disabled", message, SWITCH_ON, hosts, (file,))
        elif seen.state == "off":
            message = f"switched off in {file}"
            yield DoctorFinding("note", "skill-disabled", message, SWITCH_ON, hosts, (seen.name,))
    if has_hook and config.hooks_off_in:
        message, file = "the host's settings switch all hooks off", destination.show(config.hooks_off_in)
        yield DoctorFinding("warning", "hook-disabled", message, SWITCH_ON, hosts, (file,))
    trust = layout.trust
    if trust and not (config.is_trusted or destination.user) and (trust.guards_skills or has_hook):
        # Where the host was never run, as in CI, nobody has been asked.
        is_used = any(sign.exists() for sign in destination.locate(host, layout.user.signs))
        severity: Severity = "warning" if is_used else "note"
        lost = "skills and hooks" if trust.guards_skills else "hooks"
        message = f"this folder is not trusted yet, so the host passes over its {lost}"
        yield DoctorFinding(severity, "folder-untrusted", message, trust.how, hosts)
