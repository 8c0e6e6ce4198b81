"""A one-word name is no name where it stands as a noun or a verb."""

from ..languages.tags import Tag
from ..text import Span, Token
from .lists import JOINERS

# A plain word that is followed by anything else describes it, as in "stripe documentation", or is a verb.
_AFTER_A_NAME: tuple[Tag, ...] = (
    *("pause", "colon", "question", "and", "or", "but", "then", "if", "preposition", "filler", "only", "not"),
    *("skill", "is", "modal", "name", "alone", "instead", "away", "please", "via", "needed", "banned"),
)


def drop_plain_words(marked: Span, tokens: Span) -> Span:
    """Give a plain word its own tags back, where it stands as a noun or a verb."""
    kept = list(marked)
    places = [at for at in marked.places("plain") if _is_a_word(marked, at)]
    as_words = {token.text: token for token in tokens} if places else {}
    for at in places:
        kept[at] = as_words.get(marked[at].text, Token(marked[at].text))
    return Span(kept)


def _is_a_word(tokens: Span, at: int) -> bool:
    before, after = tokens.at(at - 1), tokens.at(at + 1)
    if before.has("the", "a"):
        return not after.has("skill", *JOINERS) or not Span(tokens[at : at + 8]).has("skill")
    if not tokens[at].unsure:
        return after.has("the", "a", "it") and not before.has("use")
    stands_alone = not after.text.isascii() or not after.text or after.has(*_AFTER_A_NAME)
    is_first = not before.text or before.has("filler")
    is_placed = before.has(
        "except", "use", "not", "without", "instead", "only", "colon", "pause", "then", *JOINERS
    )
    return not (stands_alone and (is_placed or is_first))
