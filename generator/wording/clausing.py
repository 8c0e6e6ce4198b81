"""Cuts a request's sentences into clauses, each with what it needs of its neighbours."""

from msgspec import Struct

from .company import with_company
from .groups import grouped
from .spotting import tokenise_with_names
from .syntax import SILENT
from .tokens import Token, Tokens, all_have, any_has, clauses, first, tags_in

LONGEST_TOPIC = 5
_ASIDE = ("prohibit", "comma", "filler", "comma", "use")
_COMMA = Token(",", frozenset(["comma", "pause"]))


class Clause(Struct):
    tokens: Tokens
    tags: frozenset[str]
    # The next two clauses of its sentence.
    later: Tokens
    in_question: bool
    opens_sentence: bool
    # "Skill" stands in it, or earlier in its sentence.
    is_on_skills: bool


def clauses_of(sentences: list[str], skills: frozenset[str]) -> list[Clause]:
    spotted = with_company([tokenise_with_names(sentence, skills, "requests") for sentence in sentences])
    tagged = _with_answers([grouped(tokens, skills, "requests") for tokens in spotted])
    return [clause for sentence in tagged for clause in _clauses(sentence)]


def _with_answers(sentences: list[list[Token]]) -> list[list[Token]]:
    """Join a topic that is raised as a question to its answer, as in "Other skills? None"."""
    joined: list[list[Token]] = []
    for sentence in sentences:
        topic = joined[-1] if joined else []
        is_raised = len(topic) <= LONGEST_TOPIC and any_has(topic[-1:], "question_mark")
        if is_raised and all_have(topic[:-1], "name", "other", "any", *SILENT):
            joined[-1] = [*topic[:-1], _COMMA, *sentence]
        else:
            joined.append(sentence)
    return joined


def _clauses(sentence: Tokens) -> list[Clause]:
    parts = clauses(
        [t for at, t in enumerate(sentence) if "comma" not in t.tags or _ends_clause(sentence, at)]
    )
    found: list[Clause] = []
    for number, part in enumerate(parts):
        tags = tags_in(part)
        later = [token for following in parts[number + 1 : number + 3] for token in following]
        opens_as_question = number == 0 and part[0].has("auxiliary") and not part[0].has("polite")
        in_question = not tags.isdisjoint(("question_mark", "question", "doubt")) or (
            opens_as_question and any_has(sentence, "question_mark")
        )
        is_on_skills = "skill" in tags or bool(found and found[-1].is_on_skills)
        found.append(Clause(part, tags, later, in_question, number == 0, is_on_skills))
        # What follows "translate this:" or "the log says:" is quoted.
        if "quoting" in tags and "name" not in tags and part[-1].has("colon"):
            break
    return found


def _ends_clause(sentence: Tokens, comma: int) -> bool:
    """A negation reaches across the commas of "don't load, suggest or open" and "do not, ever, use"."""
    before, after = sentence[max(0, comma - 3) : comma], sentence[comma + 1 : comma + 4]
    if any_has(before[-1:], "use", "propose") and first(after).has("use", "propose"):
        return not any_has(after[1:], "or")
    start = comma - 1 if any_has(before[-1:], "prohibit") else max(0, comma - 3)
    aside = sentence[start : start + len(_ASIDE)]
    return len(aside) < len(_ASIDE) or not all(map(Token.has, aside, _ASIDE))
