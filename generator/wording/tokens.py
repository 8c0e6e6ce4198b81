"""Text to sentences, sentences to tagged tokens, tokens to clauses."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from .lexicon import Lexicon, Topic, lexicon
from .spelling import fold, mend

# A word keeps its sigil and inner punctuation, so that a path or a file name is never a skill's name.
_UNIT = r"(?:[$@~./\\]{1,3}+|--)?[0-9A-Za-z]++(?:[-_.:'/\\=@]{1,3}+[0-9A-Za-z]++)*+/?|--++|\.\.++|\S"
_SENTENCE_END = r"(?<=[!?\n。！？])(?![!?！？])|(?<=[^.]\.)(?<!\.g\.)(?<!\.e\.)(?<!vs\.)(?=\s)"
# In a script that needs no spaces, a space is typed in place of a comma.
_SPACE_AS_PAUSE = r"(?<=[^\x00-\xff]) ++(?=[^\x00-\xff])"
_PUNCTUATION = {
    ",": frozenset(["comma", "pause"]),
    ":": frozenset(["colon", "pause"]),
    "?": frozenset(["question_mark", "pause"]),
    "&": frozenset(["and"]),
    "+": frozenset(["and"]),
    "/": frozenset(["or"]),
    **dict.fromkeys("()", frozenset(["bracket", "pause"])),
    **dict.fromkeys(["…", "..", "..."], frozenset(["ellipsis", "pause"])),
    **dict.fromkeys([*".;!—-", "--"], frozenset(["pause"])),
}
_DECORATION = frozenset("*_`\"'#[]~|<>=•\ufe0f\ufeff\u200b")
_UNTAGGED: frozenset[str] = frozenset()
# Longer sentences are pasted data. Cutting them keeps every later step linear.
LONGEST_SENTENCE = 1000


class Token(Struct, frozen=True):
    text: str
    tags: frozenset[str] = _UNTAGGED
    skills: tuple[str, ...] = ()

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)


Tokens = Sequence[Token]
# What lies beyond either end of a clause.
EDGE = Token("", frozenset(["edge"]))


def sentences(text: str) -> list[str]:
    return [
        piece
        for sentence in re.split(_SENTENCE_END, text)
        for start in range(0, len(sentence), LONGEST_SENTENCE)
        if (piece := sentence[start : start + LONGEST_SENTENCE].strip())
    ]


def split_units(text: str) -> list[str]:
    """Words, punctuation marks, and the single characters of a script with no spaces."""
    if not text.isascii():
        text = re.sub(_SPACE_AS_PAUSE, ",", fold(text))
    return re.findall(_UNIT, text)


def tokenise(text: str, topic: Topic) -> list[Token]:
    return tag_units(split_units(text), topic)


def tag_units(units: Iterable[str], topic: Topic) -> list[Token]:
    """Join units into the longest cue phrases that they spell."""
    table = lexicon(topic)
    words = [word for unit in units if unit not in _DECORATION for word in _words(unit, table)]
    tokens = []
    at = 0
    while at < len(words):
        length = min(table.reach.get(words[at], 1), len(words) - at)
        while length > 1 and " ".join(words[at : at + length]) not in table.tags:
            length -= 1
        phrase = " ".join(words[at : at + length])
        tokens.append(Token(phrase, table.tags.get(phrase) or _PUNCTUATION.get(phrase, _UNTAGGED)))
        at += length
    return tokens


def _words(unit: str, table: Lexicon) -> list[str]:
    word = unit.lower().replace("'", "")
    if word in table.reach:
        return [word]
    if len(word) == 1:
        is_ornament = word > "\u2100" and not word.isalnum() and word not in _PUNCTUATION
        return [] if is_ornament else [word]
    if "-" in word and word.replace("-", " ") in table.tags:
        return word.split("-")
    return [mend(word)]


def clauses(tokens: Tokens) -> list[list[Token]]:
    """Cut after each pause and before each conjunction. A clause keeps both."""
    found: list[list[Token]] = [[]]
    for token in tokens:
        opens = token.has("but", "then", "because", "if") and not token.has("trailing")
        if opens and not all_have(found[-1], "and", "filler", "only"):
            found.append([])
        found[-1].append(token)
        if token.has("pause"):
            found.append([])
    return [clause for clause in found if clause]


def any_has(tokens: Iterable[Token], *tags: str) -> bool:
    return any(not token.tags.isdisjoint(tags) for token in tokens)


def all_have(tokens: Iterable[Token], *tags: str) -> bool:
    return all(not token.tags.isdisjoint(tags) for token in tokens)


def first(tokens: Iterable[Token], *, skipping: Sequence[str] = ()) -> Token:
    return next((token for token in tokens if token.tags.isdisjoint(skipping)), EDGE)


def run_of(tokens: Iterable[Token], *tags: str) -> list[Token]:
    """The leading tokens, as far as each has one of the tags."""
    run = []
    for token in tokens:
        if token.tags.isdisjoint(tags):
            break
        run.append(token)
    return run


def run_until(tokens: Iterable[Token], *tags: str) -> list[Token]:
    run = []
    for token in tokens:
        if token.has(*tags):
            break
        run.append(token)
    return run


def skills_in(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(skill for token in tokens for skill in token.skills))
