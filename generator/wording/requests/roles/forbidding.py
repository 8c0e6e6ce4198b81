"""The sentence rules a skill out, or seems to."""

from ...text import Span
from ..mentions import BANS, NEGATIONS, Mention, Role


def exception(mention: Mention) -> Role | None:
    """`No skills except X` asks for X. `Anything but X` rules it out."""
    follows_but = (
        mention.earlier.last.has("but")
        and mention.earlier.without("but").last.has("skill")
        and not mention.opening
    )
    if not (mention.lead.has("except") or follows_but or mention.tail.first.has("beyond")):
        return None
    if mention.sentence.has("not", "banned", "without"):
        return "asked"
    return (
        "excluded" if mention.sentence.has("any", "choice") and not mention.later.has("name") else "unclear"
    )


def negated(mention: Mention) -> Role | None:
    """`Don't use X`, `without X`, `instead of X`. Two negations may ask for it: `never merge without X`."""
    lead, frame = mention.lead, mention.head if mention.head.last.has("or") else mention.frame.since("and")
    if mention.earlier and any(map(_is_a_dangling_negation, mention.earlier.clauses())):
        return "unclear"
    if not lead.has(*NEGATIONS):
        return "unclear" if frame.has(*NEGATIONS) else None
    if (frame + lead).count_of(*NEGATIONS) > 1:
        return "asked" if lead.has("without") and (frame + lead).has("not") else "unclear"
    is_qualified = (
        mention.sentence.has("if") or lead.has("only", "study") or mention.tail.has("not", "modal", "needed")
    )
    is_told = mention.said.first.has("states", "past", "alone", "only", "is")
    is_a_question = mention.tail.has("question") and not mention.clause.has("please")
    return "unclear" if is_qualified or is_told or is_a_question else "excluded"


def _is_a_dangling_negation(clause: Span) -> bool:
    """The start of `do not, in any case, use X`. A bare `no` is an answer."""
    return clause.is_all("not", "please") and clause.last.text != "no"


def sent_away(mention: Mention) -> Role | None:
    """`Leave X out`, `X is off limits`."""
    if mention.lead.has("keep") and mention.tail.first.has("away", "alone"):
        return "excluded"
    said = mention.said
    verdict = said.opening(*BANS, "is", "modal", "use", "needed", "want", "lasting")
    is_told = said.first.has("past", "states") and not said.first.has("is")
    if not (mention.is_topic and verdict and said.has(*BANS)) or is_told:
        return None
    is_whole = verdict == said or said.at(len(verdict)).has("preposition")
    is_ban = verdict.count_of(*BANS) == 1 and not verdict.has("past")
    return "excluded" if is_whole and is_ban and not said.has("question", "if") else "unclear"


def swapped(mention: Mention) -> Role | None:
    """`Swap A for B` may as well be an edit of a file."""
    return "unclear" if mention.opening.has("swap") else None
