"""The model's side of a task: its reports, its questions and the skills that it opens."""

from collections.abc import Iterable

from msgspec.structs import replace

from ..contract.names import among, is_router
from ..reading.events import SkillOpened
from ..reports.limitations import said_unavailable
from ..reports.model import ActualReport, PlannedReport
from ..wording.model_words import read_stance
from ..wording.names import mentioned_skills
from .carryover import Carryover
from .evidence import of_attempt, of_line
from .model import Binding, Evidence, HowUsed, Proposal, SkillUse, StatedPlan, is_models_choice
from .permissions import Permissions
from .phases import same_label, starts_phase
from .turns import Turn


class RouteRecorder:
    def __init__(self, carryover: Carryover, permissions: Permissions) -> None:
        self.plans: list[StatedPlan] = []
        self.actuals: list[ActualReport] = []
        self.uses: list[SkillUse] = []
        self.opened: list[SkillOpened] = []
        self.unavailable = {skill: Evidence(0, "tool", "") for skill in carryover.unavailable}
        self.awaits_actual = False
        self.did_work = False
        self.has_worked_since_plan = False
        self.binding: Binding | None = None
        # Since the last Planned report, other than to answer a proposal.
        self.user_spoke = False
        # Between the hook's feedback and the next Actual report.
        self.is_correcting = False
        self._carryover = carryover
        self._permissions = permissions

    @property
    def is_closed(self) -> bool:
        """There is an Actual report, and no Planned report since that would call for another."""
        return bool(self.actuals) and not self.awaits_actual

    @property
    def planned_skills(self) -> list[str]:
        return list(dict.fromkeys(skill for plan in self.plans for skill in plan.report.skills))

    def work(self, line: int, order: int) -> None:
        self.did_work = self.has_worked_since_plan = True
        self.binding = None
        self._permissions.note_work(line, order)

    def open(self, opening: SkillOpened) -> None:
        self.opened.append(opening)
        if is_models_choice(opening):
            self._use(opening.skill, "opened", of_attempt(opening))
            self.work(opening.line, opening.order)

    def note_unavailable(self, skill: str, evidence: Evidence) -> None:
        if not among(skill, self.unavailable):
            self.unavailable[skill] = evidence

    def plan(self, report: PlannedReport, prose: str, turn: Turn) -> None:
        permissions = self._permissions
        for skill in turn.own_names(said_unavailable(report, turn.known)):
            self.note_unavailable(
                skill, of_line(report, "fallback" if "fallback" in report.lines else "snapshot")
            )
        if self.is_correcting and self._correct(report):
            return
        if self.plans and starts_phase(self.plans[-1].report, report, user_spoke=self.user_spoke):
            permissions.enter_phase(self.planned_skills, brings_decision=report.shows_decision)
        plan = StatedPlan(
            report=report,
            original=report,
            phase=permissions.ledger.phase,
            lock=permissions.sure_lock,
            answers=(),
            inherits_decision=permissions.inherits_decision,
            follows=permissions.unreported,
            binding=self.binding,
            is_belated=self.is_correcting and not self.plans,
        )
        self.plans.append(plan)
        self.awaits_actual = not (plan.is_belated and self.actuals)
        self.user_spoke = self.has_worked_since_plan = False
        permissions.note_report()
        if report.is_pending:
            self._propose_in_report(report, prose, turn)
        self.plans[-1] = replace(plan, answers=permissions.answers)
        self._use_planned(report, report.skills)

    def close(self, report: ActualReport) -> None:
        if self.is_correcting and self.is_closed:
            self.actuals.pop()
        self.actuals.append(report)
        self.awaits_actual = self.is_correcting = False
        for skill in () if self._carryover.transcript.shows_tools else report.skills:
            if not among(skill, self.planned_skills):
                self._use(skill, "reported", of_line(report, "actual_skills", skill))

    def ask(self, skills: tuple[str, ...], evidence: Evidence, report: PlannedReport | None) -> None:
        """Note a proposal. A question about a skill that the user already allowed is none."""
        permissions = self._permissions
        settled = (*permissions.lock.named, *self.unavailable)
        skills = tuple(s for s in skills if not among(s, settled) and permissions.standing(s)[0] != "granted")
        is_pending = report is not None and report.is_pending
        if not skills and not is_pending:
            return
        opened = (*self._carryover.opened, *(item.skill for item in self.opened))
        proposal = Proposal(
            skills=skills,
            evidence=evidence,
            phase=permissions.ledger.phase,
            report=report,
            lock=permissions.sure_lock,
            is_excused=any(not among(skill, opened) for skill in self.unavailable),
        )
        if permissions.propose(proposal) and (is_pending or not proposal.is_excused):
            for skill in skills:
                self._use(skill, "proposed", replace(evidence, around=skill))

    def _propose_in_report(self, report: PlannedReport, prose: str, turn: Turn) -> None:
        """Prose after a pending report serves as its Proposed support line."""
        if report.proposed:
            self.ask(report.proposed, of_line(report, "proposed_support"), report)
            return
        text = f"{report.text('consent')}\n{prose}"
        skills = turn.own_names(read_stance(prose, turn.known).asks_for) or tuple(
            skill
            for skill in turn.own_names(mentioned_skills(text, turn.known))
            if not among(skill, (*report.skills, *report.later)) and not is_router(skill)
        )
        words = Evidence(report.line, "model", text, skills[0], order=report.order) if skills else None
        self.ask(skills, words or of_line(report, "consent"), report)

    def _correct(self, report: PlannedReport) -> bool:
        """Put the report in the place of the one that it mends, if there is one."""
        for index, plan in reversed(list(enumerate(self.plans))):
            earlier = plan.report
            if same_label(earlier, report) or "phase" not in earlier.lines or earlier.is_short:
                self.plans[index] = replace(plan, report=report)
                self._use_planned(
                    report, (skill for skill in report.skills if not among(skill, earlier.skills))
                )
                return True
        return False

    def _use_planned(self, report: PlannedReport, skills: Iterable[str]) -> None:
        for skill in skills:
            if not is_router(skill):
                self._use(skill, "planned", of_line(report, "planned_skills", skill))

    def _use(self, skill: str, how: HowUsed, evidence: Evidence) -> None:
        standing, cause = self._permissions.standing(skill, is_one_unavailable=bool(self.unavailable))
        use = SkillUse(
            skill=skill,
            how=how,
            standing=standing,
            evidence=evidence,
            phase=self._permissions.ledger.phase,
            report=self.plans[-1].report if self.plans else None,
            cause=cause,
        )
        self.uses.append(use)
