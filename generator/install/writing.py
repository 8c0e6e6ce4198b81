"""Carry out a plan: one run at a time, all of it or none of it, and so that a killed run can be finished."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..errors import SkillvowError
from ..shared.project import RECORD_FILE
from ..shared.writing import Edit, apply_edits, clear_leftovers, content_of, remove_if_empty
from .destination import Destination
from .plan import SETTINGS_PARTS, Plan
from .record import InstallRecord, encode_record, record_path

LOCK_FILE = ".skillvow.lock"
MOST_SECONDS_WAITED = 30


def carry_out(destination: Destination, make_plan: Callable[[], Plan]) -> Plan:
    with _locked(destination.root):
        plan = make_plan()
        if sum(map(clear_leftovers, plan.examined)):
            plan = make_plan()
        _write(plan)
    return plan


@contextmanager
def _locked(root: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    path = next(filter(Path.exists, (root, *root.parents))) / LOCK_FILE
    try:
        with FileLock(path, timeout=MOST_SECONDS_WAITED):
            try:
                yield
            finally:
                # Windows refuses this, and there the library removes the file.
                with suppress(OSError):
                    path.unlink()
    except Timeout:
        raise SkillvowError(f"{path}: another skillvow is still at work here; run this again later") from None


def _write(plan: Plan) -> None:
    path = record_path(plan.destination)
    before = content_of(path)
    after = next((change.after for change in plan.changes if change.part == "record"), before)
    files = [
        Edit(change.path, change.before, change.after, secret=change.part in SETTINGS_PARTS)
        for change in plan.changes
        if change.part != "record"
    ]
    # From before the first change until after the last, the record claims both what was and what will be.
    meanwhile = encode_record(_both(plan)) if files else before
    steps = [Edit(path, before, meanwhile), *files, Edit(path, meanwhile, after or meanwhile)]
    apply_edits(steps)
    for vacated in plan.vacated:
        for folder in filter(plan.we_created, vacated.parents):
            remove_if_empty(folder)
    if after is None:
        path.unlink(missing_ok=True)
        for folder in filter(plan.we_created, (plan.destination.root / RECORD_FILE).parents):
            remove_if_empty(folder)


def _both(plan: Plan) -> InstallRecord:
    old, new = plan.old, plan.new
    hashes = (*old.files.values(), *old.pointers.values(), *(entry.hash for entry in old.hooks.values()))
    return InstallRecord(
        new.format,
        new.skillvow,
        new.choices if new.choices.readers else old.choices,
        old.files | new.files,
        old.pointers | new.pointers,
        old.hooks | new.hooks,
        sorted({*old.created, *new.created}),
        sorted({*old.superseded, *hashes, *plan.superseded}),
    )
