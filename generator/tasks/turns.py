"""Cut a transcript's events into turns, and parse the model's messages."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count

from msgspec import Struct

from ..contract.vocabulary import GOAL_CHANGING_TOOLS, RUNTIME_TOOLS
from ..reading.events import (
    Alias,
    Damage,
    DroppedText,
    Event,
    HiddenPrompt,
    Instructions,
    Listing,
    ModelMessage,
    SkillFailed,
    SkillOpened,
    ToolCall,
    Transcript,
    Undone,
    UserMessage,
)
from ..reports.model import ActualReport, PlannedReport
from ..reports.parse import ParsedMessage, parse_message

# A host may make the model look the runtime's tools up before it calls them. That is no work.
_TOOL_LOOKUPS = ("ToolSearch", "tool_search")
NOTABLE_TOOLS = (*RUNTIME_TOOLS, *GOAL_CHANGING_TOOLS)


class Said(Event):
    """A model's message, parsed."""

    message: ParsedMessage


class Work(Event):
    """One or more ordinary tool calls."""


class Turn(Struct):
    """A user's message and all that follows it, up to the next."""

    line: int
    order: int
    # None where the log omits it, or where the host set the model to work.
    message: UserMessage | None
    is_prompt_hidden: bool
    # Each other name of a skill, to the name that events use.
    aliases: Mapping[str, str]
    # From 1, among the turns that stand.
    number: int = 0
    steps: list[Event] = []
    # What the host told the model: listings and always-on text.
    context: list[Listing | Instructions] = []
    planned: list[PlannedReport] = []
    actual: list[ActualReport] = []
    opened: list[SkillOpened] = []
    failed: list[SkillFailed] = []
    losses: list[DroppedText | Damage] = []
    # Kept only on request, since their arguments can be most of a log.
    calls: list[ToolCall] = []
    # Every skill that the log has shown up to the end of this turn.
    known: frozenset[str] = frozenset()
    # And up to its very end. With no listing, a proposed skill shows only once it is opened.
    known_in_hindsight: frozenset[str] = frozenset()
    last_said: Said | None = None
    model: str = ""
    # Where, in the order of events, the user took the turn back. 0 while it stands.
    undone_at: int = 0

    @property
    def taken_up(self) -> list[str]:
        """The skills that the model planned, now or for later, or opened."""
        planned = (skill for report in self.planned for skill in (*report.skills, *report.later))
        return list(dict.fromkeys((*planned, *(opening.skill for opening in self.opened))))

    def own_names(self, skills: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.aliases.get(skill, skill) for skill in skills))


def turns_of(transcript: Transcript, known: frozenset[str], *, keep_calls: bool) -> list[Turn]:
    """All of them at once, since a later event can undo a turn or give a skill's other name."""
    cutter = _TurnCutter(transcript, known, keep_calls)
    for event in transcript.events:
        cutter.take(event)
    turns = cutter.turns
    if turns:
        turns[-1].context += cutter.context
    for turn in turns:
        turn.known_in_hindsight = turns[-1].known
    for number, turn in enumerate((turn for turn in turns if not turn.undone_at), 1):
        turn.number = number
    for turn in turns if cutter.aliases else ():
        for report in (*turn.planned, *turn.actual):
            report.skills = turn.own_names(report.skills)
        for report in turn.planned:
            report.proposed, report.later = turn.own_names(report.proposed), turn.own_names(report.later)
    return turns


@lru_cache(maxsize=64)
def _first_equal(known: frozenset[str]) -> frozenset[str]:
    """Many caches are keyed on the known skills, and find the same object sooner than an equal one."""
    return known


class _TurnCutter:
    def __init__(self, transcript: Transcript, known: frozenset[str], keep_calls: bool) -> None:
        self.turns: list[Turn] = []
        self.aliases: dict[str, str] = {}
        # A host writes context just before a prompt, so it goes with whatever follows it.
        self.context: list[Listing | Instructions] = []
        self._transcript = transcript
        self._known = known
        self._keep_calls = keep_calls
        self._order = count(1)
        # A long log repeats its skills and always-on files, and one copy of each is enough.
        self._texts: dict[str, str] = {}

    def take(self, event: Event) -> None:
        event.order = next(self._order)
        match event:
            case ToolCall():
                self._add_call(self._turn_at(event), event)
            case ModelMessage():
                self._add_message(self._turn_at(event), event)
            case UserMessage() | HiddenPrompt():
                self._start_turn(event)
            case Listing():
                self.context.append(event)
                self._learn(event.skills)
            case Instructions():
                event.text = self._texts.setdefault(event.text, event.text)
                self.context.append(event)
            case Alias():
                self.aliases[event.name] = event.skill
                self._learn((event.name, event.skill))
            case Undone():
                self._undo(event)
            case _:
                self._add(self._turn_at(event), event)

    def _start_turn(self, event: Event) -> None:
        message = event if isinstance(event, UserMessage) else None
        self.turns.append(
            Turn(event.line, event.order, message, isinstance(event, HiddenPrompt), self.aliases)
        )
        self._turn_at(event)

    def _turn_at(self, event: Event) -> Turn:
        if not self.turns or self.turns[-1].undone_at:
            self._start_turn(event)
        turn = self.turns[-1]
        turn.known = self._known
        if self.context:
            turn.context += self.context
            self.context = []
        return turn

    def _learn(self, skills: Iterable[str]) -> frozenset[str]:
        if not self._known.issuperset(skills):
            self._known = _first_equal(self._known.union(skills))
        return self._known

    def _undo(self, event: Undone) -> None:
        for turn in reversed(self.turns):
            if turn.line < event.since:
                break
            if not turn.undone_at:
                turn.undone_at = event.order
                self.context += turn.context

    def _add_call(self, turn: Turn, call: ToolCall) -> None:
        if self._keep_calls:
            turn.calls.append(call)
        if call.name.endswith(NOTABLE_TOOLS):
            turn.steps.append(call)
        elif call.name not in _TOOL_LOOKUPS and (not turn.steps or type(turn.steps[-1]) is not Work):
            turn.steps.append(Work(call.line, order=call.order))

    def _add(self, turn: Turn, event: Event) -> None:
        if isinstance(event, (DroppedText, Damage)):
            turn.losses.append(event)
            return
        turn.steps.append(event)
        if isinstance(event, SkillOpened):
            event.body = self._texts.setdefault(event.body, event.body)
            turn.opened.append(event)
            turn.known = self._learn((event.skill,))
        elif isinstance(event, SkillFailed):
            turn.failed.append(event)
            turn.known = self._learn((event.skill,))

    def _add_message(self, turn: Turn, event: ModelMessage) -> None:
        message = parse_message(event.text, self._known)
        turn.model = event.model or turn.model
        for report in message.reports:
            report.order = next(self._order)
            for place in (report, *report.lines.values()):
                place.line = event.line + place.line if self._transcript.is_plain_text else event.line
            if isinstance(report, PlannedReport):
                turn.planned.append(report)
                turn.known = self._learn((*report.skills, *report.proposed, *report.later))
            else:
                turn.actual.append(report)
                turn.known = self._learn(report.skills)
        turn.last_said = Said(event.line, message, order=next(self._order))
        turn.steps.append(turn.last_said)
