"""Findings about our own files. Whatever `install` would change is missing or stale."""

import shutil
from collections.abc import Iterable, Iterator

from ..hosts.model import layout_of
from ..install.block import BEGIN
from ..install.hooks import CALL
from ..install.plan import SETTINGS_PARTS, Change, LeftAlone, Part, Plan
from ..install.runtime import GATE_CALL
from .model import DoctorFinding, State

PUT_ON_PATH = "install your clone of it with pipx or `uv tool`"


def install_command(user: bool, hosts: Iterable[str] = ()) -> str:
    return f"run `skillvow install{' --user' * user}{''.join(f' --host {host}' for host in hosts)}`"


def state_of(plan: Plan, part: Part, host: str | None = None) -> State:
    """The worst that holds of a part, for one host or, with none, for what all hosts share."""
    changes = (it for it in plan.changes if part in (it.part, *it.also))
    left = (it for it in plan.left_alone if it.part == part)
    states = {_state_before(plan, it) for it in changes if host is None or host in it.hosts}
    states |= {"edited" if it.in_place else "blocked" for it in left if host is None or host in it.hosts}
    worst_first: tuple[State, ...] = ("blocked", "missing", "stale", "edited")
    if worst := next((state for state in worst_first if state in states), None):
        return worst
    if host is None or host in plan.served.get(part, ()):
        return "current"
    return "manual" if part == "pointer" else "off"


def host_findings(plan: Plan, host: str) -> Iterator[DoctorFinding]:
    yield from _findings(plan, host)
    if state_of(plan, "pointer", host) == "manual":
        message = "there is no file for a user's pointer, so it cannot be checked"
        fix = f"{install_command(user=True)} to see the text"
        yield DoctorFinding("note", "pointer-manual", message, fix, (host,))
    if state_of(plan, "hook", host) not in ("current", "edited"):
        return
    yield from review_findings(plan, host)
    if not shutil.which("skillvow"):
        message = "skillvow is not on the PATH, so the hook does nothing"
        yield DoctorFinding("warning", "hook-idle", message, PUT_ON_PATH, (host,))


def review_findings(plan: Plan, host: str) -> Iterator[DoctorFinding]:
    # Where only the folder's trust is wanted, `folder-untrusted` says so.
    if (hook := layout_of(host).hook) and hook.review and hook.reviews_users:
        message, _, fix = hook.review.partition(": ")
        yield DoctorFinding("note", "hook-review", message, fix, (host,))


def shared_findings(plan: Plan) -> Iterator[DoctorFinding]:
    """About the catalogue, the routes, folders given with `--dir`, and what no host needs any more."""
    yield from _findings(plan, None)
    if plan.flat_links:
        message = "git checked out a link as a plain file, which no host can follow"
        fix = "run `git config core.symlinks true`, delete the file, and `git restore` it"
        paths = tuple(map(plan.destination.show, plan.flat_links))
        yield DoctorFinding("warning", "link-as-file", message, fix, paths=paths)
    for name in plan.new.choices.dirs:
        yield from _findings(plan, f"{name}/")


def _findings(plan: Plan, host: str | None) -> Iterator[DoctorFinding]:
    hosts, show = (host,) if host else (), plan.destination.show
    added = {*plan.new.choices.hosts} - {*plan.old.choices.hosts}
    fix = install_command(plan.destination.user, added.intersection(hosts))

    def concerns(item: Change | LeftAlone) -> bool:
        return host in item.hosts if host else not item.hosts

    for change in filter(concerns, plan.changes):
        if change.part == "record" and change.before:
            continue
        part, paths = change.part, (show(change.folder or change.path),)
        subject = f"the {part} {'are' if part == 'routes' else 'is'}"
        if not host and (change.after is None or part in ("pointer", *SETTINGS_PARTS)):
            message = f"{subject} no longer needed here"
            yield DoctorFinding("warning", f"{part}-unneeded", message, fix, hosts, paths)
        elif _moves(plan, change):
            message = "the instruction files have changed, and the pointer now belongs in another"
            yield DoctorFinding("error", "pointer-misplaced", message, fix, hosts, paths)
        elif _state_before(plan, change) == "missing":
            yield DoctorFinding("error", f"{part}-missing", f"{subject} missing", fix, hosts, paths)
        else:
            yield DoctorFinding("error", f"{part}-stale", f"{subject} out of date", fix, hosts, paths)
    for item in filter(concerns, plan.left_alone):
        paths, fix_first = (show(item.path),), item.fix.replace("run this again", fix)
        if item.in_place:
            yield DoctorFinding("warning", f"{item.part}-edited", item.reason, fix_first, hosts, paths)
        else:
            yield DoctorFinding("error", f"{item.part}-blocked", item.reason, fix_first, hosts, paths)


def _moves(plan: Plan, change: Change) -> bool:
    return change.part == "pointer" and any(it.part == "pointer" and not it.hosts for it in plan.changes)


def _state_before(plan: Plan, change: Change) -> State:
    # A list that lacks only its checksums is there.
    if _moves(plan, change) or (change.path.suffix == ".sums" and change.path.with_suffix(".md").exists()):
        return "stale"
    mark = {"pointer": BEGIN, "hook": CALL, "runtime": GATE_CALL}.get(change.part, "")
    return "stale" if change.before is not None and mark.encode() in change.before else "missing"
