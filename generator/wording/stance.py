"""Reads a model's prose: is it waiting for the user, and does it ask leave to use a skill?"""

from typing import Literal

from .groups import grouped_tokens
from .meanings import Stance
from .mentions import plain_names
from .pasted import own_words
from .spotting import may_mention
from .tokens import Token, Tokens, any_has, clauses, first, run_of, sentences, skills_in

Move = Literal["needs", "leave", "offer", "pleasantry", "states"]

# A model asks as it ends its message.
LAST_CHARACTERS = 3000
LAST_SENTENCES = 14
# How many sentences of reasons may stand between a proposal and its question.
PROPOSAL_REACH = 7


def read_stance(prose: str, skills: frozenset[str]) -> Stance:
    said = sentences(own_words(prose)[-LAST_CHARACTERS:])[-LAST_SENTENCES:]
    tokens = [grouped_tokens(sentence, skills, "stance") for sentence in said]
    moves = [_move(sentence) for sentence in tokens]
    asking = [at for at, move in enumerate(moves) if move in ("needs", "leave", "offer")]
    finished = any(any_has(sentence, "finished") and not any_has(sentence, "not") for sentence in tokens)
    for at in asking:
        if may_mention(prose, skills) or any(any_has(sentence, "marked") for sentence in tokens):
            asks_for = _asked_for(tokens, at)
            is_extra = any_has(tokens[at], "also") or not any_has(tokens[at], "question_mark", "question")
            if asks_for and not (moves[at] == "offer" and finished and is_extra):
                return Stance(waiting=True, asks_for=asks_for, question=_as_written(said[at]))
    live = [at for at in asking if _is_left_open(tokens, at)]
    for at in live:
        if moves[at] != "offer":
            return Stance(waiting=True, question=_as_written(said[at]))
    if live and not finished and not any_has(tokens[live[-1]], "also", "if"):
        stuck = any(any_has(sentence, "stuck", "intend") for sentence in tokens)
        if stuck or any_has(tokens[live[-1]], "or", "decision"):
            return Stance(waiting=True, question=_as_written(said[live[-1]]))
        return Stance(waiting=None if live[0] == 0 else False)
    return Stance()


def _as_written(sentence: str) -> str:
    return " ".join(sentence.split())


def _move(sentence: Tokens) -> Move:
    is_question = any_has(sentence[-2:], "question_mark", "question")
    if any_has(sentence, "pleasantry"):
        return "pleasantry"
    if any_has(sentence, "await"):
        return "needs"
    if any_has(sentence, "leave") and (is_question or not any_has(sentence, "offer")):
        return "leave" if is_question or any_has(sentence, "request", "if") else "states"
    if any_has(sentence, "offer"):
        return "leave" if any_has(sentence, "proceed") and is_question else "offer"
    if any_has(sentence, "request"):
        return "offer" if any_has(sentence, "if") else "needs"
    return "needs" if is_question else "states"


def _is_left_open(tokens: list[list[Token]], at: int) -> bool:
    """A question that the model goes on to answer, or to work past, is rhetorical."""
    later = tokens[at + 1 :]
    if any(any_has(sentence, "finished", "meanwhile") and _move(sentence) == "states" for sentence in later):
        return False
    return len(later) < 3 or any_has(tokens[at], "you", "await", "request", "leave", "or", "speaker")


def _asked_for(tokens: list[list[Token]], at: int) -> tuple[str, ...]:
    question = tokens[at]
    if named := _proposed(question, in_question=True):
        return named
    if any_has(question, "wh") or (any_has(question, "act") and not any_has(question, "use")):
        return ()
    bare = sum(not token.tags for token in question) < 3
    if not bare and not any_has(question, "use", "skill", "consent"):
        return ()
    nearby = tokens[max(0, at - PROPOSAL_REACH) : at + PROPOSAL_REACH]
    proposed: list[str] = []
    listing = False
    for sentence in nearby:
        is_item = listing and first(sentence, skipping=("pause",)).has("name")
        proposed += (
            skills_in(plain_names(sentence)[:1]) if is_item else _proposed(sentence, in_question=False)
        )
        listing |= any_has(sentence, "propose", "leave") and any_has(sentence[-1:], "colon", "question_mark")
    return tuple(dict.fromkeys(proposed))


def _proposed(sentence: Tokens, *, in_question: bool) -> tuple[str, ...]:
    """The names that the sentence puts forward, not those it is using or has given up."""
    names = plain_names(sentence)
    found = []
    tentative = False
    for clause in clauses(sentence):
        for at, token in enumerate(clause):
            tentative |= token.has("propose", "leave", "offer", "consent", "request", "doubt", "auxiliary")
            if not token.has("name") or token not in names:
                continue
            lead = run_of(reversed(clause[:at]), *_BEFORE_NAME)
            tail = run_of(clause[at + 1 :], "filler", "modal", "copula", "helps", "also", "indefinite")
            if any_has(lead, "not", "beside") or any_has(clause[at + 1 : at + 4], "stuck"):
                continue
            is_object = any_has(lead, "use", "propose", "consent", "leave")
            wanted = is_object and (tentative or any_has(sentence, "consent") or in_question)
            if wanted or any_has(tail, "helps"):
                found.append(token)
    return skills_in(found)


_BEFORE_NAME = (
    *("determiner", "indefinite", "skill", "filler", "also", "use", "propose", "consent", "leave", "not"),
    *("beside", "to", "for", "naming", "one", "other", "speaker"),
)
