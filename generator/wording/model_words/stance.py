"""Whether a model's closing words wait for the user. The first rule of `RULES` that answers decides."""

from collections.abc import Callable
from functools import cached_property
from itertools import chain

from ..languages.tags import Tag
from ..names import has_sign
from ..readings import Basis, Stance
from ..text import Sentence, Span, first_ruling, own_sentences
from .proposals import LEXICON, prose_sentences, skills_asked_for

# A model asks at the end. A list of options may follow the question.
CLOSING_SENTENCES = 3
# In characters from the end. A proposal may stand well before its question.
REACH_OF_A_QUESTION = 3000
REACH_OF_A_CLOSING = 600
REACH_OF_A_NEED = 200
_QUESTION_MARKS = ("?", "？")

# Whether it waits, and the sentence that shows it.
Ruling = tuple[bool | None, Sentence | None]
_NO_QUESTION: Ruling = (False, None)


class Closing:
    """The end of a message."""

    def __init__(self, prose: str) -> None:
        self._prose = prose
        question = max(prose.rfind(mark, -REACH_OF_A_QUESTION) for mark in _QUESTION_MARKS)
        start = min(len(prose) - REACH_OF_A_NEED, question if question >= 0 else len(prose))
        self.sentences = prose_sentences(self.since(start))
        prose_places = [at for at, sentence in enumerate(self.sentences) if not sentence.is_item]
        ending = self.sentences[min(prose_places[-CLOSING_SENTENCES:], default=0) :]
        self.said = {s: LEXICON.read(s.text) for s in ending if not s.is_item or _is_question(s)}
        self._tokens = Span(chain(*self.said.values()))

    def since(self, place: int) -> str:
        """From the start of the line that holds this place, which may be inside a code block."""
        cut = self._prose.rfind("\n", 0, max(0, place)) + 1
        fence = "```" if self._prose.count("```", 0, cut) % 2 else ""
        return fence + self._prose[cut:]

    def last(self, *tags: Tag, without: tuple[Tag, ...] = ()) -> Sentence | None:
        """The last sentence that has one of the tags."""
        if not self._tokens.has(*tags):
            return None
        found = (
            s for s, tokens in reversed(self.said.items()) if tokens.has(*tags) and not tokens.has(*without)
        )
        return next(found, None)

    @cached_property
    def reports_success(self) -> bool:
        opening = own_sentences(self._prose.lstrip().partition("\n")[0])
        told = (*(LEXICON.read(sentence.text) for sentence in opening[:1]), *self.said.values())
        statements = [tokens for tokens in told if not tokens.has("question")]
        is_done = any(tokens.has("done") and not tokens.has("not", "modal", "if") for tokens in statements)
        return is_done and not any(tokens.has("trouble") for tokens in statements)


def may_ask(prose: str, known: frozenset[str]) -> bool:
    """Whether its end holds a question mark or a sign of a skill."""
    ending = prose[-REACH_OF_A_CLOSING:]
    return any(mark in ending for mark in _QUESTION_MARKS) or has_sign(ending[-REACH_OF_A_NEED:], known)


def read_stance(prose: str, known: frozenset[str]) -> Stance:
    if not prose:
        return Stance()
    closing = Closing(prose)
    (waiting, sentence), rule = first_ruling(RULES, closing, _NO_QUESTION)
    if sentence is None:
        return Stance()
    asks_for = skills_asked_for(closing.said, closing.since(len(prose) - REACH_OF_A_QUESTION), known)
    if waiting is None and asks_for and _is_question(sentence):
        waiting = True
    return Stance(waiting, True, asks_for, Basis(rule, sentence.quote, waiting is not None))


def _is_question(sentence: Sentence) -> bool:
    return sentence.text.endswith(_QUESTION_MARKS)


def _is_foreign(tokens: Span) -> bool:
    if not tokens.has("foreign"):
        return False
    has_no_cue = not any(token.tags for token in tokens.without("foreign", "pause"))
    return has_no_cue or 3 * tokens.count_of("foreign") > len(tokens)


def stated_need(closing: Closing) -> Ruling | None:
    """`I can't go on without the key`, `I'll wait for your answer`."""
    return (True, sentence) if (sentence := closing.last("stuck")) else None


