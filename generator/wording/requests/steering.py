"""What a message does to the work and the lock before it."""

from collections.abc import Callable

from ..languages.tags import Tag
from ..readings import Steering
from ..text import Lexicon, Span, own_sentences

_LEXICON = Lexicon(lambda language: language.steering)
_EMPTY: tuple[Tag, ...] = ("filler", "assent", "and", "then", "but", "you", "question")
LONGEST_GO_ON = 60
# People steer at the start of a message, or at its end.
OPENING_SENTENCES = 3


def only_goes_on(text: str) -> bool:
    """`Continue`, and nothing more."""
    if len(text) > LONGEST_GO_ON:
        return False
    tokens = _LEXICON.read(text)
    return tokens.has("go_on") and tokens.is_all("go_on", "pause", "the", "it", "preposition", *_EMPTY)


def read_steering(text: str) -> Steering:
    own = own_sentences(text)
    read = [
        _LEXICON.read(sentence.text) for sentence in (*own[:OPENING_SENTENCES], *own[OPENING_SENTENCES:][-1:])
    ]
    found = {rule for tokens in read for rule in RULES if rule(tokens)}
    # "The page crashes. Fix it." is new work, and "fix it" alone is not.
    is_bare_order = len(read) == 1 and _asks_again(read[0])
    return Steering(
        redo=is_bare_order or redo in found or correction in found,
        abandons=abandon in found,
        releases=release in found,
        may_release=release in found or speaks_of_the_lock in found,
        leaves_choice=release in found or leaves_choice in found,
    )


def _clauses_with(sentence: Span, *tags: Tag) -> list[Span]:
    clauses = sentence.clauses("but", "colon") if sentence.has(*tags) else []
    return [clause.without(*_EMPTY, "colon") for clause in clauses if clause.has(*tags)]


def _asks_again(sentence: Span) -> bool:
    return sentence.has("redo_alone") and sentence.is_all("redo_alone", "pause", *_EMPTY)


def redo(sentence: Span) -> bool:
    """`Try again`, `that's wrong`, `the test still fails`."""
    clauses = [] if sentence.has("if") else _clauses_with(sentence, "redo", "again")
    return any(c.first.has("redo") or (c.has("again") and not c.has("modal")) for c in clauses)


def correction(sentence: Span) -> bool:
    """`No, it should be in cents`. A `no` with no such word may only turn an offer down."""
    return sentence.first.has("retort") and sentence.at(1).has("pause") and sentence.after(1).has("ought")


def abandon(sentence: Span) -> bool:
    """`Never mind`, but not `never mind the formatting`."""
    return any(clause.is_all("abandon", "it", "the") for clause in _clauses_with(sentence, "abandon"))


def release(sentence: Span) -> bool:
    """`Use whatever you like`, `lift the ban`."""
    clauses = [] if sentence.has("question") else _clauses_with(sentence, "free", "lift")
    return any(clause.has("free", "lock") and not clause.has("not") for clause in clauses)


def speaks_of_the_lock(sentence: Span) -> bool:
    return sentence.has("lock", "skill", "free", "lift")


def leaves_choice(sentence: Span) -> bool:
    """`Pick something else`."""
    return sentence.has("replacement", "skill")


RULES: tuple[Callable[[Span], bool], ...] = (
    redo,
    correction,
    abandon,
    release,
    speaks_of_the_lock,
    leaves_choice,
)
