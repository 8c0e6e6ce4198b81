"""Orders that have no verb of use: "see if X finds anything", "an X review, please"."""

from .phrases import Mention, Role
from .syntax import SILENT
from .tokens import EDGE, Tokens, all_have, any_has, first, run_of, run_until


def tried(mention: Mention) -> Role | None:
    """As in "see if X catches anything"; not "see if X is installed"."""
    if not any_has(mention.before[-2:], "trial"):
        return None
    lead = run_until(mention.before, "trial")
    if not all_have(mention.before[len(lead) + 1 :], "determiner"):
        return None
    is_an_order = all_have(lead, *SILENT, "modal", "you", "just")
    is_tried = first(mention.after).has("yields") and not any_has(mention.after[1:2], "copula")
    return "asked" if mention.is_sure and is_an_order and is_tried else "talk"


def ordered_as_work(mention: Mention) -> Role | None:
    """As in "a quick X pass, please"."""
    if not mention.is_sure or not first(mention.after).has("undertaking"):
        return None
    lead = [token for token in mention.before if token.tags and not token.has(*SILENT, "just")]
    is_bare = len(lead) == 1 and lead[0].has("indefinite") and not mention.in_question
    is_polite = any_has([*mention.before, *mention.after, *mention.later[:1]], "polite")
    tells = any_has(mention.after, "copula", "past", "trouble", "not")
    return "asked" if is_bare and is_polite and not tells else None


def asked_of(mention: Mention) -> Role | None:
    """As in "get a second opinion from X"."""
    wish = run_until(mention.before, "source")
    if not mention.is_sure or not all_have(mention.before[len(wish) :] or [EDGE], "of", *SILENT):
        return None
    lead = run_until(wish, "obtain")
    is_an_order = all_have(lead, *SILENT, "modal") and any_has(
        wish[len(lead) + 1 : len(lead) + 2], "indefinite"
    )
    return "asked" if is_an_order and not any_has(wish, "trouble", "not") else None


def given_the_work(mention: Mention) -> Role | None:
    """As in "hand the draft off to X" and "do it all in X"."""
    order = mention.before[len(run_of(mention.before, *SILENT, "just", "prohibit")) :]
    link = first(reversed(order), skipping=("determiner",))
    is_handed = first(order).has("hands_over") and link.has("to") and any_has(order[1:2], "determiner")
    is_done_in = first(order).has("performs") and link.has("inside") and any_has(order[1:2], "pronoun")
    if (
        not mention.is_sure
        or not (is_handed or is_done_in)
        or any_has(order, "trouble", "name", "skill_part")
    ):
        return None
    return "excluded" if any_has(mention.before, "not") else "asked"


def invited(mention: Mention) -> Role | None:
    """As in "could X build it, please?", and in Chinese "invite X to look"."""
    before, follower = mention.before, first(mention.after)
    if not mention.is_sure or follower.has("copula", "of", "inside", "not", "barred", "skill_part"):
        return None
    if any_has(before[-1:], "invites") and not any_has(before, "past", "hearsay", "wh", "third_party"):
        return "excluded" if any_has(before[-3:], "not") else "asked"
    is_a_plea = len(before) == 1 and before[0].has("modal") and any_has(mention.ahead[-2:], "plea")
    return "asked" if is_a_plea and follower.has("chore", "inspect", "acts") else None


def shared_out(mention: Mention) -> Role | None:
    """As in "A does the tables, B does the API"."""
    if not (mention.is_sure and _takes_a_part(mention.after)):
        return None
    if mention.previous and mention.previous.role == "asked" and not mention.in_question:
        is_joined = any_has(mention.before[-1:], "when", "and") and any_has(mention.before, "name")
        if is_joined or _takes_a_part(mention.previous.after):
            return "asked"
    if not all_have(mention.before, *SILENT):
        return None
    beyond = mention.ahead[len(run_until(mention.ahead, "name")) + 1 :]
    return "asked" if _takes_a_part(beyond) and not any_has(beyond, "wh", "question_mark") else None


def _takes_a_part(after: Tokens) -> bool:
    return first(after).has("takes_on") and any_has(after[1:2], "determiner") and not any_has(after, "same")


def required(mention: Mention) -> Role | None:
    """Chinese makes a skill a must by two negations: "not having run X, do not commit"."""
    if not any_has(mention.before, "unmet") or not mention.is_sure:
        return None
    if not all_have(mention.before, "unmet", "use", *SILENT):
        return None
    ban = first(mention.ahead, skipping=("filler", "comma", "past", "skill"))
    return "asked" if ban.has("forbids") and not any_has(mention.ahead[:5], "name", "pronoun") else None
