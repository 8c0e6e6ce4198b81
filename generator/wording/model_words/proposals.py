"""The skills that a model asks leave to use."""

from ..languages.tags import Tag
from ..names import has_sign, mark_names
from ..text import Lexicon, Sentence, Span, Token, own_sentences

LEXICON = Lexicon(lambda language: language.stance)
WORDS_AROUND_A_NAME = 40
_ASKS: tuple[Tag, ...] = ("leave", "offer", "confirm")
# A question made only of these asks about what was said before it: "Is that OK?", "May I load it?".
_REFERRING: tuple[Tag, ...] = (
    *(*_ASKS, "question", "pause", "it", "use", "the", "filler", "you", "speaker", "is", "modal", "if"),
    *("skill", "preposition", "or", "not", "please", "colon", "request", "and", "then", "instead", "wh"),
)


def prose_sentences(text: str) -> list[Sentence]:
    return [sentence for sentence in own_sentences(text) if not sentence.text.startswith("#")]


def skills_asked_for(closing: dict[Sentence, Span], lead_up: str, known: frozenset[str]) -> tuple[str, ...]:
    asking = [(sentence, tokens) for sentence, tokens in closing.items() if tokens.has(*_ASKS)]
    named = [mark_names(tokens, known) for sentence, tokens in asking if has_sign(sentence.text, known)]
    skills = [skill for tokens in named for skill in _objects_of_use(tokens)]
    referring = [tokens for _, tokens in asking if tokens.is_all(*_REFERRING)]
    if referring and not skills and has_sign(lead_up, known):
        told = [
            Span((*LEXICON.read(s.heading if s.is_item else ""), *mark_names(LEXICON.read(s.text), known)))
            for s in prose_sentences(lead_up)
            if has_sign(s.text, known)
        ]
        skills = [skill for tokens in told for skill in _proposed(tokens)]
        if not skills and told and any(tokens.has("use") for tokens in referring):
            skills = _at_hand(told[-1])
    return tuple(dict.fromkeys(skills))


def _names(sentence: Span) -> list[tuple[Span, Token, Span]]:
    """Each sure name, with the words before it and the rest of its clause."""
    return [
        (
            Span(sentence[max(0, at - WORDS_AROUND_A_NAME) : at]),
            token,
            Span(sentence[at : at + WORDS_AROUND_A_NAME]).clauses("but")[0].after(0),
        )
        for at, token in enumerate(sentence)
        if token.has("name")
        and not (token.has("plain") and token.unsure and not sentence.at(at - 1).has("use", "colon"))
    ]


def _objects_of_use(sentence: Span) -> list[str]:
    """`May I add X?`, but not `may I run the migration that X wrote?`."""
    return [
        skill
        for before, token, _ in _names(sentence)
        if (lead := before.closing("use", "the", "a", "filler", "skill", "colon")).has("use")
        and not before.before(len(before) - len(lead)).last.has("doing", "not")
        for skill in token.skills
    ]


def _proposed(sentence: Span) -> list[str]:
    """`I'd like to add X`, `X would help`."""
    return [
        skill
        for before, token, after in _names(sentence)
        if (before.since("doing", "not", "instead").has("propose") and not before.last.has("preposition"))
        or after.without("filler").first.has("propose")
        for skill in token.skills
    ]


def _at_hand(sentence: Span) -> list[str]:
    """What "it" stands for in "may I use it?": a skill that was described, and not one that was used."""
    return [] if sentence.has("doing", "past", "done", "trouble") else list(sentence.skills)
