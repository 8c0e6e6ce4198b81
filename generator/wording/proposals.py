"""The skills that a model's question asks leave to use."""

from collections.abc import Sequence

from .mentions import plain_names
from .tokens import Tokens, any_has, clauses, run_of, skills_in

# How many sentences of reasons may stand between a proposal and its question.
REACH = 7
# "Is that OK?" has no matter of its own. With more unknown words than this, a question has.
MOST_WORDS_OF_A_BARE_QUESTION = 2
_TENTATIVE = ("propose", "leave", "offer", "consent", "request")
_BEFORE_NAME = (
    *("determiner", "indefinite", "skill", "filler", "also", "use", "propose", "consent", "leave", "not"),
    *("beside", "to", "for", "naming", "one", "other", "speaker", "colon", "of"),
)


def asked_for(said: Sequence[Tokens], at: int) -> tuple[str, ...]:
    """Those that the question names, or else those put forward near it where it points back at them."""
    question = said[at]
    if named := _put_forward(question, is_question=True):
        return named
    if not _points_back(question):
        return ()
    proposed: list[str] = []
    is_listing = False
    for sentence in said[max(0, at - REACH) : at + REACH]:
        is_item = is_listing and any_has(sentence[:3], "name") and not any_has(sentence[:3], "speaker")
        proposed += skills_in(plain_names(sentence)[:1]) if is_item else _put_forward(sentence)
        is_listing |= _opens_a_list(sentence)
    return tuple(dict.fromkeys(proposed))


def _points_back(question: Tokens) -> bool:
    if any_has(question, "use", "skill") and not any_has(question, "act", "name"):
        return not any_has(question, "wh") or any_has(question, "leave")
    is_bare = sum(not token.tags for token in question) <= MOST_WORDS_OF_A_BARE_QUESTION
    is_open = any_has(question, "wh", "act") or (any_has(question, "or") and not any_has(question, "consent"))
    return (is_bare or any_has(question, "consent")) and not is_open


def _opens_a_list(sentence: Tokens) -> bool:
    about_skills = any_has(sentence, "skill", "consent", "use") and any_has(sentence, "propose", "leave")
    return about_skills and any_has(sentence[-1:], "colon", "question_mark")


def _put_forward(sentence: Tokens, *, is_question: bool = False) -> tuple[str, ...]:
    """Not the skills that the model is using, will use anyway, or has given up."""
    names = plain_names(sentence)
    found = []
    tentative = is_question and not any_has(sentence, "settled")
    for clause in clauses(sentence):
        for at, token in enumerate(clause):
            if token.has("settled"):
                tentative = any_has(sentence, "consent") and not any_has(sentence, "bygone")
            tentative |= token.has(*_TENTATIVE)
            if token.has("name") and token in names and _is_wanted(clause, at, tentative=tentative):
                found.append(token)
    return skills_in(found)


def _is_wanted(clause: Tokens, at: int, *, tentative: bool) -> bool:
    lead = run_of(reversed(clause[:at]), *_BEFORE_NAME)
    tail = clause[at + 1 : at + 5]
    if any_has(lead, "not", "beside") or any_has(tail[:3], "stuck"):
        return False
    if any_has(lead, "use", "propose", "consent", "leave"):
        return tentative
    predicate = run_of(tail, "filler", "modal", "copula", "helps", "also", "indefinite")
    return any_has(predicate, "helps")
