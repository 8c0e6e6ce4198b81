"""From a message to tagged words: what every reader shares."""

from .cues import Lexicon
from .folding import fold
from .rules import first_ruling, rule_name
from .sentences import Sentence, own_sentences, sentences
from .signs import Signs
from .tokens import Span, Token

__all__ = [
    "Lexicon",
    "Sentence",
    "Signs",
    "Span",
    "Token",
    "first_ruling",
    "fold",
    "own_sentences",
    "rule_name",
    "sentences",
]
