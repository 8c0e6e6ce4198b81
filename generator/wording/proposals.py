"""The skills that a model's question asks leave to use."""

import re
from collections.abc import Sequence
from itertools import pairwise

from .groups import grouped_tokens
from .mentions import mentioned_skills, plain_names
from .tokens import Token, Tokens, all_have, any_has, clauses, first, run_of, skills_in

# How many sentences of reasons may stand between a proposal and its question.
REACH = 7
PRONOUN_REACH = 4
# "Is that OK?" has no matter of its own. With more unknown words than this, a question has.
MOST_WORDS_OF_A_BARE_QUESTION = 2
_NOTE = r"(?<=[\w`*]) *+[(（][^()（）]{1,120}[)）]"
_TENTATIVE = ("propose", "leave", "offer", "consent", "request")
_BEFORE_NAME = (
    *("determiner", "indefinite", "skill", "filler", "also", "use", "propose", "consent", "leave", "not"),
    *("beside", "to", "for", "naming", "one", "other", "speaker", "colon", "of"),
)


def asked_for(said: Sequence[str], at: int, skills: frozenset[str]) -> tuple[str, ...]:
    """Those that the question names, or else those put forward near it where it points back at them."""
    question = _with_names(said[at], skills)
    if any_has(question, "hinge") and not any_has(question, "consent", "leave"):
        return ()
    if named := _put_forward(question, is_question=True):
        return named
    if not _points_back(question):
        return ()
    proposed: list[str] = []
    is_listing = False
    start = max(0, at - REACH)
    near = [_with_names(text, skills) for text in said[start : at + REACH]]
    for sentence in near:
        is_item = is_listing and any_has(sentence[:3], "name") and not any_has(sentence[:3], "speaker")
        proposed += skills_in(plain_names(sentence)[:1]) if is_item else _put_forward(sentence)
        is_listing |= _opens_a_list(sentence)
    return tuple(dict.fromkeys(proposed)) or _antecedent(question, near[: at - start + 1])


def _with_names(sentence: str, skills: frozenset[str]) -> Tokens:
    """Without the notes in brackets, which would break up the list in "A (speed), B (safety) and C"."""
    bare = re.sub(_NOTE, lambda note: note[0] if mentioned_skills(note[0], skills) else " ", sentence)
    return grouped_tokens(bare, skills, "stance")


def _antecedent(question: Tokens, so_far: Sequence[Tokens]) -> tuple[str, ...]:
    """The skill that "it" stands for in "May I use it?"."""
    takes_it = any(verb.has("skill_verb") and word.has("pronoun") for verb, word in pairwise(question))
    if not takes_it and not all_have(question[-3:-1], "skill_verb", "question"):
        return ()
    for sentence in reversed(so_far[-PRONOUN_REACH:]):
        if names := plain_names(sentence):
            at = sentence.index(names[-1])
            is_spent = any_has(sentence[:at], "settled") or any_has(sentence[at : at + 4], "stuck", "yields")
            return () if is_spent else names[-1].skills
    return ()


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
    found: list[Token] = []
    tentative = is_question and not any_has(sentence, "settled")
    for clause in clauses(sentence):
        for at, token in enumerate(clause):
            if token.has("settled"):
                tentative = any_has(sentence, "consent") and not any_has(sentence, "bygone")
            tentative |= token.has(*_TENTATIVE)
            if not (token.has("name") and token in names):
                continue
            # In "add A for this and B for that", B shares the verb.
            is_gapped = bool(found) and tentative and _follows_a_join(clause, at)
            if is_gapped or _is_wanted(clause, at, tentative=tentative):
                found.append(token)
    return skills_in(found)


def _follows_a_join(clause: Tokens, at: int) -> bool:
    joined = first(reversed(clause[:at]), skipping=("determiner", "also")).has("and", "edge")
    return joined and first(clause[at + 1 :]).has("for", "to")


def _is_wanted(clause: Tokens, at: int, *, tentative: bool) -> bool:
    lead = run_of(reversed(clause[:at]), *_BEFORE_NAME)
    tail = clause[at + 1 : at + 5]
    if any_has(lead, "not", "beside") or any_has(tail[:3], "stuck"):
        return False
    if any_has(lead, "use", "propose", "consent", "leave"):
        return tentative
    predicate = run_of(tail, "filler", "modal", "copula", "helps", "also", "indefinite")
    return any_has(predicate, "helps")
