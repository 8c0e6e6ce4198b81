"""Findings about a runtime that is registered and cannot do its work."""

import shutil
from collections.abc import Iterator

from ..errors import SkillvowError
from ..install.plan import Plan
from ..shared.extra import GET_THE_EXTRA, has_extra
from .installation import PUT_ON_PATH, review_findings
from .model import DoctorFinding


def runtime_findings(plan: Plan, host: str) -> Iterator[DoctorFinding]:
    if host not in plan.new.choices.runtime_hosts:
        return
    from ..runtime.store import verify_store

    yield from review_findings(plan, host)
    if not (shutil.which("skillvow") and has_extra()):
        lack = "is not on the PATH" if has_extra() else "lacks the MCP SDK"
        fix = PUT_ON_PATH if has_extra() else GET_THE_EXTRA
        message = f"skillvow {lack}, so nothing is enforced"
        yield DoctorFinding("warning", "runtime-idle", message, fix, (host,))
    try:
        verify_store()
    except SkillvowError as error:
        message, _, fix = str(error).partition("; ")
        yield DoctorFinding("warning", "runtime-idle", message, fix or "make that file readable", (host,))
