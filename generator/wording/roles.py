"""What a sentence does with each name in it: asks for the skill, rules it out, or only talks of it."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from .tokens import EDGE, Token, Tokens, all_have, any_has, first, run_of, run_until

Role = Literal["asked", "excluded", "subject", "talk", "unsure"]

GOVERNORS = ("use", "via", "want", "avoid", "except", "inspect", "not")
# Words that stand between a verb and its object, and between a negation and its verb.
_BEFORE_OBJECT = (
    *("determiner", "skill", "filler", "only", "just", "every", "naming", "colon"),
    *("one", "of", "correction", "bracket"),
)
_BEFORE_VERB = (
    *("filler", "modal", "want", "you", "speaker", "to", "not", "avoid", "use", "only", "just", "polite"),
    *("raising", "every", "copula", "auxiliary", "lasting"),
)
_SILENT = ("filler", "pause", "polite", "determiner", "skill", "every", "and", "but", "then", "correction")
# How many unknown words may describe a name: "use our shiny new X".
MOST_ADJECTIVES = 3


class Mention(Struct):
    """A list of names, in its clause."""

    name: Token
    before: Tokens
    after: Tokens
    in_question: bool
    opens_sentence: bool
    # The mention before it, whose verb it may share: "A for the schema, then B for the tests".
    previous: "Mention | None"
    # Other skills were just shut out, so "except X" lets X in.
    after_ban: bool = False
    role: Role = "unsure"

    @property
    def is_sure(self) -> bool:
        return self.name.has("marked", "distinct")


def role_of(mention: Mention) -> Role:
    for rule in _RULES:
        if role := rule(mention):
            return role
    return "unsure" if mention.name.has("marked") else "talk"


def governor_at(mention: Mention) -> int | None:
    """Where the verb or preposition stands whose object the name is."""
    unknown = 0
    for at in reversed(range(len(mention.before))):
        token = mention.before[at]
        if token.has(*GOVERNORS):
            is_described = any_has(mention.before[at + 1 : at + 2], "determiner") or token.has("use")
            return at if not unknown or (mention.is_sure and is_described) else None
        if not token.has(*_BEFORE_OBJECT):
            unknown += 1
            if token.tags or unknown > MOST_ADJECTIVES:
                return None
    return None


def verb_group(before: Tokens) -> list[Token]:
    """The auxiliaries, negations and adverbs that lead up to a verb, nearest first."""
    return run_of(reversed(before), *_BEFORE_VERB)


def is_negated(tokens: Tokens) -> bool:
    return sum(token.has("not", "avoid") for token in tokens) % 2 == 1


def is_report(before: Tokens, *, in_question: bool) -> bool:
    """The verb after these words tells, asks or supposes, and orders nothing."""
    if any_has(run_of(reversed(before), *_BEFORE_VERB, "suggest"), "suggest", "insist"):
        return False
    lead = list(reversed(run_until(reversed(before), "and", "polite")))
    if any_has(lead, "wh", "past", "hearsay"):
        return True
    group = verb_group(before)
    if any_has(lead, "third_party") and first(reversed(lead), skipping=_BEFORE_VERB).has("third_party"):
        return True
    if any_has(group, "speaker") and not any_has(group, "want", "modal", "not", "raising", "you"):
        return True
    if any_has(lead, "if") and len(group) >= len(lead) - 1 and any_has(group, "speaker", "you"):
        return not any_has(group, "polite", "modal")
    return in_question and any_has(lead, "auxiliary", "doubt") and not any_has(before, "polite")


def _file_as_subject(mention: Mention) -> Role | None:
    """ "X's description", "the frontmatter of X", "fix the typo in the X skill"."""
    if first(mention.after, skipping=("of", "inside")).has("skill_part"):
        at = governor_at(mention)
        return None if at is not None and mention.before[at].has("use") else "subject"
    lead = run_of(reversed(mention.before), "determiner", "of", "inside", "skill", "skill_part")
    if any_has(lead, "skill_part") or (any_has(lead, "inside") and any_has(mention.before, "inspect")):
        return "subject" if mention.is_sure and not any_has(mention.before, "use", "via") else None
    return None


def _host_call(mention: Mention) -> Role | None:
    is_call = mention.name.has("called") and mention.opens_sentence and not mention.before
    return "asked" if is_call and not first(mention.after).has("copula", "past", "not", "barred") else None


def _governed(mention: Mention) -> Role | None:
    at = governor_at(mention)
    if at is None:
        return None
    governor, lead = mention.before[at], mention.before[:at]
    if governor.has("inspect"):
        return "subject" if mention.is_sure else "talk"
    if not mention.is_sure and not _takes_a_plain_name(governor, mention):
        return "talk"
    if governor.has("except"):
        return _exception(mention, lead)
    if governor.has("past") or is_report(lead, in_question=mention.in_question):
        return "talk"
    if any_has(mention.after, "wh") and mention.in_question and not any_has(mention.before, "polite"):
        return "talk"
    if governor.has("via"):
        return _instrument(mention, lead)
    negated = is_negated([governor, *verb_group(lead)]) or _shares_negation(mention, lead)
    return "excluded" if negated != _is_put_aside(mention, lead) else "asked"


def _takes_a_plain_name(governor: Token, mention: Mention) -> bool:
    """A name that is also an everyday word needs a plain verb of use, and no noun after it."""
    follower = first(mention.after)
    stands_alone = bool(follower.tags) or not follower.text.isascii() or not governor.text.isascii()
    if mention.previous and mention.previous.role in ("asked", "excluded") and governor.has("not", "avoid"):
        return stands_alone
    if mention.name.has("capitals") or governor.has("loose"):
        return False
    if governor.has("via"):
        return stands_alone and governor.has("means")
    return stands_alone and governor.has("use", "avoid", "except", "not")


def _exception(mention: Mention, lead: Tokens) -> Role:
    if any_has(mention.after, "also") or first(mention.after, skipping=("pause",)).has("also"):
        return "asked"
    return "asked" if mention.after_ban or any_has(lead, "not", "nothing", "avoid") else "excluded"


def _instrument(mention: Mention, lead: Tokens) -> Role:
    """ "Review it with X": the verb that a negation bears on lies further back."""
    phrase = run_until(reversed(lead), "and", "name")
    if any_has(phrase, "trouble") or any_has(phrase, "copula") > any_has(phrase, "modal", "want"):
        return "talk"
    if any_has(phrase, "compare"):
        return "subject"
    opening = run_of(reversed(phrase), *_BEFORE_VERB, "but", "then")
    return "excluded" if is_negated(opening) or is_negated(verb_group(lead)) else "asked"


def _shares_negation(mention: Mention, lead: Tokens) -> bool:
    """ "Don't load A or run B"."""
    previous = mention.previous
    return bool(previous and previous.role == "excluded" and first(reversed(lead)).has("or"))


def _is_put_aside(mention: Mention, lead: Tokens) -> bool:
    """ "Do nothing without X" asks for X; "I want X left out" does not."""
    if first(reversed(mention.before), skipping=_BEFORE_OBJECT).has("without"):
        return not is_negated(verb_group(lead)) and is_negated(run_of(lead, *_BEFORE_VERB))
    return first(mention.after, skipping=("filler", "to", "copula")).has("barred")


def _predicated(mention: Mention) -> Role | None:
    """The name comes first: "X is off limits", "X should do it"."""
    if not mention.is_sure:
        return None
    predicate = run_of(mention.after, *_BEFORE_VERB, "determiner", "indefinite", "fits", "barred", "acts")
    if any_has([*mention.before, *mention.after], "wh", "past", "hearsay") or any_has(mention.before, "if"):
        return "talk"
    if mention.in_question and not any_has(mention.before, "polite", "suggest"):
        return "talk"
    if any_has(predicate, "barred", "avoid"):
        return "talk" if any_has(predicate, "not") else "excluded"
    if any_has(predicate, "use", "fits", "want", "acts"):
        return "excluded" if any_has(predicate, "not") else "asked"
    if any_has(predicate, "not") and all_have(mention.after, "not", *_SILENT):
        return "excluded"
    return "subject" if any_has(mention.before, "inspect") and mention.name.has("marked") else None


def _gapped(mention: Mention) -> Role | None:
    previous = mention.previous
    lead = run_until(reversed(mention.before), "and", "or", "then", "name")
    if not previous or first(mention.after, skipping=("filler",)).has("copula", "modal", "not"):
        return None
    if not mention.is_sure and not first(mention.after).has("to", "for", "edge", "pause"):
        return None
    if all_have(lead, *_SILENT, "just", "only") and previous.role != "unsure":
        is_contrast = any_has(lead, "but", "just", "only", "correction") or any_has(mention.after, "instead")
        if previous.role == "excluded":
            return "asked" if is_contrast or not any_has(mention.before, "and", "or") else "excluded"
        return previous.role if not mention.opens_sentence or previous.role == "asked" else None
    return None


def _bare(mention: Mention) -> Role | None:
    """A name with no verb is a call: "X, please", "X: review this", "X for the schema"."""
    if not all_have(mention.before, *_SILENT, "only", "just", "lasting"):
        return None
    follower = first(mention.after, skipping=("filler",))
    if not mention.is_sure:
        return "asked" if follower.has("only") and all_have(mention.after, "only", *_SILENT) else None
    if follower.has("copula", "modal", "not", "of", "auxiliary") or any_has(mention.after, "trouble"):
        return "talk"
    if follower is EDGE or follower.has("pause", "polite", "only", "for", "to", "pronoun", "determiner"):
        return "asked"
    return "asked" if follower.has("inspect", "instead", "then", "also", "and", "lasting") else None


def _statement(mention: Mention) -> Role | None:
    return "talk" if any_has([*mention.before, *mention.after], "copula", "speaker", "trouble") else None


_RULES: tuple[Callable[[Mention], Role | None], ...] = (
    _host_call,
    _file_as_subject,
    _governed,
    _predicated,
    _gapped,
    _bare,
    _statement,
)
