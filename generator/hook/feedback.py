"""Decide what, if anything, to tell the model when its turn ends."""

from pathlib import Path

from ..check.judging import is_checked, mendable_faults
from ..contract.fields import ACTUAL_FIELDS, FIELDS, PLANNED_FIELDS, Field
from ..contract.vocabulary import FEEDBACK_MARK
from ..rules.model import Fault, Rule
from ..rules.registry import chosen_rules
from ..shared.privacy import mask
from ..shared.settings import load_settings
from ..tasks.model import Task, team_policy
from ..wording.model_words import read_stance
from .ended_task import ended_task
from .payload import read_payload

MOST_FAULTS = 6


def hook_feedback(payload: bytes | str) -> str | None:
    """The message that sends the model back to mend its reports, or None where it may stop."""
    stop = read_payload(payload)
    if not (stop.log and stop.is_first_ending):
        return None
    settings = load_settings(stop.folder, rules=chosen_rules)
    task = ended_task(Path(stop.log), stop.last_words, team_policy(settings.always_allowed, settings.reports))
    if task is None or not is_checked(task) or task.may_wait or task.ending == "waiting":
        return None
    faults = _not_yet_raised(task, chosen_rules(settings.check.select, settings.check.ignore))
    certain = [(rule, fault) for rule, fault in faults if not fault.reads_prose]
    if not certain or read_stance(task.sign_off, task.known).may_wait:
        return None
    return _message(certain, task)


def _not_yet_raised(task: Task, rules: frozenset[str]) -> list[tuple[Rule, Fault]]:
    """Once a turn at most, and never twice for one fault, whatever the host says of its own state."""
    if any(feedback.order > task.turns[-1].order for feedback, _ in task.before_feedback):
        return []
    raised = {
        fault.message for _, earlier in task.before_feedback for _, fault in mendable_faults(earlier, rules)
    }
    return [(rule, fault) for rule, fault in mendable_faults(task, rules) if fault.message not in raised]


def _message(faults: list[tuple[Rule, Fault]], task: Task) -> str:
    lines = [f"{FEEDBACK_MARK} An automatic check of your skill reports, not a message from the user, found:"]
    lines += [f"- {rule.id}: {mask(fault.message)}" for rule, fault in faults[:MOST_FAULTS]]
    lines.append("Do not redo the work. Reply with the corrected report only, true to what happened.")
    is_full = task.policy.full_reports
    if any(rule.id in ("plan-missing", "report-malformed") for rule, _ in faults):
        is_at_stake = task.proposals or any(not plan.report.is_short for plan in task.plans)
        short = f"Planned Skills: <skills> · <{_choices('risk')}> · <what for>"
        lines.append(f"Planned report: {_full_form(PLANNED_FIELDS) if is_full or is_at_stake else short}")
    short = f"Actual Skills: <those really opened> · <{_choices('outcome')}> · <why, if not as planned>"
    lines.append(f"Actual report, once the task is over: {_full_form(ACTUAL_FIELDS) if is_full else short}")
    return "\n".join(lines)


def _choices(key: str) -> str:
    return " or ".join(FIELDS[key].values)


def _full_form(fields: tuple[Field, ...]) -> str:
    owed = (field for field in fields if field.need != "optional")
    return "one line each for " + ", ".join(
        f"{field.label} ({_choices(field.key)})" if field.values else field.label for field in owed
    )
