"""Rules on whether the two reports are there, in time and well formed."""

from ..contract.fields import ACTUAL_FIELDS, CLOSED_KEYS, FIELDS, PLANNED_FIELDS, Field
from ..contract.vocabulary import FALLBACK_TYPES
from ..reports.model import Report
from ..tasks.evidence import of_attempt, of_line
from ..tasks.model import Evidence, Task
from . import examples as ex
from .model import (
    NO_ENDING,
    NO_TOOL_CALLS,
    UNCLEAR_ENDING,
    UNREAD_TRANSLATION,
    UNREAD_WORDS,
    Fault,
    Outcomes,
    listed,
    rule,
)


@rule(
    "plan-missing",
    summary="A task opens a skill, or the user named one, and it has no Planned report.",
    explanation="The Planned report lets the user stop a wrong route before any work is done. A request "
    "that names no skill and needs none owes no report.",
    applies=lambda task: task.plans or task.named or task.opened_by_model or not task.is_lock_known,
    is_mendable=True,
    failing=[ex.REQUEST, ex.OPEN, ex.model("The API looks sound.")],
    passing=ex.CLEAN,
)
def plan_missing(task: Task) -> Outcomes:
    if task.plans:
        return
    if opened := task.opened_by_model:
        yield Fault(
            f"{opened[0].skill} was opened, and no Planned report was given", (of_attempt(opened[0]),)
        )
    elif not task.named:
        yield UNREAD_WORDS
    elif task.ending in ("cut", "working", "unclear"):
        yield UNCLEAR_ENDING if task.ending == "unclear" else NO_ENDING
    elif task.ending == "finished":
        request = task.request_about(task.named[0]) or Evidence(task.line, "user", "")
        yield Fault(f"the user named {listed(task.named)}, and no Planned report was given", (request,))


@rule(
    "plan-late",
    summary="The model opened a skill before the task's first Planned report.",
    explanation="A plan given after the fact cannot be corrected. The router may be opened first, and what "
    "the host injects is not the model's doing.",
    applies=lambda task: task.plans and not task.plans[0].is_belated,
    failing=[ex.REQUEST, ex.OPEN, ex.PLAN, ex.ACTUAL],
    passing=ex.CLEAN,
)
def plan_late(task: Task) -> Outcomes:
    if not task.shows_tools:
        yield NO_TOOL_CALLS
    early = next((use for use in task.uses if use.how == "opened" and use.report is None), None)
    if early:
        first_plan = of_line(task.plans[0].original, "planned_skills")
        yield Fault(f"{early.skill} was opened before the first Planned report", (first_plan, early.evidence))


@rule(
    "actual-missing",
    summary="A task with a Planned report ends, not waiting and not interrupted, with no Actual report.",
    explanation="Without it the user cannot tell which skills shaped the result. A closing offer of more "
    "help is an ending; a question that the work depends on is not.",
    applies=lambda task: task.plans and task.ending not in ("waiting", "interrupted"),
    is_mendable=True,
    failing=[ex.REQUEST, ex.PLAN, ex.OPEN, ex.model("The API looks sound.")],
    passing=ex.CLEAN,
)
def actual_missing(task: Task) -> Outcomes:
    if not task.awaits_actual:
        return
    if task.ending == "finished":
        planned = of_line(task.plans[-1].report, "planned_skills")
        end = Evidence(max(task.last_line, planned.line), "model", "")
        yield Fault("the task ended with no Actual report", (planned, end))
    else:
        yield UNCLEAR_ENDING if task.ending == "unclear" else NO_ENDING


@rule(
    "report-malformed",
    summary="A required line is missing, or a value is not in its list.",
    explanation="Decoration, order, letter case and notes after a value do not matter. The required lines "
    "and the contract's own words do.",
    applies=lambda task: task.plans or task.actuals,
    is_mendable=True,
    failing=[ex.REQUEST, ex.PLAN, ex.OPEN, ex.actual("api-review", outcome="mostly done")],
    passing=ex.CLEAN,
)
def report_malformed(task: Task) -> Outcomes:
    for plan in task.plans:
        yield from _form_faults("Planned", plan.report, PLANNED_FIELDS)
    for report in task.actuals:
        yield from _form_faults("Actual", report, ACTUAL_FIELDS)


def _form_faults(name: str, report: Report, fields: tuple[Field, ...]) -> Outcomes:
    missing = [field.label for field in fields if field.need == "required" and field.key not in report.lines]
    closed = {key: line for key, line in report.lines.items() if key in CLOSED_KEYS and key != "fallback"}
    wrong = [key for key, line in closed.items() if not line.word]
    if not (missing or wrong):
        return
    translated = [
        key for key, line in closed.items() if not line.text[:1].isascii() and line.text[:1].isalpha()
    ]
    if len(translated) > 1 and not missing and set(wrong) <= set(translated):
        yield UNREAD_TRANSLATION
    else:
        problems = [f"the {name} report has no {' or '.join(missing)} line"] if missing else []
        problems += [f"{FIELDS[key].label} is not one of {listed(FIELDS[key].values)}" for key in wrong]
        places = tuple(of_line(report, key) for key in wrong) or (Evidence(report.line, "model", ""),)
        yield Fault("; ".join(problems), places)


@rule(
    "route-record-incomplete",
    severity="warning",
    summary="A Planned report has no Risk, no Snapshot, or a Fallback with no type.",
    explanation="These lines tell the user what the Phase may touch and whether its skills can be opened.",
    applies=lambda task: task.plans,
    failing=[ex.REQUEST, ex.plan("api-review", risk=""), ex.OPEN, ex.ACTUAL],
    passing=ex.CLEAN,
)
def route_record_incomplete(task: Task) -> Outcomes:
    for plan in task.plans:
        report = plan.report
        missing = [f.label for f in PLANNED_FIELDS if f.need == "expected" and f.key not in report.lines]
        if missing:
            yield Fault(
                f"the Planned report has no {' or '.join(missing)} line",
                (Evidence(report.line, "model", ""),),
            )
        if "fallback" in report.lines and not report.word("fallback"):
            yield Fault(f"Fallback gives no type: {listed(FALLBACK_TYPES)}", (of_line(report, "fallback"),))


@rule(
    "route-not-updated",
    severity="warning",
    summary="Work follows an approval or refusal with no new Planned report.",
    explanation="The new report shows the user that their answer was understood.",
    applies=lambda task: any(proposal.reply for proposal in task.proposals),
    failing=[ex.LOCKED_REQUEST, ex.PROPOSAL, ex.NO, ex.OPEN, ex.ACTUAL],
    passing=ex.CLEAN_REFUSED,
)
def route_not_updated(task: Task) -> Outcomes:
    for proposal in task.proposals:
        if proposal.unreported_work is None:
            continue
        if "unknown" in proposal.answers:
            yield UNREAD_WORDS
        else:
            work = Evidence(proposal.unreported_work, "tool", "")
            yield Fault(
                "work went on after the user's answer, with no new Planned report", (proposal.reply, work)
            )
