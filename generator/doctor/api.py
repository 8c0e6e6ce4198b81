"""Examine an install and the skills around it. Nothing is written."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import get_args

from msgspec import structs

from ..catalog.discover import skills_among
from ..catalog.survey import Survey, survey
from ..contract.names import is_router
from ..hosts.model import known_hosts
from ..install.api import FALLBACK_HOSTS, found_hosts, install
from ..install.destination import Destination, user_destination
from ..install.plan import Part, Plan
from ..install.record import load_record
from ..install.recovery import recover_record
from ..pack.languages import known_language
from ..rules.registry import chosen_rules
from ..shared.files import real
from ..shared.privacy import mask_words, one_line
from ..shared.settings import load_settings
from .alike import alike_findings
from .installation import host_findings, install_command, shared_findings, state_of
from .listing import listing_findings
from .model import Diagnosis, DoctorFinding, HostHealth, Severity, State, known_codes
from .runtime import runtime_findings
from .settings import settings_findings
from .skills import skill_findings
from .switches import switch_findings

PARTS: tuple[Part, ...] = ("pack", "pointer", "hook", "runtime")


def diagnose(
    project: Path, *, hosts: Sequence[str] = (), user: bool = False, ignore: Sequence[str] = ()
) -> Diagnosis:
    """For `hosts`, or those of the install. The user's install counts where the project's does not serve."""
    user = user or real(project) == real(Path.home())
    destination = user_destination() if user else Destination(real(project))
    settings = load_settings(
        destination.root,
        hosts=known_hosts,
        language=known_language,
        rules=chosen_rules,
        doctor_codes=known_codes,
    )
    ignored = known_codes((*settings.doctor.ignore, *ignore))
    own = _update_plan(destination)
    plans = [own] if own else []
    is_enough = user or (own and {*hosts} <= {*own.new.choices.hosts})
    if not is_enough and (users := _update_plan(user_destination())):
        plans.append(users)
    usual = (*plans[0].new.choices.hosts, *settings.hosts) if plans else settings.hosts
    chosen = known_hosts(hosts or usual or (() if plans else found_hosts(destination) or FALLBACK_HOSTS))
    found = survey(destination.project, chosen)

    findings = list(shared_findings(plans[0])) if plans else [_not_installed(chosen, hosts, user)]
    health = []
    for host in chosen:
        of_host, about_host = _examine(host, _plan_serving(host, plans), found, destination)
        health.append(of_host)
        findings += about_host
    findings += skill_findings(found.sightings, chosen, destination)
    skills = skills_among(found.sightings, settings)
    findings += alike_findings(skills, destination.scope)
    findings += settings_findings(settings, own, skills) if own else ()
    for path in map(destination.show, found.unreadable_settings):
        message = "cannot be read as the host's settings, so its plugins and switches are not known"
        findings.append(DoctorFinding("warning", "settings-unreadable", message, "mend it", paths=(path,)))
    if plans and not hosts and (others := [host for host in found_hosts(destination) if host not in chosen]):
        fix = f"if you use it here, {install_command(user, others)}"
        message = "found, but not in the install"
        findings.append(DoctorFinding("note", "host-not-chosen", message, fix, tuple(others)))
    merged = _merge(findings)
    kept = [finding for finding in merged if finding.code not in ignored]
    ok = all(finding.severity != "error" for finding in kept)
    catalogue = state_of(plans[0], "catalogue") if plans else "missing"
    return Diagnosis(ok, health, catalogue, kept, len(merged) - len(kept))


def _update_plan(destination: Destination, hosts: Sequence[str] = ()) -> Plan | None:
    if (record := load_record(destination) or recover_record(destination)) is None:
        return None
    return install(destination.root, hosts=hosts or record.choices.hosts, user=destination.user, dry_run=True)


def _plan_serving(host: str, plans: Sequence[Plan]) -> Plan | None:
    """The install that was made for this host; else the nearest, as it would be with the host added."""
    made_for_it = next((plan for plan in plans if host in plan.new.choices.hosts), None)
    return made_for_it or (_update_plan(plans[0].destination, [host]) if plans else None)


def _not_installed(hosts: tuple[str, ...], asked: Sequence[str], user: bool) -> DoctorFinding:
    fix = install_command(user, asked)
    return DoctorFinding("error", "not-installed", "the pack and its pointer are not installed", fix, hosts)


def _examine(
    host: str, plan: Plan | None, found: Survey, destination: Destination
) -> tuple[HostHealth, list[DoctorFinding]]:
    loaded = {
        seen.name for seen in found.sightings if seen.host == host and seen.loads and not is_router(seen.name)
    }
    health = HostHealth(host, None, "missing", "missing", "off", len(loaded))
    findings: list[DoctorFinding] = []
    if plan:
        pack, pointer, hook, runtime = (state_of(plan, part, host) for part in PARTS)
        health = HostHealth(host, plan.destination.scope, pack, pointer, hook, len(loaded), runtime)
        findings += (*host_findings(plan, host), *runtime_findings(plan, host))
    has_hook, has_gate = (state in ("current", "edited") for state in (health.hook, health.runtime))
    findings += switch_findings(host, found, destination, has_hook or has_gate)
    if budget := found.configs[host].budget:
        findings += listing_findings(host, budget, found.sightings)
    codes = {finding.code for finding in findings}
    disabled: dict[str, State] = {part: "disabled" for part in PARTS if f"{part}-disabled" in codes}
    if has_gate and "hook" in disabled:
        disabled |= {"runtime": "disabled", "hook": "disabled" if has_hook else health.hook}
    return structs.replace(health, **disabled), findings


def _merge(findings: Iterable[DoctorFinding]) -> list[DoctorFinding]:
    """Join the hosts that share a fault in a file, then the files that share a fault on those hosts."""
    hosts_by_fault: dict[DoctorFinding, dict[str, None]] = defaultdict(dict)
    for finding in findings:
        hosts_by_fault[structs.replace(finding, hosts=())].update(dict.fromkeys(finding.hosts))
    paths_by_fault: dict[DoctorFinding, list[str]] = defaultdict(list)
    for finding, hosts in hosts_by_fault.items():
        paths_by_fault[structs.replace(finding, hosts=tuple(hosts), paths=())] += finding.paths
    merged = (
        structs.replace(finding, paths=tuple(mask_words(one_line(path)) for path in paths))
        for finding, paths in paths_by_fault.items()
    )
    return sorted(merged, key=lambda finding: get_args(Severity).index(finding.severity))
