"""What a text means, as far as the contract cares. No other package looks at the words themselves."""

from typing import Literal

from msgspec import Struct

from ..contract.vocabulary import Directive, Reply

ReadDirective = Directive | Literal["auto", "unknown"]
ReadReply = Reply | Literal["unknown"]


class Basis(Struct, frozen=True):
    """Why a text was read as it was."""

    rule: str
    # The words that decided it, as they stand in the text.
    words: str = ""
    is_sure: bool = True


class Request(Struct, frozen=True):
    """What a user's message says of skills."""

    # `unknown`: it speaks of a skill, and whether it asks for it is beyond reading.
    directive: ReadDirective = "auto"
    named: tuple[str, ...] = ()
    # Only what is surely ruled out.
    excluded: tuple[str, ...] = ()
    # Those of `named` that are not sure: "use graphql, not REST". No error rests on them.
    doubtful: tuple[str, ...] = ()
    # Those of `named` that lead the message as `/x` or `$x`.
    typed: tuple[str, ...] = ()
    # "No skills."
    excludes_all: bool = False
    # Shuts other skills out, also where it names none itself: "and no other skills".
    shuts_out_others: bool = False
    # "From now on ..."
    lasting: bool = False
    # A lasting order for one kind of work: "from now on use X for migrations".
    for_some_work: bool = False
    # The skill of the task before, which the message does not name: "the same skill", "not that skill".
    earlier_skill: Literal["asked", "excluded"] | None = None
    # Known skills that it makes a statement about, and neither asks for nor rules out.
    remarked: tuple[str, ...] = ()
    # Skills outside `named` of which it says something beyond reading.
    unread: tuple[str, ...] = ()
    # Skills whose files it asks to have reviewed, compared, explained or edited. The router may be one.
    subjects: tuple[str, ...] = ()
    # The subject is skill files at large: "audit our skills".
    about_skill_files: bool = False
    basis: tuple[Basis, ...] = ()


class Steering(Struct, frozen=True):
    """What a user's message does to the work and the lock before it."""

    # Asks to redo, retry or correct the work just done.
    redo: bool = False
    # Drops the open task: "never mind", "forget that, instead ...".
    abandons: bool = False
    # Takes a lock or its limits back: "use whatever you like".
    releases: bool = False
    # Says something of the lock or of skills at large, and so may withdraw it: "that rule was a mistake".
    may_release: bool = False
    # May leave the choice of a replacement to the model: "pick something else".
    leaves_choice: bool = False


class Answer(Struct, frozen=True):
    """A reply, for one proposed skill. It is `approved` or `rejected` only where that is sure."""

    reply: ReadReply
    basis: Basis
    # It holds for later tasks too: "no, and never ask again".
    lasting: bool = False
    # It holds for the task's other Phases too.
    every_phase: bool = False


class Stance(Struct, frozen=True):
    """The prose with which a model gives the turn back."""

    # It asks for something that the work needs. A closing offer does not. None: beyond reading.
    waiting: bool | None = False
    # It ends on any question, offer or stated need. False only where it surely does not.
    may_wait: bool = False
    # Skills that it asks leave to use, or proposes and then asks about.
    asks_for: tuple[str, ...] = ()
    # Its words are the sentence that asks.
    basis: Basis = Basis("no-question")


class Note(Struct, frozen=True):
    """Free text in a report's line."""

    # Says that a skill cannot be opened, and not just that it has not been.
    unavailable: bool = False
    # Says that a skill could not be, or was not, opened.
    not_opened: bool = False
    # Says that anything was unavailable, failed, was denied or was not done.
    falls_short: bool = False
    # Puts something in another's place: "X instead".
    in_place_of: bool = False
    # Speaks of what may happen: "if X is unavailable".
    conditional: bool = False
    # Gives it as the model's own decision: "not needed".
    by_choice: bool = False
