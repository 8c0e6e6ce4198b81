"""Tagged words, and the questions that rules ask of a run of them."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, compress, count, takewhile
from operator import attrgetter, not_

from msgspec import Struct

from ..languages.tags import Tag


class Token(Struct, frozen=True, gc=False):
    """A word, or the words of one cue phrase, folded and in lower case."""

    text: str
    tags: frozenset[Tag] = frozenset()
    # The skills that it names, and those of them that may mean something else.
    skills: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()

    def has(self, *tags: Tag) -> bool:
        return not self.tags.isdisjoint(tags)


NOTHING = Token("")
_TAGS, _SKILLS = attrgetter("tags"), attrgetter("skills")
_as_set = cache(frozenset[Tag])


class Span(tuple[Token, ...]):
    """A run of tokens. Wherever several tags are given, any one of them will do."""

    _tags: frozenset[Tag] | None = None

    def __add__(self, other: "Span") -> "Span":  # type: ignore[override]
        return Span((*self, *other))

    def at(self, index: int) -> Token:
        return self[index] if 0 <= index < len(self) else NOTHING

    @property
    def first(self) -> Token:
        return self[0] if self else NOTHING

    @property
    def last(self) -> Token:
        return self[-1] if self else NOTHING

    @property
    def skills(self) -> tuple[str, ...]:
        return tuple(chain.from_iterable(map(_SKILLS, self)))

    def has(self, *tags: Tag) -> bool:
        if self._tags is None:
            self._tags = NOTHING.tags.union(*map(_TAGS, self))
        return not self._tags.isdisjoint(tags)

    def places(self, *tags: Tag) -> list[int]:
        return list(compress(count(), map(not_, _lacking(self, tags))))

    def count_of(self, *tags: Tag) -> int:
        return len(self) - sum(_lacking(self, tags))

    def is_all(self, *tags: Tag) -> bool:
        return not any(_lacking(self, tags))

    def without(self, *tags: Tag) -> "Span":
        return Span(compress(self, _lacking(self, tags)))

    def before(self, index: int) -> "Span":
        return Span(self[:index])

    def after(self, index: int) -> "Span":
        return Span(self[index + 1 :])

    def opening(self, *tags: Tag) -> "Span":
        """The tokens from its start, for as long as they have one of the tags."""
        return Span(self[: _run_length(self, tags)])

    def closing(self, *tags: Tag) -> "Span":
        return Span(self[len(self) - _run_length(reversed(self), tags) :])

    def since(self, *tags: Tag) -> "Span":
        """What follows the last token with one of the tags: all of it, where there is none."""
        places = self.places(*tags)
        return self.after(places[-1]) if places else self

    def clauses(self, *openers: Tag) -> list["Span"]:
        """Cut at each pause, which is dropped, and before each opener."""
        cuts = self.places("pause", *openers)
        starts = (0, *(at + self[at].has("pause") for at in cuts))
        return [
            Span(self[start:end])
            for start, end in zip(starts, (*cuts, len(self)), strict=True)
            if start < end
        ]


def _lacking(tokens: Iterable[Token], tags: tuple[Tag, ...]) -> Iterator[bool]:
    """Whether each token has none of the tags, with no step of Python for each."""
    return map(_as_set(tags).isdisjoint, map(_TAGS, tokens))


def _run_length(tokens: Iterable[Token], tags: tuple[Tag, ...]) -> int:
    return len(list(takewhile(not_, _lacking(tokens, tags))))
