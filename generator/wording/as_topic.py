"""The role of a name that no verb governs: "X is off limits", "X, please", "then X for the tests"."""

from .as_object import exception
from .phrases import Mention, Role
from .syntax import BEFORE_VERB, SILENT, own_phrase, verb_group
from .tokens import Token, Tokens, all_have, any_has, first, run_of, run_until

_FAVOURING = ("use", "fits", "want", "acts", "one_of")
_TELLING = ("past", "wh", "trouble", "hearsay")
# The most tokens before the name in "step one is X for the schema".
LONGEST_HEADING = 4


def headed(mention: Mention) -> Role | None:
    """An item of a list of skills not to use, or of those that merely exist."""
    if mention.name.has("inventory"):
        return "talk"
    is_item = mention.under_a_ban and all_have(mention.before, "determiner", "skill", "and", "or")
    return "excluded" if is_item and all_have(mention.after, "pause") else None


def host_call(mention: Mention) -> Role | None:
    """A clause that opens with `/x`, `$x` or `skill:x`."""
    if not mention.name.has("called") or not all_have(mention.before, "then", "and", "filler"):
        return None
    previous = mention.previous
    is_listed = previous and previous.name.has("called") and previous.role == "asked"
    if not (mention.opens_sentence or is_listed) and (previous or mention.name.has("slash")):
        return None
    if mention.name.has("slash") and first(mention.after, skipping=("determiner", "thing")).has("responds"):
        return "talk"
    follower = first(mention.after, skipping=("filler", "thing", "every", "modal"))
    is_subject = follower.has("copula", "past", "not", "barred", "trouble")
    return None if _is_queried(mention) or (is_subject and not mention.in_question) else "asked"


def _is_queried(mention: Mention) -> bool:
    """As in "$x what does it do?"; "$x what happened at noon?" puts the question to the skill."""
    after = mention.after
    if not mention.in_question or mention.name.has("slash") or not any_has(after[:2], "wh"):
        return False
    refers_back = any(word.has("pronoun") and not word.has("determiner") for word in after)
    return refers_back or not after[0].has("wh") or all(word.tags - {"trouble"} for word in after)


def equated(mention: Mention) -> Role | None:
    """As in "the skill to use is X" and "it has to be X"."""
    before = mention.before
    link = run_of(reversed(before), "copula", "determiner", "filler", "modal")
    if not any_has(link, "copula") or any_has(run_until(before, "want"), *_TELLING) or mention.in_question:
        return None
    is_assigned = first(mention.after).has("for", "to") and len(before) <= LONGEST_HEADING
    is_chosen = any_has(before, "skill", "one", "every", "relative") and any_has(before, "only", *_FAVOURING)
    if not (is_chosen or (mention.is_sure and (is_assigned or any_has(link, "ought")))):
        return None
    return "excluded" if any_has(before, "not", "avoid") else "asked"


def predicated(mention: Mention) -> Role | None:
    """As in "X is off limits" and "X should do it"."""
    if not mention.is_sure:
        return None
    if first(mention.after).has("apart"):
        return exception(mention)
    predicate = _predicate(mention)
    if _is_told(mention, predicate):
        return "talk"
    # In "X rather than Y", the negation is Y's.
    beyond = mention.after[len(predicate) :]
    if first(beyond).has("name") and any_has(predicate[:1], "not", "avoid") and not any_has(beyond, "not"):
        return "asked"
    negated = sum(word.has("not") for word in [*predicate, *verb_group(mention.before)]) % 2 == 1
    if negated and any_has(predicate, "sufficient"):
        return "asked" if any_has([*mention.before, *mention.after], "only") else "talk"
    if any_has(predicate, "barred", "avoid"):
        return "excluded" if not negated else "asked" if any_has(predicate, "modal") else "talk"
    is_the_sole_skill = any_has(predicate, "sole") or (
        any_has(predicate, "only") and first(beyond).has("skill")
    )
    if is_the_sole_skill or any_has(predicate, *_FAVOURING) or _is_given_the_work(mention, predicate):
        return "excluded" if negated else "asked"
    is_forbidden = any_has(predicate, "prohibit") and not any_has(mention.after, "inspect")
    if negated and (is_forbidden or all_have(mention.after, "not", "nothing", *SILENT)):
        return "excluded"
    is_inspected = any_has(own_phrase(mention.before), "inspect") and mention.name.has("marked")
    return "subject" if is_inspected else None


def _is_given_the_work(mention: Mention, predicate: Tokens) -> bool:
    """As in "X can write this up" and "X should check the indexes"; not "X can write prose"."""
    if not any_has(predicate, "modal") or any_has(predicate, "copula", "not"):
        return False
    verb_phrase = mention.after[len(predicate) :]
    is_shared_out = mention.previous is not None and mention.previous.role == "asked"
    is_a_chore = any_has(predicate, "ought") and (is_shared_out or first(verb_phrase).has("chore", "inspect"))
    return is_a_chore or any_has(verb_phrase[1:2], "pronoun", "every")


