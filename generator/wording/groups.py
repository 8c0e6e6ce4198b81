"""Tokenises a sentence so that each list of names ("the A, B and C skills") is one token."""

from .lexicon import Topic
from .lists import name_lists, skill_word
from .namesakes import without_namesakes
from .spotting import tokenise_with_names
from .tokens import Token, any_has, skills_in, tags_in


def grouped_tokens(sentence: str, skills: frozenset[str], topic: Topic = "requests") -> list[Token]:
    return grouped(tokenise_with_names(sentence, skills, topic), skills, topic)


def grouped(tokens: list[Token], skills: frozenset[str], topic: Topic) -> list[Token]:
    """Each `name` token of the result is a whole list, tagged `either` for alternatives."""
    if not any_has(tokens, "name"):
        return tokens
    tokens = without_namesakes(tokens, skills, topic)
    found: list[Token] = []
    done = 0
    for members in name_lists(tokens):
        start, end = members[0], members[-1] + 1
        names = [tokens[member] for member in members]
        tags = tags_in(names)
        if any(token.has("or") and not token.has("not") for token in tokens[start + 1 : end]):
            tags |= {"either"}
        marked = skills_in(name for name in names if name.has("marked", "called", "file"))
        found += [*tokens[done:start], Token(names[0].text, tags, skills_in(names), marked)]
        done = end + len(skill_word(tokens, end))
    return found + tokens[done:]
