"""Clauses of a reply that say no, seem to, or do without the skill."""

from itertools import pairwise

from .answer_terms import (
    NEGATIVE,
    POSITIVE,
    THE_SKILL,
    Answer,
    body,
    is_foreign,
    is_strange,
    is_understood,
    strange_words,
)
from .tokens import Token, Tokens, any_has, first

# The first few say all that a clause will, and each is read against the whole of it.
MOST_NEGATIONS = 6
_BEFORE_DEED = ("speaker", "modal", "filler", "just")
_BEFORE_NOUN = ("filler", "determiner", "indefinite", "any", "every", "of")
_BEFORE_HEAD = (*_BEFORE_NOUN, "raising", "speaker", "you", "modal", "to", "plain", "copula", "polite")
_HEADS = (*POSITIVE, *NEGATIVE, "qualm", "grasp", "ask", "pronoun")
_ITS_MATTER = (*THE_SKILL, "topic", "other")
_CANCELLING = ("qualm", "undo", "ask", "drawback")
_BY_WEIGHT: tuple[Answer, ...] = (
    *("no", "balked", "deferred", "condition", "objection", "digression", "unread", "neutral"),
)


def refused(clause: Tokens) -> Answer | None:
    """The strongest of what its negative words say."""
    found: list[Answer | None] = []
    for at, token in enumerate(clause):
        if token.has(*NEGATIVE) and len(found) < MOST_NEGATIONS:
            head = _head(clause[at + 1 :])
            if token.has("not", "nothing") and head.has(*_CANCELLING) and not any(found):
                return _double_negative(clause, token, head)
            if head.has("not", "lacking") and not token.has("no", "prohibit", "elliptical", "answer_word"):
                return "objection"
            found.append(_refusing_word(clause, at) if token.has("no") else _negation(clause, at, head))
    strongest = next((answer for answer in _BY_WEIGHT if answer in found), None)
    is_a_caveat = first(clause).has("but") and not any_has(clause, "prohibit")
    return "objection" if is_a_caveat and strongest in ("digression", "unread") else strongest


def _head(rest: Tokens) -> Token:
    """The word on which a negation bears."""
    return first(token for token in rest if token.has(*_HEADS) or not token.has(*_BEFORE_HEAD))


def _double_negative(clause: Tokens, negation: Token, head: Token) -> Answer:
    """As in "no objection" and "don't skip it". But "no skip it" only lacks a comma."""
    if head.has("undo", "drawback") and not head.has("qualm"):
        if negation.has("answer_word"):
            return "no"
        if head.has("drawback"):
            return "objection" if negation.has("prohibit") else "unread"
        if not negation.has("prohibit") or sum(token.has("not", "undo") for token in clause) > 2:
            return "objection"
        return "assent" if is_understood(clause) else "unread" if is_foreign(clause) else "objection"
    if sum(token.has(*NEGATIVE) for token in clause if token is not head) > 1 or any_has(clause, "dispense"):
        return "balked"
    if head.has("ask"):
        return "neutral"
    return "unopposed" if is_understood(clause, "qualm") else "unread"


def _refusing_word(clause: Tokens, at: int) -> Answer | None:
    word, before, after = clause[at], clause[:at], clause[at + 1 :]
    if word.has("and") and before and after:
        return None
    if any_has(before, "wishful", "bygone"):
        return "objection" if any_has(before, "wishful") else "digression"
    target = first(after, skipping=(*_BEFORE_NOUN, "later"))
    if word.has("undo") and target.has("rival", "qualm"):
        return "condition" if target.has("rival") else "unread"
    if word.has("lacking") and not body(before) and any_has(after, "modal") and not any_has(after, "proceed"):
        # "Without it we would miss things."
        return "objection" if any_has(after, "praise", "assent") else "unread"
    if word.has("drawback"):
        return "objection" if _is_about_something_else(clause) else "balked"
    if word.has("firm") or is_understood(clause, "later", "cost"):
        return "no"
    if word.has("particle"):
        return "no" if any_has([*before[-2:], *after[:1]], *_ITS_MATTER) else None
    if word.has("undo") and any_has(after, "skill", "proposed"):
        return "no"
    if word.has("undo") and is_strange(target) and not any_has(after[:1], "pronoun"):
        return "unread" if first(clause).has("and") else "objection"
    if any_has(clause, "proposed") or any_has(before, "topic") or not body(before):
        return "no"
    return "objection" if _is_about_something_else(clause) else "balked"


