"""A task, as the rules see it. Replay builds it, and nothing changes it afterwards."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ..contract.consent import Standing
from ..contract.lock import Lock
from ..contract.names import among, bare_name, is_router, same_skill, skill_name
from ..reading.events import Damage, DroppedText, Event, Feedback, SkillFailed, SkillOpened, ToolCall, Via
from ..reports.model import ActualReport, PlannedReport
from ..results import FieldMatch
from ..wording.readings import Basis, ReadReply
from .turns import Turn

# `working`: the model's turn is not over. `unclear`: its last words may or may not ask for something.
Ending = Literal["finished", "waiting", "working", "interrupted", "cut", "unclear"]
ReplySoFar = ReadReply | Literal["none"]
# `doubtful`: the lock is as read, and a name in it may mean something else. `unknown`: it is beyond reading.
Sureness = Literal["sure", "doubtful", "unknown"]
HowUsed = Literal["planned", "proposed", "opened", "reported"]


def is_models_choice(opening: SkillOpened) -> bool:
    """Neither the host's doing, nor the router, which is always allowed."""
    return opening.via != "injection" and not is_router(opening.skill)


class TeamPolicy(Struct, frozen=True):
    """What a team's settings and instructions change in the contract."""

    always_allowed: tuple[str, ...] = ()
    full_reports: bool = False
    # The texts of its always-on files, which some hosts do not log.
    always_on: tuple[str, ...] = ()


def team_policy(always_allowed: Iterable[str], reports: Literal["short", "full"]) -> TeamPolicy:
    return TeamPolicy(tuple(map(skill_name, always_allowed)), reports == "full")


class Evidence(Event):
    """Raw log text that may be quoted, and the part of it that matters."""

    source: Literal["user", "model"] | Via
    text: str
    around: str = ""


class TracedReading(Struct, frozen=True):
    """One thing that was read from prose, and why."""

    line: int
    of: Literal["request", "reply", "ending"]
    # The contract's word for it, and the skills that it concerns.
    value: str
    skills: tuple[str, ...]
    basis: Basis


class Binding(Struct, frozen=True):
    """The route that the runtime's tools returned."""

    envelope: str | None
    skills: tuple[str, ...]
    evidence: Evidence


class Proposal(Struct, frozen=True, kw_only=True):
    skills: tuple[str, ...]
    evidence: Evidence
    phase: int
    # The report given with the question.
    report: PlannedReport | None
    # None where it is not sure.
    lock: Lock | None
    # A skill is unavailable, so the model may ask how to go on.
    is_excused: bool
    replies: Mapping[str, ReadReply] = {}
    reply: Evidence | None = None
    # The reply itself named or dropped skills, so the route may change.
    reply_redirects: bool = False
    # Where work went on after a decision, with no new Planned report.
    unreported_work: Evidence | None = None

    def answer(self, skill: str) -> ReplySoFar:
        for name, reply in self.replies.items():
            if same_skill(name, skill):
                return reply
        return "none"

    @property
    def answers(self) -> list[ReplySoFar]:
        """A proposal of no skill in particular is answered under the empty name."""
        return [self.answer(skill) for skill in self.skills or ("",)]

    @property
    def undecided(self) -> list[str]:
        return [skill for skill in self.skills or ("",) if self.answer(skill) in ("none", "unclear")]


class StatedPlan(Struct, frozen=True, kw_only=True):
    """A Planned report, and how things stood when it was given."""

    report: PlannedReport
    # Before any correction. A correction mends the form, and never a broken lock or consent.
    original: PlannedReport
    phase: int
    lock: Lock | None
    # One for each skill proposed so far in this Phase.
    answers: tuple[ReplySoFar, ...]
    # An earlier task or a relabelled Phase holds a decision that the Consent line may still show.
    inherits_decision: bool
    # The proposal whose reply this report is the first to follow.
    follows: Proposal | None
    binding: Binding | None
    # First given after the hook asked for it.
    is_belated: bool


class SkillUse(Struct, frozen=True, kw_only=True):
    """The model planned, proposed or opened a skill. `reported` stands for `opened` in pasted text."""

    skill: str
    how: HowUsed
    # `called-for`: by a named skill, the user's always-on text or the settings.
    standing: Standing | Literal["called-for", "unknown"]
    evidence: Evidence
    phase: int
    # The latest Planned report, which for `planned` is the one that plans it.
    report: PlannedReport | None
    # The user's words that gave the skill its standing.
    cause: Evidence | None


