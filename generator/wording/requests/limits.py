"""How far an order reaches: whether it shuts other skills out, and whether it outlives the task."""

from ..languages.tags import Tag
from ..text import Span
from .mentions import BANS, Mention, Role

_HANDLING: tuple[Tag, ...] = ("keep", "use", "add", "want", "via", "is", "modal")
_EMPTY: tuple[Tag, ...] = ("filler", "please", "the", "any", "link", "you", "colon")


def is_sole(mention: Mention) -> bool:
    """`Only use X`, `X alone`, `no skills except X`. Not `X only if it helps`, nor `/x only this file`."""
    tail = mention.tail.without("filler", "please", "skill")
    clause = mention.clause
    is_the_only_skill = clause.has("is") and (
        tail.has("sole") or (clause.has("only") and clause.has("skill"))
    )
    if is_the_only_skill or mention.lead.has("only", "except") or tail.first.has("beyond"):
        return True
    if tail.first.has("alone"):
        return not tail.at(1).has("is", "not", "modal")
    return tail.first.has("only") and (len(tail) == 1 or tail[1].has("and", "question"))


def says_only_that(sentence: Span) -> bool:
    """`And only that`, but not `only those files`."""
    if not sentence.has("sole") or sentence.has("allowed"):
        return False
    ends = (clause.since("sole") for clause in sentence.clauses("but") if clause.has("sole"))
    return any(not end or end.first.has("preposition", "speaker", "please", "you") for end in ends)


def bars_others(mention: Mention, role: Role) -> bool:
    """`No other skills` does. `Nothing else` does too, but not `change nothing else`."""
    opening, tail = (mention.head.since("name") + mention.lead).since("and"), mention.tail
    clause = opening + tail
    is_open = mention.sentence.has("allowed", "ask_first") or clause.has("if", "choice", "question", "wh")
    if is_open or clause.has("past") or clause.count_of(*BANS) != 1:
        return False
    if mention.token.has("others"):
        return role != "remarked" and not clause.has("alter", "study")
    # `Give me the list and nothing else` limits the list.
    follows_skill = not mention.head.last.has("and") or mention.head.has("name", "it")
    # So does `/commit the staged files, nothing else`.
    before = mention.before.without("pause", "and")
    if before.first.has("typed") and not before.last.has("name") and not opening.has("use", "add"):
        return False
    ends_there = tail.is_all(*_EMPTY, *BANS, *_HANDLING, "it") or tail.first.has("preposition")
    return follows_skill and ends_there and opening.is_all(*_EMPTY, *BANS, *_HANDLING, "speaker")


def bars_all(mention: Mention, role: Role) -> bool:
    """`No skills` and `don't use a skill`. Not `in the README, not a skill`, nor `no skill calls`."""
    token, lead, after = mention.token, mention.lead, mention.tail.without(*_EMPTY).first
    if role != "excluded" or lead.last.has("the") or lead.has("instead") or token.has("contents"):
        return False
    # Chinese has no plural, and no spaces to show where a compound ends.
    if not token.text.isascii():
        return True
    ends_there = after.has("preposition", "needed", "not", "except", "lasting", "and", "once")
    return (ends_there or not after.text) and (token.has("skills") or lead.has("use", "any"))


def is_lasting(sentence: Span, mentions: list[Mention]) -> bool:
    """`From now on` counts beside a skill, and `always` or `never` straight before its verb."""
    is_always = any(mention.lead.has("always") and not mention.head.has("speaker") for mention in mentions)
    is_of_skills = sentence.has("name", "it", "skill", "earlier")
    return (is_always or sentence.has("lasting")) and is_of_skills and not sentence.has("once")


def is_for_some_work(sentence: Span) -> bool:
    """`For migrations`, `when you touch SQL`."""
    return sentence.has("occasion", "if")
