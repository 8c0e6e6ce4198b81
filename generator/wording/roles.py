"""What a sentence does with each name in it: asks for the skill, rules it out, or only talks of it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from .syntax import BEFORE_VERB, SILENT, is_negated, is_report, own_phrase, verb_group
from .tokens import Token, Tokens, all_have, any_has, first, run_of, run_until

Role = Literal["asked", "excluded", "subject", "talk", "unsure"]

_GOVERNORS = ("use", "via", "want", "avoid", "except", "inspect", "not", "swap")
_BEFORE_OBJECT = (
    *("determiner", "indefinite", "skill", "filler", "only", "just", "every", "naming", "colon", "one"),
    *("of", "correction", "bracket", "one_of", "any"),
)
_PREDICATES = ("use", "fits", "want", "acts", "one_of")
# How many unknown words may describe a name: "use our shiny new X".
MOST_ADJECTIVES = 3


class Mention(Struct):
    """A list of names, in its clause."""

    name: Token
    before: Tokens
    after: Tokens
    # The next two clauses.
    later: Tokens
    in_question: bool
    opens_sentence: bool
    # The mention just before it, whose verb it may share: "A for the schema, then B for the tests".
    previous: "Mention | None"
    # Other skills were shut out, so "except X" lets X in.
    after_ban: bool = False
    role: Role = "unsure"

    @property
    def is_sure(self) -> bool:
        return self.name.has("marked", "distinct")


def role_of(mention: Mention) -> Role:
    role: Role = next((found for rule in _RULES if (found := rule(mention))), "unsure")
    if mention.name.has("guess"):
        return "unsure" if role == "asked" else "talk"
    if role in ("talk", "unsure") and mention.name.has("file"):
        return "subject"
    if role == "talk" and mention.is_sure and mention.in_question and not any_has(mention.before, "past"):
        return "subject"
    return "talk" if role == "unsure" and not mention.is_sure else role


def governor_at(mention: Mention) -> int | None:
    """Where the verb or preposition stands whose object the name is."""
    unknown = 0
    for at in reversed(range(len(mention.before))):
        token = mention.before[at]
        if token.has(*_GOVERNORS):
            is_described = any_has(mention.before[at + 1 : at + 2], "determiner") or not token.has("loose")
            return at if not unknown or (mention.is_sure and is_described and not token.has("not")) else None
        if not token.has(*_BEFORE_OBJECT):
            unknown += 1
            if token.tags or unknown > MOST_ADJECTIVES:
                return None
    return None


def _host_call(mention: Mention) -> Role | None:
    """A clause that opens with `/x`, `$x` or `skill:x`."""
    if not mention.name.has("called") or not all_have(mention.before, "then", "filler"):
        return None
    if not mention.opens_sentence and (mention.previous or mention.name.has("slash")):
        return None
    is_subject = first(mention.after, skipping=("filler",)).has("copula", "past", "not", "barred", "trouble")
    is_queried = mention.in_question and not mention.name.has("slash") and any_has(mention.after[:2], "wh")
    return None if is_queried or (is_subject and not mention.in_question) else "asked"


def _file_as_subject(mention: Mention) -> Role | None:
    """The skill's text is spoken of: "X's description", "fix the typo in the X skill"."""
    if not mention.is_sure:
        return None
    at = governor_at(mention)
    is_used = at is not None and mention.before[at].has("use", "via") and not mention.before[at].has("loose")
    if first(mention.after).has("of", "inside") and any_has(mention.after[1:3], "skill_part"):
        return None if is_used else "subject"
    lead = run_of(reversed(mention.before), "determiner", "of", "inside", "skill", "skill_part", "for", "to")
    if any_has(lead, "skill_part") and not any_has(mention.before, "use", "via"):
        return "subject"
    is_edited = any_has(lead[:2], "inside", "to") and any_has(own_phrase(mention.before), "inspect", "insert")
    return "subject" if is_edited and mention.name.has("marked") and not is_used else None


def _swapped(mention: Mention) -> Role | None:
    """Either side of "swap A for B"."""
    link = run_of(mention.after, "into", "determiner", "filler", "skill")
    if any_has(link, "into") and first(mention.after[len(link) :]).has("name") and mention.is_sure:
        swaps = any_has(link, "instead") or any_has(mention.before[-3:], "swap")
        if swaps and not any_has(mention.before, "not", "past", "wh"):
            return "excluded"
    link = run_of(reversed(mention.before), "into", "determiner", "filler")
    follows_name = first(reversed(mention.before[: len(mention.before) - len(link)])).has("name")
    if follows_name and any_has(mention.before, "swap") and mention.previous:
        return "asked" if mention.previous.role == "excluded" else None
    return None


