"""Each place where a message speaks of a skill, with the words around it."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from ..languages.tags import Tag
from ..names import has_sign, mark_names
from ..text import Lexicon, Sentence, Span, Token, own_sentences

# `nothing`: the word is not about the skill. `unclear`: it is, and what it wants is beyond reading.
# `echo`: it has no verb of its own, and is asked for if the skill before it was.
Role = Literal["asked", "excluded", "subject", "remarked", "unclear", "echo", "nothing"]

LEXICON = Lexicon(lambda language: language.requests)
NEGATIONS: tuple[Tag, ...] = ("not", "without", "instead")
BANS: tuple[Tag, ...] = ("not", "without", "banned", "away")
VERBS: tuple[Tag, ...] = ("use", "want", "let", "add")
ASIDES: tuple[Tag, ...] = ("filler", "please", "the", "link", "skill", "you", "any", "always")
# These stand for skills that they do not name: "it", "that skill", "other skills", "anything else", "skills".
STAND_INS: tuple[Tag, ...] = ("it", "earlier", "others", "else", "skill")
# Words that may stand between a name and the rest of its clause, and govern the name.
_GOVERNING: tuple[Tag, ...] = (
    *("use", "via", "let", "add", "want", "please", "not", "without", "instead", "except", "only", "keep"),
    *("swap", "study", "the", "a", "any", "filler", "colon", "link", "skill", "called", "always", "you"),
)
# A sentence with no sign of a skill can still say "use it" or "nothing else" of one this near.
REACH = 2
# No one writes a longer clause. The cut keeps the work linear on text with no punctuation.
WIDEST_CLAUSE = 40


class Mention(Struct, frozen=True):
    """In "I think you should not use X today", the head is "I think" and the lead "you should not use"."""

    token: Token
    head: Span
    lead: Span
    tail: Span
    # The head and the lead.
    opening: Span
    clause: Span
    sentence: Span
    # The sentence before and after the clause.
    earlier: Span
    later: Span
    # The line that introduces the sentence's list or paragraph.
    heading: Span
    is_foreign: bool

    @property
    def before(self) -> Span:
        return self.earlier + self.head

    @property
    def rest(self) -> Span:
        return self.tail + self.later

    @property
    def frame(self) -> Span:
        """The words that could make the clause anything but an order. `Please` and `can you` start afresh."""
        return Span() if self.lead.has("please") else self.head.since("please", "name")

    @property
    def said(self) -> Span:
        """The tail, without the words that add nothing."""
        return self.tail.without(*ASIDES)

    @property
    def is_topic(self) -> bool:
        """The name opens its clause, so what follows is said of it."""
        is_governed = self.lead.has(*VERBS, *NEGATIONS, "via", "study")
        return not is_governed and (not self.head or self.head.last.has("and", "sequence"))

    @property
    def leans_against(self) -> bool:
        """`I don't trust X`, `I wrote X`. Not `X alone isn't enough`."""
        is_told = self.head.has("speaker") and self.clause.has("past", "states")
        is_faulted = self.clause.has("not", "without", "banned", "objection") or self.tail.has("states")
        return (is_told or is_faulted) and not self.tail.first.has("alone")

    @property
    def is_everyday(self) -> bool:
        """Written plainly, and also a common word or a product."""
        return self.token.has("plain") and bool(self.token.unsure)

    def may_mean_a_thing(self, skill: str, *, is_asked: bool) -> bool:
        """Whether a product, a route or an everyday word could be meant in the skill's place."""
        if self.token.has("typed"):
            return skill in self.token.unsure
        if self.token.has("unlisted") and " " in self.token.text:
            # The spelling of `the smoke check skill` is a guess.
            return True
        if self.lead.has("skill") or (self.lead.has("invoke") and len(self.token.skills) == 1):
            return False
        is_loosely_asked = is_asked and self.token.has("plain") and not self.lead.has("firmly")
        return is_loosely_asked or skill in self.token.unsure


def read_sentences(text: str, known: frozenset[str]) -> Iterator[tuple[str, Span, list[Mention]]]:
    """The sentences that may bear on a skill, each with its mentions."""
    last_sign = -REACH - 1
    for number, sentence in enumerate(own_sentences(text)):
        if is_signed := has_sign(sentence.text, known):
            last_sign = number
        if number - last_sign <= REACH:
            tokens = LEXICON.read(sentence.text)
            yield sentence.quote, *_read(mark_names(tokens, known) if is_signed else tokens, sentence)


def _read(tokens: Span, sentence: Sentence) -> tuple[Span, list[Mention]]:
    heading = LEXICON.read(sentence.heading) if sentence.heading else Span()
    if heading and tokens.first.has("name"):
        # An item of a list completes its heading.
        tokens = heading + tokens
    is_foreign = tokens.has("foreign") and 5 * tokens.count_of("foreign") >= len(
        tokens.without("pause", "name")
    )
    return tokens, [_mention(tokens, at, heading, is_foreign) for at in tokens.places("name", *STAND_INS)]


def _mention(tokens: Span, at: int, heading: Span, is_foreign: bool) -> Mention:
    if len(tokens) > WIDEST_CLAUSE:
        tokens, at = Span(tokens[max(0, at - WIDEST_CLAUSE) : at + WIDEST_CLAUSE]), min(at, WIDEST_CLAUSE)
    cuts = tokens.places("pause", "but", "then")
    start = max([cut + 1 for cut in cuts if cut < at], default=0)
    end = min([cut for cut in cuts if cut > at], default=len(tokens))
    opening = Span(tokens[start:at])
    lead = opening.closing(*_GOVERNING)
    return Mention(
        tokens[at],
        head=opening.before(len(opening) - len(lead)),
        lead=lead,
        tail=Span(tokens[at + 1 : end]),
        opening=opening,
        clause=Span(tokens[start:end]),
        sentence=tokens,
        earlier=tokens.before(start),
        later=tokens.after(end - 1),
        heading=heading,
        is_foreign=is_foreign,
    )