def _negation(clause: Tokens, at: int, head: Token) -> Answer:
    word, before, after = clause[at], clause[:at], clause[at + 1 :]
    if any_has(before, "wishful"):
        return "objection"
    if head.has("grasp") or (word.has("so_far") and head.has("verdict")):
        return "unread" if word.has("past") else "deferred"
    if any_has(after, "act") and not any_has(after, *THE_SKILL, "topic"):
        # Consent to a skill is not leave to act, and the user may say so.
        return "neutral"
    is_widened = any_has(after[:1], "only", "just") and any_has(after, "scope")
    if is_widened or (head.has("rival") and not word.has("answer_word")):
        return "condition"
    bars_others = any_has(clause, "other", "hereafter") and not any_has(clause, "one", "proposed")
    if bars_others and is_understood(clause):
        # "Yes, but nothing else" bars others, and "no more skills" bars this one.
        is_addendum = first(clause).has("but", "and") and not any_has(clause, "skill")
        return "neutral" if is_addendum or any_has(clause, "hereafter") else "balked"
    if word.has("lack") and (head.has("topic", "proceed") or is_strange(head)) and not any_has(after, "cost"):
        return "unread"
    if _stands_alone(word, before, head):
        return "no"
    is_opinion = any_has(after, "praise", "raising", "liking", "cost")
    if is_understood(clause, "cost", "later") or any_has(clause, "proposed"):
        return "balked" if is_opinion or word.has("past") else "no"
    if not word.has("past") and _bears_on_the_proposal(clause, at, head):
        return "balked"
    if any_has(clause, "skill", "sour") or (any_has(after, "pronoun") and not any_has(after, "to")):
        return "objection"
    return "unread" if word.has("lack", "prohibit", "past") else "digression"


def _stands_alone(word: Token, before: Tokens, head: Token) -> bool:
    """It is the answer itself: "god no", "positively not", "a no from me", "no go on"."""
    if word.has("answer_word"):
        opens = not body(before) and not is_strange(head)
        return opens or head.has("edge", "pause") or any_has(before[-1:], "indefinite")
    is_verbless = word.has("elliptical", "prohibit") and not any_has(before, "copula", "modal")
    return is_verbless and head.has("edge", "pause") and strange_words(before) < 2


def _bears_on_the_proposal(clause: Tokens, at: int, head: Token) -> bool:
    """The clause says more than is understood, yet its grammar shows what is denied."""
    word, before, after = clause[at], clause[:at], clause[at + 1 :]
    if head.has(*POSITIVE, "dispense") or any_has(after, "cost"):
        rest = after[after.index(head) + 1 :] if head in after else []
        # "I don't want it to happen again", "don't use tabs".
        takes_a_clause = any_has(rest[:2], "to") and not any_has(rest, "use", "cost", "skill")
        has_its_own_object = head.has("use", "proceed") and is_strange(first(rest, skipping=_BEFORE_NOUN))
        return not (takes_a_clause or has_its_own_object or _is_about_something_else(clause))
    if not is_understood(before) or word.has("lack"):
        return False
    is_elliptical = not body(before) and (
        word.has("elliptical") or (word.has("answer_word") and strange_words(after) < 2)
    )
    ending = first(reversed(after), skipping=("pause", "filler"))
    is_its_object = any_has(after[:4], *THE_SKILL, "topic") and not any_has(after, "to")
    return is_elliptical or is_its_object or (ending.has("use") and strange_words(after) < 2)


def _is_about_something_else(clause: Tokens) -> bool:
    """It opens with a subject or an order of its own: "the invoice query is too heavy"."""
    opening = first(body(clause), skipping=("determiner",))
    is_long = sum(map(is_strange, clause)) > 1
    return is_strange(opening) and is_long and is_foreign(clause) and not any_has(clause, "cost", "topic")


def done_without(clause: Tokens) -> Answer | None:
    if any_has(clause, "rival"):
        return _beside_a_rival(clause)
    words = body(clause)
    is_users_deed = first(words).has("speaker") and first(words, skipping=_BEFORE_DEED).has("deed")
    if is_users_deed and not any_has(clause, "you", "raising"):
        return "balked"
    is_someones_job = any_has(clause, "topic") and any_has(clause, "labour")
    if is_someones_job and not any_has(clause, "want", "you", "pronoun", "proposed", "praise"):
        return "objection"
    suffices = any(word.has("use") and after.has("enough") for word, after in pairwise(clause))
    if any_has(clause, "enough") and (any_has(clause, "proposed") or (suffices and is_understood(clause))):
        return "chosen"
    if any_has(clause, "enough") and any_has(clause, "scope", "limit", "for"):
        return "neutral"
    if any_has(clause, "enough") and is_foreign(clause) and not any_has(clause, "dispense"):
        return "objection"
    if not any_has(clause, "dispense", "enough") or any_has(clause, "bygone"):
        return None
    if is_foreign(clause) and strange_words(clause) > 2 and not any_has(clause, "topic"):
        return "objection"
    return "objection" if _is_about_something_else(clause) else "balked"


def _beside_a_rival(clause: Tokens) -> Answer | None:
    """The proposed skill may give way to the other ("just use A") or join it ("use it with A")."""
    is_there = any_has(clause, "proposed") or (any_has(clause, "pronoun") and any_has(clause, "with", "also"))
    if any_has(clause, "leads") and not any_has(clause, "only", "enough", "proposed"):
        return "neutral"
    if any_has(clause, "widen") or (any_has(clause, "also") and not is_there):
        return "condition"
    if any_has(clause, "dispense", "enough", "only"):
        return "balked"
    joins = is_there and (any_has(clause, "proposed") or not any_has(clause, "loose", "just"))
    return None if joins else "balked"
