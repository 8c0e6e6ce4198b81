"""Whether a tool call surely opens a skill that the store surely bars."""

import re
from collections.abc import Sequence

from ..contract.consent import Standing, standing
from ..contract.lock import skill_names
from ..contract.names import among, is_router
from ..reading.calls.tracker import Calls
from ..reading.events import Event, SkillEdited, SkillOpened
from ..reading.openings.naming import SkillNames, folder_of
from .records import EVERY_SKILL, StoredWork
from .store import store_path, transaction
from .watching import PATIENCE, conversation_at

# Where hosts load skills from, as against a project's own `skills/` of sources.
_HOSTS_FOLDER = r"(?:^|/)\.\w+(?:/opencode|/(?:plugins|extensions)/.{1,200})?/skills?/"
_WHY: dict[Standing, str] = {
    "rejected": "the user refused it for this work",
    "excluded": "the user ruled it out",
    "outside-only": "the user allowed only {named}",
}


def reason_to_deny(session: str, turn: str, tool: str, arguments: str, cwd: str) -> str | None:
    if not store_path().exists():
        return None
    opened, edited = _intentions(tool, arguments, cwd)
    if not (opened or edited):
        return None
    with transaction(patience=PATIENCE) as store:
        if not (conversation := conversation_at(store, session, turn)):
            return None
        conversation.subjects |= edited
        # A store that cannot be written may have missed a new request, and so must fail here.
        store.save_conversation(conversation)
        works = store.works_of(conversation)
    subjects = conversation.subjects.union(*(work.subjects for work in works))
    return next(filter(None, (_reason(skill, path, works, subjects) for skill, path in opened)), None)


def _intentions(tool: str, arguments: str, cwd: str) -> tuple[list[tuple[str, str]], set[str]]:
    """The skills that the call opens, each with its path if a file is read; and those that it edits."""
    events: list[Event] = []
    calls = Calls(events, SkillNames(by_folder=True))
    calls.cwd = cwd
    kind = calls.start(0, "", tool, arguments)
    edited = {event.skill for event in events if isinstance(event, SkillEdited)}
    if kind == "skill":
        calls.assume_done()
        # Another server's `get_skill` may be about anything.
        is_hosts_own = not tool.startswith("mcp")
        return [(item.skill, "") for item in events if is_hosts_own and isinstance(item, SkillOpened)], edited
    reads = [read for call in calls.waiting.values() if call.attempt for read in call.attempt.reads]
    return [(folder_of(read.path), read.path) for read in reads if read.is_surely_long()], edited


def _reason(skill: str, path: str, works: Sequence[StoredWork], subjects: frozenset[str]) -> str | None:
    names = {skill}.union(*(work.names_of(skill) for work in works))
    wanted = [name for work in works for name in _wanted(work)]
    if not skill or any(is_router(name) or among(name, wanted) for name in names):
        return None
    if path and (EVERY_SKILL in subjects or any(among(name, subjects) for name in names)):
        return None
    for work in works:
        found = {standing(work.state, name) for name in names}
        if path and not re.search(_HOSTS_FOLDER, path.replace("\\", "/")):
            found.discard("outside-only")
        for cause in filter(found.__contains__, _WHY):
            why = _WHY[cause].format(named=", ".join(work.state.route.lock.named))
            advice = "Do without it, and do not read it another way."
            if path and cause != "rejected":
                advice += (
                    " If the task is to edit or review this very file, call plan_work with work_id"
                    f' {work.id} and the objective "Review {skill}/SKILL.md".'
                )
            return f"{skill} was not opened: {why}. {advice}"
    return None


def _wanted(work: StoredWork) -> tuple[str, ...]:
    return (*work.state.route.lock.named, *skill_names(work.state.active_selections))
