"""The user's side of a task: the lock, the proposals put to them, and their replies."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from ..contract.consent import Standing
from ..contract.lock import Lock
from ..contract.names import among
from ..contract.vocabulary import Reply
from ..wording.readings import Answer, ReadReply, Request, Steering
from .carryover import Carryover
from .ledger import Ledger
from .locks import amended
from .model import Evidence, Proposal, ReplySoFar, Sureness, quote_about
from .user_words import UserWords


class Permissions:
    def __init__(
        self,
        carryover: Carryover,
        ledger: Ledger,
        lock: Lock,
        requests: tuple[Evidence, ...],
        sureness: Sureness = "sure",
    ) -> None:
        self.ledger = ledger
        self.lock = lock
        self.requests = requests
        self.sureness = sureness
        self.asked = Lock()
        self.typed: tuple[str, ...] = ()
        self.proposals: list[Proposal] = []
        self.inherits_decision = ledger.has_decisions
        self._carryover = carryover
        self._first_phase = ledger.phase
        # Places in `proposals`: asked and not wholly decided; answered, with no Planned report since; all of
        # this Phase.
        self._outstanding: int | None = None
        self._unreported: int | None = None
        self._of_phase: list[int] = []
        self._renew_lasting_refusals()

    @property
    def outstanding(self) -> Proposal | None:
        return None if self._outstanding is None else self.proposals[self._outstanding]

    @property
    def unreported(self) -> Proposal | None:
        return None if self._unreported is None else self.proposals[self._unreported]

    @property
    def sure_lock(self) -> Lock | None:
        return self.lock if self.sureness == "sure" else None

    @property
    def answers(self) -> tuple[ReplySoFar, ...]:
        """The answers of this Phase. A question that a newer one replaced no longer waits for any."""
        return tuple(
            answer
            for place in self._of_phase
            for answer in self.proposals[place].answers
            if place == self._outstanding or answer not in ("none", "unclear")
        )

    def take_request(self, request: Request, words: UserWords) -> None:
        lasting = self._carryover.lasting
        if request.directive == "unknown":
            self.sureness = "unknown"
        elif request.named and request.named == request.doubtful and self.sureness == "sure":
            self.sureness = "doubtful"
        is_unbound = self.lock == Lock() and lasting.is_empty
        steering = Steering() if is_unbound else words.steering
        earlier = lasting.lock
        lasting.take(request, steering, words.evidence)
        if steering.releases and not request.shuts_out_others:
            self.lock = self.asked = Lock()
        elif self.lock == earlier and not request.lasting:
            self.lock = lasting.lock
        self.lock = amended(self.lock, request)
        sure = tuple(skill for skill in request.named if skill not in request.doubtful)
        self.asked = amended(self.asked, replace(request, named=sure))
        self.typed += request.typed

    def take_reply(self, answers: Mapping[str, Answer], words: UserWords) -> None:
        """A reply decides what was proposed. Only what it says of other skills is a request."""
        request, place = words.request, self._outstanding
        assert place is not None
        self._record(place, {skill: answer.reply for skill, answer in answers.items()}, words.evidence)
        for skill, answer in answers.items():
            if answer.reply == "rejected" and answer.lasting:
                self._carryover.lasting.refusals[skill] = words.evidence
        named = tuple(skill for skill in request.named if not among(skill, (*answers, *self.lock.named)))
        excluded = tuple(skill for skill in request.excluded if not among(skill, answers))
        if named or excluded or words.steering.releases:
            self.proposals[place] = replace(self.proposals[place], reply_redirects=True)
            self.take_request(Request("use" if named else "auto", named, excluded), words)
        # Leave for more than this Phase amounts to naming the skill.
        wide = [s for s, it in answers.items() if it.reply == "approved" and (it.lasting or it.every_phase)]
        if wide := list(filter(None, wide)):
            self.take_request(Request("use", tuple(wide)), words)

    def take_runtime_decision(self, reply: Reply, call: Evidence, *, is_users_own: bool) -> None:
        """The runtime's record settles what the user's words left open. A model cannot answer itself."""
        for place in self._of_phase[-1:]:
            proposal = self.proposals[place]
            if is_users_own or proposal.reply:
                unsettled = [s for s in proposal.skills if proposal.answer(s) not in ("approved", "rejected")]
                self._record(place, dict.fromkeys(unsettled, reply), proposal.reply or call)

    def accept_offer(self, skills: list[str], words: Evidence) -> None:
        """The user took up the closing offer of the task before."""
        for skill in skills:
            self._decide(skill, "approved", words)
        self.inherits_decision = True

    def propose(self, proposal: Proposal) -> bool:
        """Note a question. False where it only repeats or completes the one outstanding."""
        place, earlier = self._outstanding, self.outstanding
        if (
            place is not None
            and earlier
            and (set(proposal.skills) <= set(earlier.undecided) or not earlier.skills)
        ):
            self.proposals[place] = replace(
                earlier, report=proposal.report or earlier.report, skills=earlier.skills or proposal.skills
            )
            return bool(proposal.skills and not earlier.skills)
        if not proposal.skills and self._of_phase:
            return False
        self._outstanding = len(self.proposals)
        self._of_phase.append(self._outstanding)
        self.proposals.append(proposal)
        return True

    def note_work(self, line: int, order: int) -> None:
        self.ledger.work += 1
        if (place := self._unreported) is not None and not self.proposals[place].unreported_work:
            work = Evidence(line, "tool", "", order=order)
            self.proposals[place] = replace(self.proposals[place], unreported_work=work)

    def note_report(self) -> None:
        self._unreported = None

    def enter_phase(self, planned: list[str], *, brings_decision: bool) -> None:
        """A question can be about the next Phase; then its answer comes along."""
        for proposal in map(self.proposals.__getitem__, self._of_phase):
            for skill, reply in proposal.replies.items():
                # If the reply that we could not read was a yes, that grant is now stale.
                if reply == "unknown" and proposal.reply and among(skill, planned):
                    self._decide(skill, "approved", proposal.reply)
        is_relabelled = not self.ledger.enter_phase()
        is_allowed_throughout = any(among(s, self.lock.named) for p in self.proposals for s in p.skills)
        self.inherits_decision = is_relabelled or is_allowed_throughout
        self._outstanding, self._of_phase = None, []
        self._renew_lasting_refusals()
        place, answered = self._unreported, self.unreported
        if brings_decision and place is not None and answered and answered.reply:
            self._of_phase = [place]
            for skill, reply in answered.replies.items():
                self._decide(skill, reply, answered.reply)

    def standing(
        self, skill: str, *, is_one_unavailable: bool = False
    ) -> tuple[Standing | Literal["called-for", "unknown"], Evidence | None]:
        """Where the skill stands, and the user's words that put it there."""
        lock = self.lock
        found = self.ledger.standing(lock, skill)
        if among(skill, lock.named):
            return found, None
        may_be_faulted = found in ("unasked", "stale") or (found == "free" and is_one_unavailable)
        if may_be_faulted and self._carryover.callers.is_called_for(skill, lock.named):
            return "called-for", None
        if found == "stale" and self.ledger.phase == self._first_phase:
            # A correction may go back to any Phase of the task before.
            found = "granted"
        is_sure = found in ("excluded", "rejected", "granted") or not self._is_unreadable(skill)
        return found if is_sure else "unknown", self._cause(skill, found)

    def _cause(self, skill: str, found: Standing) -> Evidence | None:
        if found == "free":
            return None
        if found in ("rejected", "granted", "stale"):
            return self.ledger.reply_about(skill)
        named = self.lock.named
        return quote_about(skill if found == "excluded" or not named else named[0], self.requests)

    def _is_unreadable(self, skill: str) -> bool:
        return self.sureness != "sure" or any(
            proposal.answer(skill) == "unknown" or proposal.answer("") in ("approved", "unknown")
            for proposal in map(self.proposals.__getitem__, self._of_phase)
        )

    def _record(self, place: int, replies: Mapping[str, ReadReply], words: Evidence) -> None:
        proposal = self.proposals[place]
        self.proposals[place] = proposal = replace(
            proposal, replies={**proposal.replies, **replies}, reply=words
        )
        for skill, reply in replies.items():
            self._decide(skill, reply, words)
        if not proposal.undecided:
            self._outstanding = None
        if any(reply != "unclear" for reply in replies.values()):
            self._unreported = place

    def _decide(self, skill: str, reply: ReadReply, words: Evidence) -> None:
        if not skill or reply not in ("approved", "rejected"):
            return
        is_recorded = self.ledger.decide(
            self.lock, skill, "approve" if reply == "approved" else "reject", words
        )
        if reply == "approved" and not is_recorded:
            # The model was wrong to ask, but the user has now had their say.
            self.lock = amended(self.lock, Request("use", (skill,)))

    def _renew_lasting_refusals(self) -> None:
        for skill, words in self._carryover.lasting.refusals.items():
            self._decide(skill, "rejected", words)
            self.inherits_decision = True
