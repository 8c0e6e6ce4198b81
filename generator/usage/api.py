"""Count each skill over many logs and saved results."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from ..check.grouping import Grouping
from ..check.inputs import Inputs, Paths, choose_inputs
from ..contract.names import skill_name
from ..errors import SkillvowError
from ..shared.files import digest
from ..shared.privacy import one_line
from ..shared.project import find_project
from . import tally
from .conversation import history_of
from .history import Offer, UsageHistory, Window, grouped, merged, whole_tasks
from .installed import offered_here
from .model import InputProblem, UsageResult
from .names import SkillIdentities
from .saved import read_saved


def usage(
    paths: Paths = (),
    *,
    hosts: Sequence[str] = (),
    since: datetime | None = None,
    all_projects: bool = False,
    skill: str | None = None,
    by: Grouping | None = None,
    workers: int | None = None,
    progress: bool = False,
) -> UsageResult:
    """Count skills in these logs, saved results and folders; with no path, in the hosts' own logs."""
    inputs = choose_inputs(paths, hosts, since, all_projects=all_projects)
    history, unreadable = _gather(inputs, workers, progress)
    names, window = SkillIdentities(history), Window(inputs.since_stamp, inputs.hosts)
    chosen = None if skill is None else names.find(skill_name(skill))
    tasks = tally.counted_tasks(history, names, window)
    kept = window.narrowed(history)
    rows = tally.skill_rows(tasks, kept.offers, names, window, chosen)
    never_used = tally.never_used(rows, tasks, names)
    records = list(filter(window.holds, whole_tasks(history.tasks)))
    by_host = Counter(host for host, _ in sorted({(each.host, each.conversation) for each in records}))
    times = [task.record.time for task in tasks if task.record.time]
    damaged = grouped((record for record in records if record.damage), lambda record: record.conversation)
    if chosen:
        tasks = [task.only(chosen) for task in tasks]
        about = [each for each in kept.tasks if any(names.row_of(it.skill) == chosen for it in each.mentions)]
        # No offers: without the tasks that opened them, the other skills would later seem unused.
        kept = UsageHistory(about, [], kept.aliases)
    return UsageResult(
        skills=rows,
        never_used=never_used,
        conversations=by_host.total(),
        tasks=len(tasks),
        tasks_with_a_skill=sum(task.opened_any for task in tasks),
        conversations_by_host=dict(by_host.most_common()),
        first_task=min(times, default=None),
        last_task=max(times, default=None),
        problems=[
            *unreadable,
            *(InputProblem(first.path, first.damage, False) for first, *_ in damaged.values()),
        ],
        skill=chosen,
        by=by,
        groups=tally.groups_of(tasks, by) if by else [],
        weeks=tally.weeks_of(tasks),
        history=kept,
    )


def _gather(inputs: Inputs, workers: int | None, progress: bool) -> tuple[UsageHistory, list[InputProblem]]:
    project = find_project(Path.cwd())
    installed = tuple(offered_here(project))
    known = frozenset(name for skill in installed for name in (skill.name, *skill.other_names))
    fresh: list[UsageHistory] = []
    saved: list[UsageHistory] = []
    unreadable: list[InputProblem] = []
    for examined in inputs.examine_all(partial(history_of, known=known), workers=workers, progress=progress):
        fresh += examined.results
        path, cause = examined.path, examined.unreadable
        try:
            if inputs.given and not examined.results and (earlier := read_saved(path)) is not None:
                saved.append(earlier)
                continue
        except SkillvowError as error:
            cause = str(error).removeprefix(f"{path}: ")
        if cause:
            unreadable.append(InputProblem(one_line(str(path)), cause, True))
    history = merged(saved, fresh)
    # What is installed here is always the latest news of this project, even if that is nothing.
    key, times = digest(f"{Path.home()} {project}"), {offer.key: offer.time for offer in history.offers}
    if installed or fresh or key in times:
        latest = max([times.get(key, ""), *(task.time for task in history.tasks)])
        history = merged([history], [UsageHistory(offers=[Offer(key=key, time=latest, skills=installed)])])
    return history, sorted(unreadable, key=lambda problem: problem.path)
