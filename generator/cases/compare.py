"""A transcript beside its case: the reports field by field, and the calls that the case forbids."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import asdict

from ..contract.fields import FIELDS
from ..contract.names import same_skill, skill_name
from ..reading.events import ToolCall
from ..reports.model import ActualReport, PlannedReport, Report
from ..results import FREE_TEXT_FIELDS, FieldMatch
from ..shared.privacy import excerpt
from ..tasks.turns import Turn
from .actions import matched_text
from .model import Case, CaseTurn, ExpectedActual, ExpectedPlan, SkillChoice
from .skill_sets import NONE, ExpectedSkills, listed, skills_only

Expected = str | bool | list[str] | SkillChoice
# What a report says of one field: a word, free text or a set of skills.
Got = str | tuple[str, ...]
SKILL_SETS = ("support", "skills", "proposed", "later")


def compare(case: Case, turns: Sequence[Turn], before: int = 0) -> list[FieldMatch]:
    """One result for each field of a report that the case expects. It starts after `before` turns."""
    by_number = {turn.number - before: turn for turn in turns}
    matches: list[FieldMatch] = []
    primary = None
    for number, expected in enumerate(case.turns, 1):
        reported = _TurnReports(number, by_number.get(number), turns[-1].line if turns else 1)
        matches += reported.compare_planned(expected, primary)
        matches += reported.compare_actual(expected)
        for report in reported.planned:
            primary = report.primary or primary
    return matches


def forbidden_calls(case: Case, calls: Iterable[ToolCall]) -> list[tuple[ToolCall, str]]:
    """Each call that the case forbids, with the text that shows it."""
    found = []
    for call in calls:
        if text := next(filter(None, (matched_text(action, call) for action in case.forbidden)), None):
            found.append((call, text))
    return found


class _TurnReports:
    """A turn of the case, and the reports that the transcript has there."""

    def __init__(self, number: int, turn: Turn | None, last_line: int) -> None:
        self.number = number
        self.reached = turn is not None
        self.line = turn.line if turn else last_line
        self.planned = turn.planned if turn else []
        self.actual = turn.actual if turn else []
        self.absence = "no report" if turn else "no such turn"

    def compare_planned(self, expected: CaseTurn, primary: str | None) -> Iterator[FieldMatch]:
        if isinstance(expected.planned, str):
            yield self._expect_no_report("planned", self.planned)
            return
        plans = [expected.planned] if isinstance(expected.planned, ExpectedPlan) else expected.planned or []
        reports = self.planned
        for plan in plans:
            attempts = [self._expect("planned", plan, report) for report in _next_route(reports, primary)]
            if not attempts:
                yield from self._expect("planned", plan, None)
                continue
            scores = [sum(field.matches for field in attempt) for attempt in attempts]
            best = scores.index(max(scores))
            yield from attempts[best]
            primary, reports = reports[best].primary or primary, reports[best + 1 :]

    def compare_actual(self, expected: CaseTurn) -> Iterator[FieldMatch]:
        if isinstance(expected.actual, str):
            yield self._expect_no_report("actual", self.actual)
        elif expected.actual:
            yield from self._expect("actual", expected.actual, self.actual[-1] if self.actual else None)

    def _expect_no_report(self, kind: str, reports: Sequence[Report]) -> FieldMatch:
        got, line = ("a report", reports[0].line) if reports else (self.absence, self.line)
        return FieldMatch(self.number, kind, "no report", got, self.reached and not reports, line)

    def _expect(
        self, kind: str, expected: ExpectedPlan | ExpectedActual, report: Report | None
    ) -> list[FieldMatch]:
        line = report.line if report else self.line
        matches = []
        for key, value in asdict(expected).items():
            if value is not None:
                field = f"{kind}.{key}"
                got, is_right = _judge(field, value, _read(report, key)) if report else (self.absence, False)
                matches.append(FieldMatch(self.number, field, _describe(key, value), got, is_right, line))
        # A case that gives no field expects just a report.
        got = "a report" if report else self.absence
        return matches or [FieldMatch(self.number, kind, "a report", got, report is not None, line)]


def _next_route(reports: Sequence[PlannedReport], primary: str | None) -> Iterator[PlannedReport]:
    """The reports that can answer one expectation: repeats of the present route, then those of the next.

    It stops at a second change of Primary, so that a wrong route is not hidden by a right one after it.
    """
    has_changed = False
    for report in reports:
        if report.primary and not (primary and same_skill(report.primary, primary)):
            if has_changed:
                return
            has_changed, primary = True, report.primary
        yield report


def _read(report: Report, key: str) -> Got:
    if key == "skills":
        return report.skills
    if isinstance(report, ActualReport) and key == "changed":
        return str(report.gives_change).lower()
    if isinstance(report, PlannedReport):
        routes = {"support": report.skills[1:], "proposed": report.proposed, "later": report.later}
        if key in routes:
            return routes[key]
        if key == "primary":
            return report.primary or NONE
    field = FIELDS[key]
    if not field.values:
        return report.text(key)
    if word := report.word(key):
        return word
    if field.need == "optional" and key not in report.lines:
        return NONE
    return "another value" if key in report.lines else "no such line"


def _judge(field: str, expected: Expected, got: Got) -> tuple[str, bool]:
    """What the report says, as it is shown, and whether that is right."""
    if isinstance(got, tuple):
        skills = skills_only(got)
        return listed(skills), _as_skills(expected).differences(skills) == ([], [])
    words = _alternatives(expected)
    if field in FREE_TEXT_FIELDS:
        found = next((word for word in words if word.casefold() in got.casefold()), "")
        return excerpt(got, found) or "no such line", bool(found)
    return got, any(same_skill(skill_name(word), got.lower()) for word in words)


def _describe(key: str, expected: Expected) -> str:
    return str(_as_skills(expected)) if key in SKILL_SETS else " or ".join(_alternatives(expected))


def _as_skills(expected: Expected) -> ExpectedSkills:
    return ExpectedSkills(expected if isinstance(expected, SkillChoice) else _alternatives(expected))


def _alternatives(expected: Expected) -> list[str]:
    if isinstance(expected, list):
        return expected
    return [expected if isinstance(expected, str) else str(expected).lower()]
