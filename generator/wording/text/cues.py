"""The one cue matcher: it cuts text into words, and tags the longest cue phrase at each place."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from itertools import chain, compress, count, pairwise, product

from ..languages import LANGUAGES
from ..languages.common import COMMON
from ..languages.tags import Cues, Language, Tag
from .folding import fold, is_han
from .tokens import Span, Token

_LETTERS = r"[0-9a-zß-ԯ]++"
# A name, a path or an address is one word. So is each character of a script that has no spaces.
_WORD = re.compile(
    r"[a-z]{1,7}+'[a-z]{1,2}\b"
    rf"|(?:[/$@]|(?<!\S)\.)?{_LETTERS}(?:(?:://|[/\\]\.|[-_.:/\\?=]){_LETTERS})*+/?"
    r"|'s\b|[^\s*_#~\ufe0f]"
)

_SLIPS = {slip: word for language in LANGUAGES for slip, word in language.slips.items()}
_FOREIGN = frozenset[Tag](["foreign"])
WORDS_REMEMBERED = 4096

Phrase = tuple[str, ...]


class Lexicon:
    """The grammar of all languages, with one more of their tables. It is built on first use."""

    def __init__(self, table: Callable[[Language], Cues]) -> None:
        self._table = table
        self._words_of = lru_cache(WORDS_REMEMBERED)(self._cut)
        self._token_of = lru_cache(WORDS_REMEMBERED)(self._look_up)

    def read(self, text: str) -> Span:
        words = list(chain.from_iterable(map(self._words_of, text.split())))
        texts = tuple([word.text for word in words])
        tokens: list[Token] = []
        done = 0
        # A longer phrase is sought only where its first two words stand.
        for at in compress(count(), map(self._lengths.__contains__, pairwise(texts))):
            for length in self._lengths[texts[at : at + 2]] if at >= done else ():
                if phrase := self.phrases.get(texts[at : at + length]):
                    tokens += words[done:at]
                    tokens.append(phrase)
                    done = at + length
                    break
        return Span(tokens + words[done:])

    @cached_property
    def phrases(self) -> dict[Phrase, Token]:
        tags: dict[Phrase, set[Tag]] = defaultdict(set)
        tables = [table for language in LANGUAGES for table in (language.grammar, self._table(language))]
        for table in (COMMON, *tables):
            for tag, cues in table.items():
                for phrase in _spell_out(cues):
                    tags[phrase].add(tag)
        return {phrase: Token(" ".join(phrase), frozenset(found)) for phrase, found in tags.items()}

    @cached_property
    def _lengths(self) -> dict[Phrase, list[int]]:
        """The lengths of the phrases that begin with each pair of words, longest first."""
        lengths = defaultdict(set)
        for phrase in self.phrases:
            lengths[phrase[:2]].add(len(phrase))
        return {pair: sorted(found, reverse=True) for pair, found in lengths.items()}

    def _cut(self, unspaced: str) -> tuple[Token, ...]:
        return tuple(map(self._token_of, _WORD.findall(fold(unspaced).lower().replace("->", "→"))))

    def _look_up(self, written: str) -> Token:
        word = written.replace("'", "") or written
        # A drawl, as in "yesss", is its word.
        word = word.rstrip(word[-1]) + word[-1] if word.endswith(word[-1] * 3) and word.isalpha() else word
        word = _SLIPS.get(word, word)
        is_foreign = not word.isascii() and word.isalpha() and not is_han(word)
        return self.phrases.get((word,)) or (Token(word, _FOREIGN) if is_foreign else Token(word))


@cache
def _spell_out(cues: str) -> list[Phrase]:
    """Remembered, since every lexicon holds the grammar."""
    phrases: list[Phrase] = []
    for cue in cues.split(","):
        slots = [list(map(_words_in, slot.split("|"))) for slot in cue.replace("<comma>", ",").split()]
        phrases += [sum(choice, ()) for choice in product(*slots)]
    return phrases


def _words_in(choice: str) -> Phrase:
    return () if choice == "_" else (choice,) if choice.isascii() else tuple(choice)
