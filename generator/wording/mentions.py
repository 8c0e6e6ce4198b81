"""Skills that a text mentions, and skills that an instruction file calls for."""

from .discourse import follow
from .groups import grouped_tokens
from .pasted import own_words
from .requests import sentences_about_skills, skills_with_role
from .spotting import may_mention
from .tokens import Tokens, all_have, sentences, skills_in


def mentioned_skills(text: str, skills: frozenset[str]) -> tuple[str, ...]:
    """Known skills, in order. An everyday word of the same spelling ("a pdf") is no mention."""
    names = [
        name
        for sentence in sentences(text)
        if may_mention(sentence, skills)
        for name in plain_names(grouped_tokens(sentence, skills))
    ]
    return tuple(skill for skill in skills_in(names) if skill in skills)


def plain_names(tokens: Tokens) -> Tokens:
    """The names that can only be skills: by their form, after a verb of use, or standing alone."""
    return [
        token
        for at, token in enumerate(tokens)
        if token.has("marked", "distinct")
        or (
            token.has("name")
            and not token.has("capitals")
            and (at == 0 or tokens[at - 1].has("use", "pause"))
            and (all_have(tokens[at + 1 : at + 2], "pause", "copula", "for", "to") or not token.has("spaced"))
        )
    ]


def called_for(text: str, skills: frozenset[str]) -> tuple[str, ...]:
    """Known skills that a SKILL.md or an AGENTS.md tells the model to use anywhere."""
    if not may_mention(text, skills):
        return ()
    discourse = follow(sentences_about_skills(own_words(text), skills), skills)
    discourse.mentions = [mention for mention in discourse.mentions if mention.role == "asked"]
    return tuple(skill for skill in skills_with_role(discourse, "asked") if skill in skills)
