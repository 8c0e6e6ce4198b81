"""Text to sentences, sentences to tagged tokens, tokens to clauses."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from .lexicon import Topic, cues_starting
from .spelling import fold, mend

# A word keeps its sigil and inner punctuation, so that a path or a file name is never a skill's name.
_UNIT = r"(?:[$@~./\\]{1,3}+|--)?[0-9A-Za-z]++(?:[-_.:'/\\=@]{1,3}+[0-9A-Za-z]++)*+/?|--++|\.\.++|\S"
# A full stop ends a sentence before a space, unless it closes "...", "e.g.", "i.e." or "vs.".
_SENTENCE = (
    r"(?:[^.!?\n。！？]++|\.(?!\s)|(?<=\.)\.|(?:(?<=\.[ge])|(?<=vs))\.)*+(?:\.|[!?\n。！？][!?！？]*+|$)"
)
# In a script that needs no spaces, a space is typed in place of a comma.
_SPACE_AS_PAUSE = r"(?<=[^\x00-\xff]) ++(?=[^\x00-\xff])"
_PUNCTUATION = {
    ",": frozenset(["comma", "pause"]),
    ":": frozenset(["colon", "pause"]),
    "?": frozenset(["question_mark", "pause"]),
    "&": frozenset(["and"]),
    "+": frozenset(["and", "joins_nouns"]),
    "/": frozenset(["or"]),
    **dict.fromkeys("()", frozenset(["bracket", "pause"])),
    **dict.fromkeys(["…", "..", "..."], frozenset(["ellipsis", "pause"])),
    **dict.fromkeys([*".;!—-", "--"], frozenset(["pause"])),
}
_DECORATION = frozenset("*_`\"'#[]~|<>=•\ufe0f\ufeff\u200b")
_CONJUNCTIONS = frozenset(["but", "then", "because", "if"])
_UNTAGGED: frozenset[str] = frozenset()
# Longer sentences are pasted data. Cutting them keeps every later step linear.
LONGEST_SENTENCE = 1000
WORDS_REMEMBERED = 16_384
# Cut after a space where there is one, so that no name is cut in two.
_PART = rf"(?s).{{1,{LONGEST_SENTENCE}}}(?:\s|\Z)|.{{1,{LONGEST_SENTENCE}}}"


class Token(Struct, frozen=True):
    text: str
    tags: frozenset[str] = _UNTAGGED
    skills: tuple[str, ...] = ()
    # Those of a list's skills that are written as skills: "$a", "the b skill".
    marked: tuple[str, ...] = ()

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def tagged(self, tag: str) -> "Token":
        return Token(self.text, self.tags | {tag}, self.skills, self.marked)


Tokens = Sequence[Token]
# What lies beyond either end of a clause.
EDGE = Token("", frozenset(["edge"]))


class _Phrase(Struct):
    """Some words: the token that they are, if any, and the phrases that they start, by the next word."""

    token: Token | None = None
    longer: dict[str, "_Phrase"] = {}


def sentences(text: str) -> list[str]:
    return [
        piece
        for sentence in re.findall(_SENTENCE, text)
        for part in (re.findall(_PART, sentence) if len(sentence) > LONGEST_SENTENCE else (sentence,))
        if (piece := part.strip())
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
    words = [word for unit in units for word in _words(unit, topic)]
    tokens = []
    at = 0
    while at < len(words):
        token, longer = _phrases_from(words[at], topic)
        at = ahead = at + 1
        while ahead < len(words) and words[ahead] in longer:
            phrase = longer[words[ahead]]
            longer, ahead = phrase.longer, ahead + 1
            if phrase.token:
                token, at = phrase.token, ahead
        tokens.append(token)
    return tokens


@lru_cache(maxsize=WORDS_REMEMBERED)
def _phrases_from(word: str, topic: Topic) -> tuple[Token, dict[str, _Phrase]]:
    """The word as a token by itself, and the phrases that it starts."""
    root = _Phrase()
    for rest, tags in cues_starting(word, topic).items():
        phrase = root
        for following in rest:
            phrase = phrase.longer.setdefault(following, _Phrase())
        phrase.token = Token(" ".join([word, *rest]), frozenset(tags))
    return root.token or Token(word, _PUNCTUATION.get(word, _UNTAGGED)), root.longer


@lru_cache(maxsize=WORDS_REMEMBERED)
def _words(unit: str, topic: Topic) -> tuple[str, ...]:
    if unit in _DECORATION:
        return ()
    word = unit.lower().replace("'", "")
    token, longer = _phrases_from(word, topic)
    if token.tags or longer:
        return (word,)
    if len(word) == 1:
        is_ornament = word > "\u2100" and not word.isalnum()
        return () if is_ornament else (word,)
    start, *rest = word.split("-")
    return (start, *rest) if rest and tuple(rest) in cues_starting(start, topic) else (mend(word),)


def clauses(tokens: Tokens) -> list[list[Token]]:
    """Cut after each pause and before each conjunction. A clause keeps both."""
    found: list[list[Token]] = [[]]
    for token in tokens:
        opens = not token.tags.isdisjoint(_CONJUNCTIONS) and "trailing" not in token.tags
        if opens and not all_have(found[-1], "and", "filler", "only"):
            found.append([])
        found[-1].append(token)
        if "pause" in token.tags:
            found.append([])
    return [clause for clause in found if clause]


# These helpers are the reader's inner loops, where a `for` takes a third of the time of a generator.
def any_has(tokens: Iterable[Token], *tags: str) -> bool:
    for token in tokens:  # noqa: SIM110
        if not token.tags.isdisjoint(tags):
            return True
    return False


def all_have(tokens: Iterable[Token], *tags: str) -> bool:
    for token in tokens:  # noqa: SIM110
        if token.tags.isdisjoint(tags):
            return False
    return True


def first(tokens: Iterable[Token], *, skipping: Sequence[str] = ()) -> Token:
    for token in tokens:
        if token.tags.isdisjoint(skipping):
            return token
    return EDGE


def tags_in(tokens: Iterable[Token]) -> frozenset[str]:
    return _UNTAGGED.union(*[token.tags for token in tokens])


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
        if not token.tags.isdisjoint(tags):
            break
        run.append(token)
    return run


def skills_in(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple({skill: None for token in tokens if token.skills for skill in token.skills})
