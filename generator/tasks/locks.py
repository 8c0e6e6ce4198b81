"""How the user's words change a lock."""

from msgspec.structs import replace

from ..contract.lock import Lock
from ..contract.names import among, bare_name
from ..wording.meanings import Request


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
    if request.releases or _revisits(lock, request, text):
        lock = Lock(excluded=() if request.releases and not lock.named else lock.excluded)
    if request.lasting and not request.releases:
        return amended(Lock(excluded=lock.excluded) if request.named else lock, request)
    excluded = tuple(skill for skill in lock.excluded if not among(skill, request.named))
    return replace(lock, excluded=excluded)


def _revisits(lock: Lock, request: Request, text: str) -> bool:
    """People withdraw a lock in endless ways, and holding the model to a dead one would accuse it all day.

    So any statement about a locked skill, other than asking for it, ends the lock.
    """
    if not lock.named or text.rstrip().endswith(("?", "？")):
        return False
    return any(bare_name(skill) in text.lower() and not among(skill, request.named) for skill in lock.named)
