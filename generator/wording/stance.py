"""Reads a model's prose: is it waiting for the user, and does it ask leave to use a skill?"""

from typing import Literal

from msgspec import Struct

from .groups import grouped_tokens
from .meanings import Stance
from .pasted import own_words
from .proposals import asked_for
from .screening import may_hold
from .tokens import Tokens, any_has, first, run_until, sentences

# `needs` an answer, asks `leave`, or makes an `offer` that the user is free to pass over.
Move = Literal["needs", "leave", "offer", "states"]

# A model asks as it ends its message.
LAST_CHARACTERS = 3000
LAST_SENTENCES = 14
# A question with more sentences after it, and no "you" or "I" in it, is a heading.
MOST_AFTERTHOUGHTS = 2
_BULLETS = ("- ", "* ", "• ")


class Sentence(Struct):
    text: str
    tokens: Tokens
    move: Move


def read_stance(prose: str, skills: frozenset[str]) -> Stance:
    ending = own_words(prose)[-LAST_CHARACTERS:]
    if not (
        "?" in ending or "？" in ending or may_hold(ending, "stance", "await", "request", "offer", "unmarked")
    ):
        return Stance()
    said = [_read(text, skills) for text in sentences(ending)[-LAST_SENTENCES:]]
    asking = [at for at, sentence in enumerate(said) if sentence.move != "states"]
    finished = any(map(_reports_work, said))
    for at in asking:
        asks_for = asked_for([sentence.tokens for sentence in said], at)
        if asks_for and not (finished and _offers_an_extra(said[at])):
            return Stance(waiting=True, asks_for=asks_for, question=said[at].text)
    left_open = [said[at] for at in asking if _is_left_open(said[at], said[at + 1 :])]
    for sentence in left_open:
        if sentence.move != "offer" or _offer_holds_up_the_work(sentence, said, finished=finished):
            return Stance(waiting=True, question=sentence.text)
    # With nothing before it, an offer may as well open the work as close it.
    is_all_it_says = len(said) == len(left_open) > 0 and _is_question(said[0].tokens)
    return Stance(waiting=None if is_all_it_says and not finished else False)


def _read(text: str, skills: frozenset[str]) -> Sentence:
    tokens = grouped_tokens(text, skills, "stance")
    return Sentence(" ".join(text.split()), tokens, _move(tokens))


def _is_question(sentence: Tokens) -> bool:
    return any_has(sentence[-2:], "question_mark", "question")


def _move(sentence: Tokens) -> Move:
    is_question = _is_question(sentence)
    if any_has(sentence, "pleasantry"):
        return "states"
    if any_has(sentence, "await"):
        return "states" if any_has(sentence, "bygone") else "needs"
    if any_has(sentence, "leave") and is_question:
        return "leave"
    if any_has(sentence, "offer"):
        is_decision = any_has(sentence, "leave", "proceed", "wh") and (
            is_question or any_has(sentence, "leave")
        )
        return "leave" if is_decision else "offer"
    if any_has(sentence, "request"):
        is_optional = any_has(sentence, "if") and not any_has(sentence, "leave", "consent")
        return "offer" if is_optional else "needs"
    return "needs" if is_question else "states"


def _reports_work(sentence: Sentence) -> bool:
    told = (
        sentence.tokens if sentence.move == "states" else run_until(sentence.tokens, "offer", "leave", "wh")
    )
    return any_has(told, "finished") and not any_has(told, "not", "modal")


def _offers_an_extra(sentence: Sentence) -> bool:
    return sentence.move == "offer" and (
        any_has(sentence.tokens, "also") or not _is_question(sentence.tokens)
    )


def _is_left_open(question: Sentence, later: list[Sentence]) -> bool:
    """A question that the model goes on to answer, or to work past, is rhetorical."""
    if any(any_has(sentence.tokens, "meanwhile") for sentence in later):
        return False
    if any_has(question.tokens, "you", "await", "request", "leave", "decision"):
        return True
    if later and all(sentence.text.startswith(_BULLETS) for sentence in later):
        return True
    if (first(question.tokens).has("rhetorical") and later) or any(map(_reports_work, later)):
        return False
    return (
        len(later) <= MOST_AFTERTHOUGHTS
        or any_has(question.tokens, "or", "speaker")
        or later[-1].move != "states"
    )


def _offer_holds_up_the_work(offer: Sentence, said: list[Sentence], *, finished: bool) -> bool:
    if any_has(offer.tokens, "also", "if"):
        return False
    if any(any_has(sentence.tokens, "stuck") for sentence in said[-3:]) and not finished:
        return True
    is_a_choice = any_has(offer.tokens, "or", "decision") and _is_question(offer.tokens)
    return not finished and (is_a_choice or any(any_has(sentence.tokens, "intend") for sentence in said))