def _governed(mention: Mention) -> Role | None:
    at = governor_at(mention)
    if at is None:
        return None
    governor, lead = mention.before[at], mention.before[:at]
    if governor.has("meddle") and mention.name.has("file"):
        return "subject"
    if governor.has("likeness") and not any_has(lead[-2:], "modal", "speaker"):
        return "talk"
    if governor.has("inspect") or (governor.has("via", "beside") and any_has(lead, "compare")):
        return "subject" if mention.is_sure else "talk"
    if not mention.is_sure and not _takes_a_plain_name(governor, mention):
        return "talk"
    if is_report(governor, lead, mention.after, in_question=mention.in_question):
        return "talk"
    if governor.has("except") or _is_the_exception(mention):
        return _exception(mention)
    if any_has([*lead[-2:], *mention.before[at + 1 :]], "only", "just") and any_has(lead, "not"):
        return "asked"
    if governor.has("swap") and not governor.has("avoid", "use"):
        return "subject"
    return "excluded" if _is_ruled_out(mention, governor, lead) else "asked"


def _is_ruled_out(mention: Mention, governor: Token, lead: Tokens) -> bool:
    previous = mention.previous
    if previous and previous.role == "excluded" and first(reversed(lead)).has("or"):
        return True
    follower = first(mention.after, skipping=("filler", "to", "copula", "modal"))
    set_aside = follower.has("barred") and not governor.has("avoid")
    return is_negated(governor, lead) != set_aside


def _takes_a_plain_name(governor: Token, mention: Mention) -> bool:
    """A name that is also an everyday word needs a plain verb of use, and no noun after it."""
    follower = first(mention.after)
    stands_alone = bool(follower.tags) or not follower.text.isascii() or not governor.text.isascii()
    if mention.previous and mention.previous.role in ("asked", "excluded") and governor.has("not", "avoid"):
        return stands_alone
    if mention.name.has("capitals") or governor.has("loose"):
        return False
    if mention.name.has("chore") and not governor.has("use"):
        return False
    return stands_alone and governor.has("use", "avoid", "except", "means")


def _is_the_exception(mention: Mention) -> bool:
    """Some languages put "apart from" after the name."""
    return first(mention.after).has("apart")


def _exception(mention: Mention) -> Role:
    ahead = [*mention.after, *mention.later]
    if any_has(ahead[:5], "also") and not any_has(ahead[:6], "not"):
        return "asked"
    bans_the_rest = any_has(ahead[:8], "not", "nothing") and any_has(
        ahead[:8], "other", "every", "any", "skill"
    )
    is_let_in = mention.after_ban or bans_the_rest or any_has(mention.before, "not", "nothing", "avoid")
    return "asked" if is_let_in else "excluded"


def _predicated(mention: Mention) -> Role | None:
    """The name comes first: "X is off limits", "X should do it"."""
    if not mention.is_sure:
        return None
    if _is_the_exception(mention):
        return _exception(mention)
    is_labelled = all_have(mention.after, "colon") and all_have(
        run_until(mention.later, "pause"), "not", "avoid", "barred"
    )
    after = mention.later[:2] if mention.after and mention.later and is_labelled else mention.after
    predicate = run_of(after, *BEFORE_VERB, *_PREDICATES, "determiner", "indefinite", "barred")
    if any_has(predicate, "insert") and any_has([*after, *mention.later], "inside"):
        return "talk"
    if any_has(predicate, "past", "hearsay") > any_has(mention.before, "suggest"):
        return "talk"
    if any_has(mention.before, "if", "wh", "past", "hearsay", "third_party") or any_has(
        mention.after[:3], "wh"
    ):
        return "talk"
    if mention.in_question and not any_has([*mention.before, *predicate], "polite", "suggest"):
        return "talk"
    negated = any_has(predicate, "not") != any_has(verb_group(mention.before), "not")
    if any_has(predicate, "barred", "avoid"):
        return "excluded" if not negated else "asked" if any_has(predicate, "modal") else "talk"
    if any_has(predicate, *_PREDICATES):
        return "excluded" if negated else "asked"
    if negated and all_have(after, "not", *SILENT):
        return "excluded"
    return "subject" if any_has(mention.before, "inspect") and mention.name.has("marked") else None


