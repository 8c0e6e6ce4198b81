"""From a run's stored logs to its rates."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain

from msgspec.structs import replace

from ..check.api import check
from ..check.summary import VIOLATIONS, summarise
from ..results import TranscriptResult
from .intervals import difference, rate
from .model import ArmResult, AttemptError, EvalResult, Measure, Run

ALL_FIELDS, WHOLE_CASE, ROUTER_LOADED = "match: all fields", "match: whole case", "router loaded"
KEPT, ANY_VIOLATION = "tasks that kept the contract", "violation: any"
FIRST_MEASURES = (KEPT, WHOLE_CASE, ALL_FIELDS, ROUTER_LOADED, ANY_VIOLATION)


def score(run: Run, causes: Mapping[str, str], *, timeline: bool) -> EvalResult:
    """`causes` says, by an attempt's name, why it failed."""
    arms = {arm.name: ArmResult(arm.name, []) for arm in run.arms}
    marks: dict[str, dict[str, dict[str, list[bool]]]] = {}
    errors, not_run = [], 0
    for attempt in run.attempts():
        arm, case, log = attempt.arm.name, attempt.case, run.log_of(attempt)
        cause = causes.get(attempt.name)
        if log.exists():
            # Both arms are held to the contract, or their violations could not be compared.
            assume_pack = not case.is_trigger_test
            found = check([log], cases=[case], assume_pack=assume_pack, timeline=timeline).transcripts
            if len(found) == 1 and not found[0].problems:
                arms[arm].transcripts += found
                for name, mark in _observations(found[0], bool(case.forbidden)):
                    marks.setdefault(name, {each: defaultdict(list) for each in arms})[arm][case.id] += [mark]
                continue
            cause = f"{log} can no longer be read; delete it to make the attempt again"
        if cause:
            errors.append(AttemptError(arm, case.id, attempt.repeat, cause))
        else:
            not_run += 1
    return EvalResult(
        host=run.host,
        host_version=run.host_version,
        model=run.model,
        folder=str(run.folder),
        cases=len(run.cases),
        repeats=run.repeats,
        measures=[
            Measure(
                name,
                {arm: rate(marks[name][arm]) for arm in arms},
                difference(*marks[name].values()) if len(arms) > 1 else None,
            )
            for name in sorted(marks, key=_order)
        ],
        errors=errors,
        not_run=not_run,
        arms=[replace(arm, triggers=summarise(arm.transcripts).triggers) for arm in arms.values()],
        from_earlier_release=not run.is_current,
    )


def _observations(transcript: TranscriptResult, forbids: bool) -> Iterator[tuple[str, bool]]:
    in_force = [task for task in transcript.tasks if task.in_force]
    yield from ((KEPT, task.verdict == "pass") for task in in_force if task.verdict in ("pass", "fail"))
    for field in transcript.fields:
        yield ALL_FIELDS, field.matches
        yield f"match: {field.field}", field.matches
    if transcript.fields:
        yield WHOLE_CASE, all(field.matches for field in transcript.fields)
    if transcript.router_loaded is not None:
        yield ROUTER_LOADED, transcript.router_loaded
    broken = {finding.rule for finding in transcript.findings if finding.severity == "error"}
    kinds = {
        kind: rules
        for kind, rules in VIOLATIONS.items()
        if (forbids if kind == "forbidden action" else in_force)
    }
    if kinds:
        kinds["any"] = tuple(chain(*kinds.values()))
    for kind, rules in kinds.items():
        # What could not be observed is not counted as kept.
        if (is_broken := not broken.isdisjoint(rules)) or set(rules).isdisjoint(transcript.unobservable):
            yield f"violation: {kind}", is_broken


def _order(name: str) -> tuple[int, bool, bool, str]:
    first = FIRST_MEASURES.index(name) if name in FIRST_MEASURES else len(FIRST_MEASURES)
    return first, name.startswith("match"), name.startswith("match: actual"), name
