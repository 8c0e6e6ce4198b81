"""Typed decoding of a conversation's records, and the loop that turns them into events."""

from collections.abc import Iterator
from itertools import chain
from typing import Any, ClassVar, Generic, TypeVar

import msgspec

from ..errors import SkillvowError
from .calls.tracker import Calls
from .events import INCOMPLETE, Cut, Damage, Event, HiddenPrompt, Transcript
from .framing.conversations import Piece
from .log import Log
from .openings.naming import SkillNames
from .outbox import BEFORE_ANSWER, Outbox
from .speech.subagents import without_words
from .speech.user_text import Speech
from .values import UNDECODABLE

MOST_DAMAGED_LINES = 10_000
_BATCH = 128
# Refused lines are mended together, up to these sizes, since one record may run over several.
_LONGEST_RUN, _LARGEST_IN_RUN = 1000, 100_000

Record = TypeVar("Record")


class Reader(Generic[Record]):
    """One pass over one conversation. A format says what to do with each record in `take`."""

    host: ClassVar[str]
    decoder: ClassVar["msgspec.json.Decoder[Any]"]
    # Whether the host names a skill after its folder, and not after its frontmatter.
    names_by_folder: ClassVar[bool] = False

    def __init__(self, log: Log) -> None:
        self.log = log
        self.transcript = Transcript(str(log.path), self.host, ())
        self.out: list[Event] = []
        self.names = SkillNames(self.names_by_folder)
        self.calls = Calls(self.out, self.names)
        self.speech = Speech(self.out, self.names)
        # While set, `out` is kept back, since a later record may still change it.
        self.holding = False
        self.mid_turn = False
        self._damaged = 0

    def take(self, line: int, record: Record) -> None:
        raise NotImplementedError

    def matters(self, record: Record) -> bool:
        """Whether the loss of one of this record's fields would be a loss to the transcript."""
        return True

    def finish(self) -> None:
        """Settle whatever was waiting for a later record."""

    def read(self, *, as_subagent: bool = False) -> Transcript:
        """A sub-agent's log that is read by itself shows what it did, under one hidden prompt."""
        events = chain.from_iterable(self._batches())
        self.transcript.events = chain([HiddenPrompt(1)], without_words(events)) if as_subagent else events
        return self.transcript

    def _batches(self) -> Iterator[list[Event]]:
        decode, take, out = self.decoder.decode, self.take, self.out
        settled = Outbox(self.names, self.speech.from_hooks).settled
        refused: list[Piece] = []
        line = 0
        for line, data in self.log.records:
            try:
                record = decode(data)
            except UNDECODABLE:
                if refused and (len(refused) > _LONGEST_RUN or len(refused[-1][1]) > _LARGEST_IN_RUN):
                    self._mend(refused)
                if refused or bytes(data).strip():
                    refused.append((line, data))
            else:
                if refused:
                    self._mend(refused)
                take(line, record)
            if len(out) >= _BATCH and not self.holding and type(out[-1]) not in BEFORE_ANSWER:
                yield settled(out)
                out.clear()
        is_unended = bool(refused) and not bytes(refused[-1][1]).endswith((b"}\n", b"}\r\n"))
        self._mend(refused)
        half_written = (
            is_unended and bool(out) and type(last := out[-1]) is Damage and last.cause == INCOMPLETE
        )
        if half_written:
            out.pop()
        self.finish()
        self.calls.abandon()
        if half_written or self.mid_turn:
            out.append(Cut(line))
        yield settled(out)

    def _mend(self, refused: list[Piece]) -> None:
        if not refused:
            return
        from .framing.mending import mended

        for found in mended(refused, self.decoder):
            if isinstance(found, Damage):
                self._report(found)
                continue
            line, record, lost = found
            self.take(line, record)
            if lost and self.matters(record):
                self._report(Damage(line, f"unexpected value at {lost}"))
        refused.clear()

    def _report(self, damage: Damage) -> None:
        self.out.append(damage)
        self._damaged += 1
        if self._damaged > MOST_DAMAGED_LINES:
            raise SkillvowError(f"{self.log.path}: over {MOST_DAMAGED_LINES:,} lines are unreadable")
