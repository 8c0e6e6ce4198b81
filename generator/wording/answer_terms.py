"""The kinds of answer, and the classes of words by which a reply is understood."""

from itertools import takewhile
from typing import Literal

from .tokens import Token, Tokens, all_have

Answer = Literal[
    "chosen",  # says to use it, which nothing else can mean
    "yes",
    "unopposed",  # "I don't mind"
    "assent",  # "OK": a yes alone, but also how a refusal begins
    "no",
    "balked",  # a no among words that are not understood
    "dispensed",  # does without the skill: "I'll write those myself"
    "deferred",
    "question",
    "condition",
    "objection",  # not understood, and may be against the proposal
    "unread",  # not understood, with no sign of that
    "neutral",
]

THE_SKILL = ("proposed", "pronoun", "skill", "proposal")
SILENT = (
    *THE_SKILL,
    *("filler", "pause", "polite", "determiner", "indefinite", "every", "and", "then", "you", "speaker"),
    *("modal", "copula", "to", "for", "of", "one", "just", "only", "raising", "correction", "plain"),
    *("auxiliary", "scope", "inside", "also", "other", "any", "or", "with"),
)
POSITIVE = ("yes", "assent", "use", "want", "praise", "proceed")
NEGATIVE = ("not", "no", "nothing", "except")


def is_understood(clause: Tokens, *tags: str) -> bool:
    return all_have(clause, *SILENT, *POSITIVE, "but", "because", *tags)


def body(clause: Tokens) -> Tokens:
    return clause[len(list(takewhile(_is_lead_in, clause))) :]


def _is_lead_in(token: Token) -> bool:
    return token.has("filler", "and", "but", "polite", "then", "just") and not token.has("reminder")
