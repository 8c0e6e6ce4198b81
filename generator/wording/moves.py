"""What one sentence of a model's closing words does."""

from typing import Literal

from .tokens import Tokens, any_has, clauses, first, run_until, tags_in

# `needs` an answer, asks `leave`, makes an `offer` that the user is free to pass over, or `bids` them act.
Move = Literal["needs", "leave", "offer", "bids", "states"]
# A sentence with none of these cues and no question mark only states.
CUES_OF_A_MOVE = ("await", "hinge", "lacks", "request", "offer", "bid", "unmarked")


def is_question(sentence: Tokens) -> bool:
    return any_has(sentence[-2:], "question_mark", "question")


def move_of(sentence: Tokens) -> Move:
    tags, asks = tags_in(sentence), is_question(sentence)
    if "pleasantry" in tags:
        return "states"
    if "await" in tags or _hangs_on_the_user(sentence):
        return "states" if "bygone" in tags else "needs"
    if "leave" in tags and asks:
        return "leave"
    if "offer" in tags:
        if asks:
            return "offer" if tags.isdisjoint(("proceed", "wh")) else "leave"
        return (
            "states" if "doubt" in tags else "leave" if "leave" in tags and "ability" not in tags else "offer"
        )
    if "request" in tags and (asks or _is_addressed(sentence)):
        is_optional = "if" in tags and tags.isdisjoint(("leave", "consent"))
        return "offer" if is_optional else "needs"
    return "needs" if asks else "bids" if "bid" in tags else "states"


def _hangs_on_the_user(sentence: Tokens) -> bool:
    """As in "Once you add the key, I'll rerun it", but not "Once you restart, it applies"."""
    tags = tags_in(sentence)
    if "lacks" in tags and "proceed" in tags:
        return True
    return "hinge" in tags and "next_step" in tags and tags.isdisjoint(("offer", "if"))


def _is_addressed(sentence: Tokens) -> bool:
    """An order opens its clause. "The logs tell me little" is none."""
    before = first(reversed(run_until(sentence, "request")), skipping=("filler", "just"))
    return before.has("edge", "pause", "and", "then", "but", "or", "you") or not before.text.isascii()


def reports_work(sentence: Tokens) -> bool:
    told = clauses(run_until(sentence, "offer", "leave", "request", "if", "hinge"))
    return any(
        any_has(clause, "finished") and not any_has(clause, "not", "modal", "stuck", "wh", "await")
        for clause in told
    )
