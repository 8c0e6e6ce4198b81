"""How the user's words change a lock."""

import re

from msgspec.structs import replace

from ..contract.lock import Lock
from ..contract.names import among, bare_name
from ..cues import has_cue
from ..wording.meanings import Request
from .cues import ABOUT_THE_LOCK, ALL_WORK, SOME_WORK


def amended(lock: Lock, request: Request) -> Lock:
    """Named skills join the lock and lose their exclusion; excluded ones leave it."""
    if request.releases:
        lock = Lock()
    if not (request.named or request.excluded or request.excludes_all or request.shuts_out_others):
        return lock
    starts_afresh = request.directive == "only" or request.excludes_all
    kept = () if starts_afresh else (skill for skill in lock.named if not among(skill, request.excluded))
    named = tuple(dict.fromkeys((*kept, *request.named)))
    still_excluded = (skill for skill in lock.excluded if not among(skill, request.named))
    excluded = tuple(dict.fromkeys((*still_excluded, *request.excluded)))
    if not named:
        return Lock("auto", (), excluded, request.excludes_all or lock.excludes_all)
    if request.directive == "only" or request.shuts_out_others or lock.excludes_all:
        return Lock("only", named, excluded)
    if lock.directive != "auto" and len(named) > len(request.named):
        return Lock(lock.directive, named, excluded)
    keeps_only = lock.directive == "only" and any(among(skill, lock.named) for skill in named)
    return Lock("only" if keeps_only else "all" if request.directive == "all" else "use", named, excluded)


def lasting(lock: Lock, request: Request, text: str) -> Lock:
    """The lock that outlives tasks. A new "from now on" takes the place of the skills named before."""
    chooses_skills = request.named or request.excluded or request.excludes_all
    if request.lasting and chooses_skills and not request.releases:
        return amended(Lock(excluded=lock.excluded) if request.named else lock, request)
    return _after_revisiting(lock, request, text) if lock != Lock() else lock


def _after_revisiting(lock: Lock, request: Request, text: str) -> Lock:
    """People withdraw a lock in endless ways, and holding the model to a dead one would accuse it all day.

    So a statement about the lock or one of its skills ends that part of it, unless it restates it.
    """
    statement = "" if text.rstrip().endswith(("?", "？")) and not request.releases else text.lower()
    is_general = request.releases or (
        has_cue(statement, ABOUT_THE_LOCK) and not (request.named or request.excluded)
    )
    dropped = [
        skill for skill in lock.named if bare_name(skill) in statement and not among(skill, request.named)
    ]
    lifted = [
        skill
        for skill in lock.excluded
        if bare_name(skill) in statement and not among(skill, request.excluded)
    ]
    excluded = tuple(skill for skill in lock.excluded if not among(skill, (*lifted, *request.named)))
    if dropped or (is_general and not lifted):
        return Lock(excluded=excluded if lock.named or not request.releases else ())
    return replace(lock, excluded=excluded)


def is_for_some_work(request: Request, text: str) -> bool:
    """As in "from now on use X for migrations". Whether a later task is such work is beyond reading."""
    sentences = re.split(r"[.!?;。！？；\n]", text.lower())
    order = next((one for one in sentences if any(bare_name(skill) in one for skill in request.named)), "")
    return request.directive != "only" and has_cue(order, SOME_WORK) and not has_cue(order, ALL_WORK)
