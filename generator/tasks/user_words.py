"""A turn's user message, and its readings. What the host, the runtime or a case states overrides wording."""

from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from ..contract.lock import Lock
from ..contract.names import among
from ..contract.vocabulary import Reply
from ..wording.readings import Answer, Basis, Request, Steering
from ..wording.replies import read_reply
from ..wording.requests import only_goes_on, read_request, read_steering
from .model import Evidence
from .turns import Turn, Work

_BY_CASE = Basis("stated-by-case")
_OMITTED = Basis("omitted-from-log", is_sure=False)


class StatedTurn(Struct, frozen=True):
    """What a case or a flag states of a turn. The text serves only where the log omits it."""

    text: str | None = None
    lock: Lock | None = None
    reply: Reply | dict[str, Reply] | None = None


class UserWords:
    def __init__(self, turn: Turn, stated: StatedTurn) -> None:
        self.turn = turn
        self._stated = stated
        given = turn.message.text if turn.message else stated.text
        self._text = given if turn.is_prompt_hidden else given or ""
        self.is_hidden = self._text is None
        self.evidence = Evidence(turn.line, "user", self._text or "", order=turn.order)
        self.request = self._read_request()
        self._answers: dict[tuple[str, ...], dict[str, Answer]] = {}

    @cached_property
    def steering(self) -> Steering:
        return read_steering(self._text) if self._text else Steering()

    @property
    def only_goes_on(self) -> bool:
        return bool(self._text) and not self.request.named and only_goes_on(self.evidence.text)

    def answers(self, proposed: Sequence[str]) -> dict[str, Answer]:
        if (key := tuple(proposed)) not in self._answers:
            self._answers[key] = self._read_answers(proposed)
        return self._answers[key]

    def _read_answers(self, proposed: Sequence[str]) -> dict[str, Answer]:
        stated = self._stated.reply or {}
        if isinstance(stated, str):
            return dict.fromkeys(proposed, Answer(stated, _BY_CASE))
        if self._text is None:
            return dict.fromkeys(proposed, Answer("unknown", _OMITTED))
        # A proposal of no skill in particular still gets an answer.
        read = read_reply(self._text, [skill or "unnamed" for skill in proposed], self.turn.known)
        return {
            skill: Answer(stated[skill], _BY_CASE) if skill in stated else read[skill or "unnamed"]
            for skill in proposed
        }

    def _read_request(self) -> Request:
        turn = self.turn
        request = read_request(self._text, turn.known) if self._text else Request()
        if self._text is None:
            request = Request("unknown", basis=(_OMITTED,))
        if turn.message and turn.message.commands:
            request = _with_commands(request, turn.message.commands)
        elif strange := [s for s in request.typed if s.isalnum() and not among(s, turn.known)]:
            # `/healthz gives 503`: one word that the host did not expand and the log never shows.
            request = replace(request, doubtful=tuple(dict.fromkeys((*request.doubtful, *strange))))
        if turn.aliases:
            request = _under_own_names(request, turn)
        if request.doubtful:
            request = _settled_by_model(request, turn)
        if request.unread and any(among(skill, request.unread) for skill in turn.taken_up):
            # Whether the model was free to take it up is beyond reading.
            request = replace(request, directive="unknown")
        return locked_as(request, self._stated.lock, _BY_CASE) if self._stated.lock else request


def locked_as(request: Request, lock: Lock, basis: Basis) -> Request:
    return replace(
        request,
        directive=lock.directive,
        named=lock.named,
        excluded=lock.excluded,
        doubtful=(),
        shuts_out_others=False,
        basis=(basis,),
    )


def _with_commands(request: Request, commands: tuple[str, ...]) -> Request:
    """The host's own reading of a command is sure, and its arguments add only what surely names a skill."""
    others = [s for s in request.named if not among(s, (*commands, *request.typed, *request.doubtful))]
    named = (*commands, *others)
    as_read = request.directive if len(named) == len(request.named) else "all" if named[1:] else "use"
    return replace(
        request,
        directive="only" if request.shuts_out_others else as_read,
        named=named,
        typed=commands,
        unread=(),
        doubtful=(),
        excluded=tuple(skill for skill in request.excluded if not among(skill, commands)),
        excludes_all=False,
        basis=(
            Basis("expanded-by-host", commands[0]),
            *(request.basis if others or request.excluded else ()),
        ),
    )


def _under_own_names(request: Request, turn: Turn) -> Request:
    names = turn.own_names
    return replace(
        request,
        named=names(request.named),
        excluded=names(request.excluded),
        doubtful=names(request.doubtful),
        typed=names(request.typed),
        remarked=names(request.remarked),
        unread=names(request.unread),
        subjects=names(request.subjects),
    )


def _settled_by_model(request: Request, turn: Turn) -> Request:
    """A name that may mean something else is the skill if the model takes it so, and else accuses nobody."""
    passed_over = tuple(skill for skill in request.doubtful if not among(skill, turn.taken_up))
    named = tuple(skill for skill in request.named if skill not in passed_over)
    if turn.planned or turn.opened or any(isinstance(step, Work) for step in turn.steps):
        return replace(request, named=named, doubtful=(), directive=request.directive if named else "unknown")
    return replace(request, doubtful=passed_over)