class Visibility(Struct, frozen=True, kw_only=True):
    """What the log does and does not show."""

    shows_tools: bool
    shows_injections: bool
    # In this task or an earlier one, a skill may have been opened without a trace.
    has_unseen_work: bool
    # The places in this task where a report, or any record, may be missing.
    losses: tuple[DroppedText | Damage, ...]


class CaseOutcome(Struct, frozen=True):
    matches: tuple[FieldMatch, ...]
    # None where the case forbids nothing.
    forbidden_calls: tuple[tuple[ToolCall, str], ...] | None
    # The case says what a turn should open, and the log cannot show whether it did.
    has_unseen_openings: bool = False


class Task(Struct, frozen=True, kw_only=True):
    turns: tuple[Turn, ...]
    in_force: bool
    policy: TeamPolicy
    visibility: Visibility
    ending: Ending
    # The model's last words are, or may be, a question or a stated need.
    may_wait: bool
    # What follows the Actual report in its last message. It leaves the task finished, so it is not read.
    sign_off: str
    did_work: bool

    # As it stood at the end, with what earlier tasks left in force.
    lock: Lock
    sureness: Sureness
    # The part of the lock that the user surely stated in this task.
    asked: Lock
    # Those of its skills that the user typed as a command.
    typed: tuple[str, ...]
    # The task only sets a lock for later ones.
    is_lasting: bool
    requests: tuple[Evidence, ...]
    readings: tuple[TracedReading, ...]

    plans: tuple[StatedPlan, ...]
    actuals: tuple[ActualReport, ...]
    awaits_actual: bool
    proposals: tuple[Proposal, ...]
    uses: tuple[SkillUse, ...]
    opened: tuple[SkillOpened, ...]
    opened_earlier: frozenset[str]
    # Skills that could not be opened, and where that became known.
    unavailable: Mapping[str, Evidence]
    # Skills that the user spoke of and did not ask for. A read of one may be no use of it.
    talked_of: tuple[str, ...]
    edits_router: bool

    enforcement_claims: tuple[Evidence, ...]
    has_runtime: bool
    # The task as it stood each time our hook spoke.
    before_feedback: "tuple[tuple[Feedback, Task], ...]"
    case: CaseOutcome | None = None

    @property
    def line(self) -> int:
        return self.turns[0].line

    @property
    def key(self) -> str:
        return self.turns[0].message.key if self.turns[0].message else ""

    @property
    def time(self) -> str:
        return self.turns[0].message.time if self.turns[0].message else ""

    @property
    def model(self) -> str:
        return self.turns[-1].model or self.turns[0].model

    @property
    def known(self) -> frozenset[str]:
        return self.turns[-1].known

    @property
    def is_undone(self) -> bool:
        return bool(self.turns[0].undone_at)

    @property
    def is_lock_sure(self) -> bool:
        return self.sureness == "sure"

    @property
    def named(self) -> tuple[str, ...]:
        return self.asked.named

    @property
    def expanded(self) -> list[str]:
        """The skills that the user named and the host injected."""
        return [
            item.skill for item in self.opened if item.via == "injection" and among(item.skill, self.named)
        ]

    @property
    def failed(self) -> list[SkillFailed]:
        return [failure for turn in self.turns for failure in turn.failed]

    @property
    def damage(self) -> list[Damage]:
        return [loss for loss in self.visibility.losses if isinstance(loss, Damage)]

    @property
    def planned_skills(self) -> list[str]:
        return list(dict.fromkeys(skill for plan in self.plans for skill in plan.report.skills))

    def has_use(self, *standings: Standing | Literal["unknown"]) -> bool:
        return any(use.standing in standings for use in self.uses)

    def was_opened(self, skill: str) -> bool:
        """In this task or an earlier one."""
        return among(skill, [item.skill for item in self.opened]) or among(skill, self.opened_earlier)

    def turns_between(self, start: int, end: int) -> list[Turn]:
        """After the request, and between these two places in the order of events."""
        return [turn for turn in self.turns[1:] if start < turn.order < end]

    def request_about(self, skill: str) -> Evidence | None:
        return quote_about(skill, self.requests)


def quote_about(skill: str, requests: tuple[Evidence, ...]) -> Evidence | None:
    """The user's latest words that hold the skill's name, or else their latest."""
    name = bare_name(skill)
    naming = (replace(request, around=name) for request in reversed(requests) if name in request.text.lower())
    return next(naming, requests[-1] if requests else None)
