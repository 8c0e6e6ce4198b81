"""A name in its clause, and the word that governs it."""

from typing import Literal

from msgspec import Struct

from .tokens import Token, Tokens, any_has

Role = Literal["asked", "excluded", "subject", "talk", "unsure"]

_GOVERNORS = ("use", "via", "want", "avoid", "except", "inspect", "not", "swap")
_BEFORE_OBJECT = (
    *("determiner", "indefinite", "skill", "filler", "only", "just", "every", "naming", "colon", "one"),
    *("of", "correction", "bracket", "one_of", "any"),
)
# How many unknown words may describe a name: "use our shiny new X".
MOST_ADJECTIVES = 3


class Mention(Struct):
    """A list of names, in its clause."""

    name: Token
    before: Tokens
    after: Tokens
    # The next two clauses.
    later: Tokens
    in_question: bool
    opens_sentence: bool
    # The mention just before it, whose verb it may share: "A for the schema, then B for the tests".
    previous: "Mention | None"
    # Other skills were shut out, so "except X" lets X in.
    after_ban: bool = False
    # Its heading says "Do not use:".
    under_a_ban: bool = False
    role: Role = "unsure"
    # Whatever its role, the writer goes on to its file: "don't use X, but read its SKILL.md".
    is_read: bool = False

    @property
    def is_sure(self) -> bool:
        return "distinct" in self.name.tags or "marked" in self.name.tags

    @property
    def ahead(self) -> Tokens:
        return [*self.after, *self.later]


def governor_at(mention: Mention) -> int | None:
    """Where the verb or preposition stands whose object the name is."""
    unknown = 0
    for at in reversed(range(len(mention.before))):
        token = mention.before[at]
        if token.has(*_GOVERNORS):
            # "I want a summary of X" wants the summary.
            if unknown and token.has("want") and any_has(mention.before[at:], "of"):
                return None
            is_described = any_has(mention.before[at + 1 : at + 2], "determiner") or not token.has("loose")
            return at if not unknown or (mention.is_sure and is_described and not token.has("not")) else None
        if not token.has(*_BEFORE_OBJECT):
            unknown += 1
            if token.tags or unknown > MOST_ADJECTIVES:
                return None
    return None
