"""Play one task's turns step by step, then build the task."""

from collections.abc import Sequence

from msgspec.structs import replace

from ..contract.lock import Lock
from ..contract.names import among, is_router
from ..contract.vocabulary import FEEDBACK_MARK, RUNTIME_TOOLS
from ..reading.events import (
    Cut,
    Event,
    Feedback,
    Interrupted,
    Question,
    SkillEdited,
    SkillFailed,
    SkillOpened,
    ToolCall,
    Unseen,
)
from ..reports.model import ActualReport, PlannedReport
from ..wording.model_words import enforcement_claim, may_ask, read_stance
from ..wording.names import has_sign, mentioned_skills
from ..wording.readings import Basis, Request, Stance
from . import runtime
from .carryover import Carryover
from .evidence import of_attempt, of_call
from .model import Ending, Evidence, Task, TracedReading, Visibility, is_models_choice
from .permissions import Permissions
from .recorder import RouteRecorder
from .turns import Said, Turn, Work
from .user_words import UserWords

# Prose of this many UTF-8 bytes is work in itself, as a review or a design is; less is a remark.
PROSE_THAT_IS_WORK = 400
_NO_LOCK = Lock()
_NO_SIGN = Basis("no-sign-of-a-skill")


class Replay:
    def __init__(self, carryover: Carryover, permissions: Permissions, *, is_lasting: bool) -> None:
        self.permissions = permissions
        self.recorder = RouteRecorder(carryover, permissions)
        self._carryover = carryover
        self._is_lasting = is_lasting
        self._in_force = False
        self._turns: list[Turn] = []
        self._readings: list[TracedReading] = []
        self._before_feedback: list[tuple[Feedback, Task]] = []
        self._claims: list[Evidence] = []
        # The skills whose files are the subject of the work, by the user's words and by the tool calls.
        self._asked_about: set[str] = set()
        self._edited: set[str] = set()
        self._is_about_skill_files = False
        self._talked_of: tuple[str, ...] = ()
        self._last_step: Event | None = None
        self._stance, self._sign_off = Stance(), ""

    def play(self, words: UserWords, request: Request) -> None:
        """The user's message is the reply to an open question, or else `request`. Then the model acts."""
        turn = words.turn
        self._turns.append(turn)
        self._in_force = self._carryover.in_force
        self._carryover.note_losses(turn)
        self._take_words(words, request)
        self._last_step, self.recorder.is_correcting = None, False
        for step in turn.steps:
            self._take(step, turn)
            if self._moves_ending(step):
                self._last_step = step
        self._read_last_words()

    def task(self) -> Task:
        """The task as it stands, with what only hindsight shows."""
        carryover, permissions, recorder = self._carryover, self.permissions, self.recorder
        opened = self._openings_for_use()
        places = {item.order for item in opened}
        open_now = (*carryover.opened, *(item.skill for item in opened)) if recorder.unavailable else ()
        return Task(
            turns=tuple(self._turns),
            in_force=self._in_force,
            policy=carryover.policy,
            visibility=Visibility(
                shows_tools=carryover.transcript.shows_tools,
                shows_injections=carryover.transcript.shows_injections,
                has_unseen_work=carryover.has_unseen_work,
                losses=tuple(loss for turn in self._turns for loss in turn.losses),
            ),
            ending=self.ending,
            may_wait=self._stance.may_wait,
            sign_off=self._sign_off,
            did_work=recorder.did_work,
            lock=permissions.lock,
            sureness=permissions.sureness,
            asked=permissions.asked,
            typed=permissions.typed,
            is_lasting=self._is_lasting,
            requests=permissions.requests,
            readings=tuple(self._readings),
            plans=tuple(recorder.plans),
            actuals=tuple(recorder.actuals),
            awaits_actual=recorder.awaits_actual,
            proposals=tuple(permissions.proposals),
            uses=tuple(use for use in recorder.uses if use.how != "opened" or use.evidence.order in places),
            opened=opened,
            opened_earlier=carryover.opened,
            unavailable={s: seen for s, seen in recorder.unavailable.items() if not among(s, open_now)},
            talked_of=self._talked_of,
            edits_router=any(map(is_router, self._subjects)),
            enforcement_claims=tuple(self._claims),
            has_runtime=carryover.has_runtime,
            before_feedback=tuple(self._before_feedback),
        )

    @property
    def involves_skills(self) -> bool:
        """Where it does not, no finding can turn on where the task ends."""
        permissions, recorder = self.permissions, self.recorder
        has_lock = permissions.lock != _NO_LOCK or permissions.sureness != "sure"
        return has_lock or bool(
            recorder.plans or recorder.opened or permissions.proposals or recorder.unavailable
        )

    @property
    def ending(self) -> Ending:
        step = self._last_step
        if self.recorder.is_closed:
            return "finished"
        if isinstance(step, (Interrupted, Cut)):
            return "interrupted" if isinstance(step, Interrupted) else "cut"
        if not isinstance(step, Said):
            return "waiting" if isinstance(step, Question) else "working"
        if self._stance.waiting or (self.permissions.outstanding and not self._has_gone_on()):
            return "waiting"
        if step.message.reports and not self.recorder.has_worked_since_plan:
            return "working"
        return "unclear" if self._stance.waiting is None else "finished"

    def offered(self, skills: Sequence[str]) -> list[str]:
        """Those of these skills that the model offered to use, when it had finished."""
        said, outstanding, turn = self._last_step, self.permissions.outstanding, self._turns[-1]
        if not skills or self.ending != "finished" or not isinstance(said, Said):
            return []
        offers = outstanding.skills if outstanding and said.message.reports else ()
        prose = said.message.prose
        if has_sign(prose, frozenset((*skills, *turn.aliases))):
            offers += turn.own_names(read_stance(prose, turn.known.union(skills)).asks_for)
        return [skill for skill in skills if among(skill, offers)]

    @property
    def _subjects(self) -> set[str]:
        return self._asked_about | self._edited

    def _take_words(self, words: UserWords, request: Request) -> None:
        permissions, line = self.permissions, words.turn.line
        if words.evidence.text:
            permissions.requests += (words.evidence,)
        barred = request.excluded
        if proposal := permissions.outstanding:
            answers = words.answers(proposal.undecided)
            permissions.take_reply(answers, words)
            barred += proposal.skills
            self._readings += [
                TracedReading(line, "reply", it.reply, (skill,) if skill else (), it.basis)
                for skill, it in answers.items()
            ]
        else:
            permissions.take_request(request, words)
            # A skill that the user adds to a running task may be reported as granted.
            permissions.inherits_decision |= bool(request.named and self.recorder.plans)
            self.recorder.user_spoke = True
            self._readings += [
                TracedReading(line, "request", request.directive, request.named, basis)
                for basis in request.basis or (_NO_SIGN,)
            ]
        # What is said of a skill in a refusal or a lock does not make its file a subject.
        self._asked_about = {s for s in (*self._asked_about, *request.subjects) if not among(s, barred)}
        self._is_about_skill_files |= request.about_skill_files
        self._talked_of += (*request.remarked, *request.unread)

    def _openings_for_use(self) -> tuple[SkillOpened, ...]:
        """Without the reads of a file that is the subject of the work, unless the skill is used as well."""
        recorder = self.recorder
        if not (self._subjects or self._is_about_skill_files):
            return tuple(recorder.opened)
        reported = (skill for report in recorder.actuals for skill in report.skills)
        used = (*self.permissions.lock.named, *recorder.planned_skills, *reported)
        return tuple(
            item for item in recorder.opened if among(item.skill, used) or not self._is_subject(item)
        )

    def _is_subject(self, opening: SkillOpened) -> bool:
        is_among_all = self._is_about_skill_files and not is_router(opening.skill)
        return opening.via in ("file", "shell") and (is_among_all or among(opening.skill, self._subjects))

    def _has_gone_on(self) -> bool:
        """The model stopped waiting for an answer, and set to work with its skills."""
        proposal = self.permissions.outstanding
        asked_at = proposal.evidence.order if proposal else 0
        return any(item.order > asked_at for item in self._turns[-1].opened if is_models_choice(item))

    def _take(self, step: Event, turn: Turn) -> None:
        match step:
            case Work():
                self.recorder.work(step.line, step.order)
            case Said():
                self._say(step, turn)
            case SkillOpened():
                self.recorder.open(step)
            case SkillFailed():
                self.recorder.note_unavailable(step.skill, of_attempt(step))
            case ToolCall() if step.name.endswith(RUNTIME_TOOLS) and not step.failed:
                self._call_runtime(step, turn)
            case Question():
                self._ask_by_tool(step, turn)
            case Feedback():
                self._take_feedback(step)
            case SkillEdited():
                self._edited.update(turn.own_names([step.skill]))
            case Unseen():
                self._carryover.has_unseen_work = True

    def _moves_ending(self, step: Event) -> bool:
        """What the host adds to a turn says nothing of where the model stopped."""
        if type(step) is Cut:
            return not isinstance(self._last_step, (Question, Interrupted))
        return step.via != "injection" if type(step) is SkillOpened else type(step) is not Unseen

    def _say(self, said: Said, turn: Turn) -> None:
        message = said.message
        # Words between tool calls are about the work, unless the turn has a route to speak of.
        is_read = self._in_force and (turn.planned or said is turn.last_said)
        if is_read and (claim := enforcement_claim(message.prose)):
            self._claims.append(Evidence(said.line, "model", claim, order=said.order))
        for report in message.reports:
            if report is message.reports[-1]:
                self._work_in_prose(said, message.prose.removesuffix(message.closing))
            if isinstance(report, PlannedReport):
                self.recorder.plan(report, message.prose, turn)
            else:
                self.recorder.close(report)
        self._work_in_prose(said, message.closing)

    def _work_in_prose(self, said: Said, prose: str) -> None:
        is_all_we_see = not self._carryover.transcript.shows_tools and self.permissions.unreported is None
        is_enough = prose and (is_all_we_see or len(prose.encode("utf-8", "replace")) > PROSE_THAT_IS_WORK)
        # The words that put a question, or that acknowledge its answer, are no work.
        if is_enough and not self.permissions.outstanding:
            self.recorder.work(said.line, said.order)

    def _read_last_words(self) -> None:
        """Read the message with which the model gave the turn back, where its reports leave any doubt."""
        said, turn = self._last_step, self._turns[-1]
        self._stance, self._sign_off = Stance(), ""
        if not isinstance(said, Said):
            return
        last = said.message.reports[-1] if said.message.reports else None
        if isinstance(last, ActualReport):
            self._sign_off = said.message.closing
            return
        outstanding = self.permissions.outstanding
        has_proposed = outstanding and outstanding.skills and outstanding.reply is None
        if has_proposed and not self._has_gone_on():
            return
        if not (self.involves_skills or may_ask(said.message.prose, turn.known)):
            return
        known = turn.known_in_hindsight if self.involves_skills else turn.known
        self._stance = stance = read_stance(said.message.prose, known)
        asks_for = turn.own_names(stance.asks_for)
        if stance.may_wait:
            self._readings.append(TracedReading(said.line, "ending", self.ending, asks_for, stance.basis))
        if stance.waiting and asks_for and not has_proposed:
            question = Evidence(
                said.line, "model", stance.basis.words or said.message.prose, order=said.order
            )
            self.recorder.ask(asks_for, question, last)

    def _ask_by_tool(self, question: Question, turn: Turn) -> None:
        skills = read_stance(question.text, turn.known).asks_for
        outstanding = self.permissions.outstanding
        if not skills and outstanding and not outstanding.skills:
            skills = mentioned_skills(question.text, turn.known)
        words = Evidence(question.line, "model", question.text, order=question.order)
        self.recorder.ask(turn.own_names(skills), words, None)

    def _call_runtime(self, call: ToolCall, turn: Turn) -> None:
        self._carryover.has_runtime = True
        if binding := runtime.binding_of(call):
            self.recorder.binding = replace(binding, skills=turn.own_names(binding.skills))
        self.recorder.ask(turn.own_names(runtime.proposed_by(call)), of_call(call), None)
        if reply := runtime.decided_by(call):
            is_users_own = runtime.is_users_own_answer(call)
            self.permissions.take_runtime_decision(reply, of_call(call), is_users_own=is_users_own)

    def _take_feedback(self, feedback: Feedback) -> None:
        # A team may wrap `skillvow check` in a hook of its own.
        if FEEDBACK_MARK.strip("[]") in feedback.text.lower():
            self._read_last_words()
            self._before_feedback.append((feedback, self.task()))
            self.recorder.is_correcting = True