def _predicate(mention: Mention) -> list[Token]:
    after = mention.after
    remark = run_until(mention.later, "pause")
    is_short_no = any_has(remark, "not", "avoid", "barred") and all_have(
        remark, "not", "avoid", "barred", "pronoun", "filler"
    )
    # "X: no" and "as for X, skip it".
    if is_short_no and all_have(after, "colon", "comma"):
        after = remark
    # "Kick X off" is not "turn X off".
    if first(after).has("particle") and not any_has(mention.before, "stow"):
        return []
    return run_of(after, *BEFORE_VERB, *_FAVOURING, "determiner", "indefinite", "barred", "and_the_rest")


def _is_told(mention: Mention, predicate: list[Token]) -> bool:
    before = mention.before
    if any_has(before, "suggest"):
        return False
    if any_has(predicate, "insert") and any_has(mention.ahead, "inside"):
        return True
    if any_has(before, "if", "wh", "past", "hearsay", "third_party") or any_has(mention.after[:3], "wh"):
        return True
    if any_has(mention.after[1:4], "trailing"):
        return True
    is_invited = any_has([*before, *predicate], "polite") or any_has(predicate, "glance")
    is_asked_about = mention.in_question and not is_invited
    return is_asked_about or any_has(predicate, "past", "hearsay")


def gapped(mention: Mention) -> Role | None:
    """It shares the verb of the name before it."""
    previous = mention.previous
    lead = run_until(reversed(mention.before), "and", "or", "then", "name")
    follower = first(mention.after, skipping=("filler",))
    if not previous or follower.has("copula", "modal", "not", "past", "trouble"):
        return None
    if not mention.is_sure and (mention.name.has("chore") or not follower.has("to", "for", "edge", "pause")):
        return None
    if any_has(lead[:1], "than") and any_has(mention.before, "want") and previous.role == "asked":
        return "excluded"
    if not all_have(lead, *SILENT, "just", "only", "copula", "sequence") or previous.role == "unsure":
        return None
    if previous.role == "excluded":
        is_contrast = any_has(lead, "but", "just", "only", "correction") or any_has(mention.after, "instead")
        is_listed = any_has(mention.before, "and", "or") or any_has(mention.after, "also")
        return "excluded" if is_listed and not is_contrast else "asked"
    return previous.role if not mention.opens_sentence or previous.role == "asked" else None


def bare(mention: Mention) -> Role | None:
    """A name with no verb is a call: "X, please", "X: review this", "X for the schema"."""
    before, after = mention.before, mention.after
    if not all_have(before, *SILENT, "only", "just", "lasting"):
        return None
    if not mention.is_sure:
        is_alone = all_have(after, "only", *SILENT) and not mention.name.has("chore", "capitals")
        return "asked" if is_alone and any_has([*before, *after], "only") else None
    follower = first(after, skipping=("filler",))
    is_subject = follower.has("copula", "modal", "not", "of", "auxiliary") or first(after[1:]).has("copula")
    if (is_subject and not follower.has("pause", "to", "for")) or any_has(after[:3], "trouble"):
        return "talk"
    if any_has(before[-1:], "fronting") and follower.has("inspect"):
        return "subject"
    if follower.has("as") and any_has(after[1:3], "rank"):
        return "asked"
    if follower.has("comma", "bracket") and first(mention.later).has("wh", "pronoun", "determiner"):
        return "talk" if any_has(mention.later, "copula", "wh") else "asked"
    if follower.has(
        "edge", "pause", "polite", "only", "for", "to", "pronoun", "determiner", "inspect", "chore"
    ):
        return "asked"
    is_urged = any_has(before, "only", "just", "polite") or any_has(after, "polite", "urging", "use")
    is_next = follower.has("instead", "then", "also", "and", "lasting") or _opens_a_sequence(mention)
    is_together = len(mention.name.skills) > 1 and any_has(after[:1], "also")
    return "asked" if (is_urged or is_next or is_together) and not any_has(after, *_TELLING) else None


def _opens_a_sequence(mention: Mention) -> bool:
    """As in "A cleans the data, then B draws it"."""
    link = run_of(mention.later, "then", "filler", "and")
    is_ordered = any_has([*mention.before, *link], "then", "ordinal")
    return is_ordered and first(mention.later[len(link) :]).has("name")


def statement(mention: Mention) -> Role | None:
    """The name is a subject, follows a preposition, or stands in a clause that tells something."""
    before = mention.before
    is_placed = first(reversed(before), skipping=("determiner",)).has("for", "link", "of", "inside", "to")
    tells = any_has([*before, *mention.after], "copula", "third_party", *_TELLING)
    is_opinion = any_has(before, "speaker") and not any_has(before, "want", "modal", "use")
    return "talk" if tells or is_placed or is_opinion or all_have(before, *SILENT) else None