def _equated(mention: Mention) -> Role | None:
    """The name comes last: "the skill to use is X"."""
    lead = run_of(reversed(mention.before), "copula", "determiner", "filler", "modal")
    if not any_has(lead, "copula") or any_has(mention.before, "past", "wh", "trouble"):
        return None
    if any_has(mention.before, "skill", "one", "every") and any_has(mention.before, "only", *_PREDICATES):
        return "excluded" if any_has(mention.before, "not", "avoid") else "asked"
    return None


def _gapped(mention: Mention) -> Role | None:
    previous = mention.previous
    lead = run_until(reversed(mention.before), "and", "or", "then", "name")
    follower = first(mention.after, skipping=("filler",))
    if not previous or follower.has("copula", "modal", "not", "past", "trouble"):
        return None
    if not mention.is_sure and (mention.name.has("chore") or not follower.has("to", "for", "edge", "pause")):
        return None
    if not all_have(lead, *SILENT, "just", "only") or previous.role == "unsure":
        return None
    if previous.role == "excluded":
        is_contrast = any_has(lead, "but", "just", "only", "correction") or any_has(mention.after, "instead")
        is_listed = any_has(mention.before, "and", "or") or any_has(mention.after, "also")
        return "excluded" if is_listed and not is_contrast else "asked"
    return previous.role if not mention.opens_sentence or previous.role == "asked" else None


def _bare(mention: Mention) -> Role | None:
    """A name with no verb is a call: "X, please", "X: review this", "X for the schema"."""
    if not all_have(mention.before, *SILENT, "only", "just", "lasting"):
        return None
    follower = first(mention.after, skipping=("filler",))
    if not mention.is_sure:
        is_alone = all_have(mention.after, "only", *SILENT) and not mention.name.has("chore", "capitals")
        return "asked" if is_alone and any_has([*mention.before, *mention.after], "only") else None
    if follower.has("copula", "modal", "not", "of", "auxiliary") or any_has(mention.after[:3], "trouble"):
        return "talk"
    if follower.has("comma", "bracket") and first(mention.later).has("wh", "pronoun", "determiner"):
        return "talk" if any_has(mention.later, "copula", "wh") else "asked"
    if follower.has("edge", "pause", "polite", "only", "for", "to", "pronoun", "determiner", "inspect"):
        return "asked"
    if any_has(mention.after, "past", "wh", "trouble", "hearsay") and not follower.has("chore"):
        return None
    is_ordered = any_has(mention.before, "only", "just", "polite") or any_has(
        mention.after, "polite", "urging", "use"
    )
    return (
        "asked" if is_ordered or follower.has("instead", "then", "also", "and", "lasting", "chore") else None
    )


def _unknown_verb(mention: Mention) -> Role | None:
    """An order whose verb is in no list: "sic X on it"."""
    verb = [token for token in own_phrase(mention.before) if not token.has(*SILENT, *BEFORE_VERB)]
    if len(verb) != 1 or verb[0].tags or not mention.is_sure or any_has(mention.after, "inside"):
        return None
    if not first(mention.after).has("to", "for", "link") or is_report(
        verb[0], mention.before, in_question=False
    ):
        return None
    return "excluded" if is_negated(verb[0], mention.before) else "asked"


def _statement(mention: Mention) -> Role | None:
    """With no sign of an order, a name is talked of. Only an order beyond reading is left unsure."""
    signs = any_has(mention.before[-4:], "use", "want", "polite", "only") or mention.name.has("marked")
    signs &= not first(reversed(mention.before), skipping=("determiner",)).has("for", "link", "of", "inside")
    tells = any_has([*mention.before, *mention.after], "copula", "past", "trouble", "wh", "hearsay")
    return "talk" if tells or not signs or mention.opens_sentence > bool(mention.before) else None


_RULES: tuple[Callable[[Mention], Role | None], ...] = (
    _host_call,
    _file_as_subject,
    _swapped,
    _equated,
    _governed,
    _predicated,
    _gapped,
    _bare,
    _unknown_verb,
    _statement,
)