def asks_leave(closing: Closing) -> Ruling | None:
    """`May I drop the column?`, `please confirm`."""
    return (True, sentence) if (sentence := closing.last("leave")) else None


def open_question(closing: Closing) -> Ruling | None:
    """`Which database do you use?` A question that the model goes on to answer may be rhetorical."""
    if not (sentence := closing.last("question", without=("offer", "extra", "courtesy", "foreign"))):
        return None
    is_addressed = sentence == next(reversed(closing.said)) or closing.said[sentence].has(
        "you", "speaker", "or"
    )
    return (True if (is_addressed and not sentence.is_item) or closing.last("request") else None), sentence


def asks_for_input(closing: Closing) -> Ruling | None:
    """`Tell me which branch to use`. After finished work, it may be mere advice."""
    if not (sentence := closing.last("request", without=("courtesy", "extra", "offer"))):
        return None
    return (None if closing.reports_success else True), sentence


def offer(closing: Closing) -> Ruling | None:
    """`Want me to also add a test?` closes finished work. With nothing done, the work may hang on it."""
    if not (sentence := closing.last("offer", "question", without=("foreign",))):
        return None
    tokens = closing.said[sentence]
    if tokens.has("confirm") or (closing.last("trouble") and not tokens.has("extra")):
        return True, sentence
    is_closing = tokens.has("extra", "courtesy") or (closing.reports_success and not tokens.has("or"))
    return (False if is_closing else None), sentence


def other_language(closing: Closing) -> Ruling | None:
    return next(((None, sentence) for sentence, tokens in closing.said.items() if _is_foreign(tokens)), None)


def still_at_work(closing: Closing) -> Ruling | None:
    """`The tests are still running`, `paused for now`."""
    return (None, sentence) if (sentence := closing.last("pending")) else None


def hinted_need(closing: Closing) -> Ruling | None:
    """`This needs a decision`, `start it and we can go on`. Needs take too many forms to be sure of."""
    for sentence, tokens in reversed(closing.said.items()):
        is_theirs = tokens.first.has("need") or tokens.has("speaker", "you", "yours", "onward")
        is_needed = tokens.has("need") and is_theirs and not tokens.has("courtesy")
        is_promised = tokens.has("onward") and tokens.has("speaker", "if", "not", "sequence")
        if is_needed or is_promised or tokens.opening("filler", "choice").has("choice"):
            return (False if closing.reports_success else None), sentence
    return None


def loose_end(closing: Closing) -> Ruling | None:
    """`The disk is full`, `please restart it`, or a question further up: the work may hang on any of them."""
    questions = filter(_is_question, reversed(closing.sentences))
    sentence = closing.last("trouble", "please", without=("courtesy",)) or next(questions, None)
    return (False if closing.reports_success else None, sentence) if sentence else None


def speaks_of_what_is_to_come(closing: Closing) -> Ruling | None:
    """`I have to know the tenant`. A report of work ends on its findings, or on what the model did."""
    sentence, tokens = next(reversed(closing.said.items()), (None, Span()))
    verbs = tokens.since("speaker").before(2).without("need", "onward")
    is_done = tokens.has("done") and not tokens.has("not")
    is_past = is_done or tokens.has("past") or any(verb.text.endswith("ed") for verb in verbs)
    if not tokens.has("speaker") or is_past or tokens.has("propose", "courtesy"):
        return None
    return (False if closing.reports_success else None), sentence


def courtesy(closing: Closing) -> Ruling | None:
    """`Let me know if you need more`."""
    return (False, sentence) if (sentence := closing.last("courtesy", "request")) else None


def might_be_a_need(closing: Closing) -> Ruling | None:
    """`The rest is with you`, `no file came through`: taken for an ending, but not surely one."""
    sentence = closing.last("you", "yours", "not")
    return (False, sentence) if sentence and not closing.reports_success else None


RULES: tuple[Callable[[Closing], Ruling | None], ...] = (
    stated_need,
    asks_leave,
    open_question,
    asks_for_input,
    offer,
    other_language,
    still_at_work,
    hinted_need,
    loose_end,
    speaks_of_what_is_to_come,
    courtesy,
    might_be_a_need,
)
