"""The kinds of answer, and the classes of words by which a reply is understood."""

from itertools import takewhile
from typing import Literal

from .tokens import Token, Tokens, any_has

Answer = Literal[
    "chosen",  # says to use it, which nothing else can mean
    "yes",
    "unopposed",  # "I don't mind"
    "assent",  # "OK": a yes alone, but also how a refusal begins
    "praise",  # "great", which may be said of anything
    "no",
    "balked",  # speaks against it, or does without it: "too costly", "I'll write those myself"
    "deferred",
    "question",
    "condition",
    "objection",  # not understood, and may be against the proposal
    "digression",  # not understood, and may be what an "OK" leads in to
    "unread",  # not understood, with no sign of either
    "neutral",
]

THE_SKILL = ("proposed", "pronoun", "skill", "proposal")
SILENT = (
    *THE_SKILL,
    *("filler", "pause", "polite", "determiner", "indefinite", "every", "and", "then", "you", "speaker"),
    *("modal", "copula", "to", "for", "of", "one", "just", "only", "raising", "correction", "plain"),
    *("auxiliary", "scope", "inside", "also", "other", "any", "or", "with", "topic", "hereafter"),
)
POSITIVE = ("yes", "assent", "use", "want", "praise", "proceed")
NEGATIVE = ("not", "no", "nothing", "except")
_UNDERSTOOD = frozenset([*SILENT, *POSITIVE, *NEGATIVE, "but", "because", "dispense", "enough", "rival"])


def strange_words(clause: Tokens, *known: str) -> int:
    """About how many words are not understood. Two characters of an unspaced script make a word."""
    strange = [token for token in clause if token.tags.isdisjoint(_UNDERSTOOD) and not token.has(*known)]
    return (sum(1 if is_one_character(token) else 2 for token in strange) + 1) // 2


def is_understood(clause: Tokens, *known: str) -> bool:
    return not strange_words(clause, *known)


def is_foreign(clause: Tokens) -> bool:
    """It has matter of its own, and does not mention the skill."""
    return not any_has(clause, *THE_SKILL) and not is_understood(
        clause, "defer", "later", "cost", "wh", "sour"
    )


def is_one_character(token: Token) -> bool:
    """Such a cue may be half of a word that is not known."""
    return len(token.text) == 1 and token.text.isalpha() and not token.text.isascii()


def is_strange(token: Token) -> bool:
    return token.tags <= {"chore"}


def body(clause: Tokens) -> Tokens:
    return clause[len(list(takewhile(_is_lead_in, clause))) :]


def _is_lead_in(token: Token) -> bool:
    return token.has("filler", "and", "but", "polite", "then", "just") and not token.has("reminder")
