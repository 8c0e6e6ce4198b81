"""The role of a name that follows its verb: "use X", "without X", "swap X for Y"."""

from .phrases import Mention, Role, governor_at
from .syntax import BEFORE_VERB, SILENT, is_negated, is_report, own_phrase
from .tokens import Token, Tokens, any_has, first, run_of


def file_as_subject(mention: Mention) -> Role | None:
    """The skill's text is spoken of: "X's description", "fix the typo in the X skill"."""
    if not mention.is_sure or not any_has(
        [*mention.before, *mention.after[:3]], "skill_part", "inspect", "insert"
    ):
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


def replaced_in_a_text(mention: Mention) -> Role | None:
    """As in "replace A with B in the README"."""
    clause = [*mention.before, *mention.after]
    is_replaced = any_has(clause, "swap") or any(word.has("into") and word.has("instead") for word in clause)
    return "talk" if is_replaced and any_has(clause, "prose") and any_has(clause, "inside") else None


def swapped(mention: Mention) -> Role | None:
    """Either side of "swap A for B"."""
    if not any_has([*mention.before, *mention.after], "name"):
        return None
    link = run_of(mention.after, "into", "determiner", "filler", "skill")
    if any_has(link, "into") and first(mention.after[len(link) :]).has("name") and mention.is_sure:
        swaps = any_has(link, "instead") or any_has(mention.before[-3:], "swap")
        if swaps and not any_has(mention.before, "not", "past", "wh"):
            return "excluded"
    neighbour = first(reversed(mention.before), skipping=("into", "determiner", "filler"))
    if neighbour.has("name") and any_has(mention.before, "swap") and mention.previous:
        return "asked" if mention.previous.role == "excluded" else None
    return None


def governed(mention: Mention) -> Role | None:
    at = governor_at(mention)
    if at is None or _has_its_own_predicate(mention, at):
        return None
    governor, lead = mention.before[at], mention.before[:at]
    if _inspects(governor, lead, mention.name):
        return "subject" if mention.is_sure else "talk"
    if not _applies(governor, lead, mention):
        return "talk"
    # Chinese puts "that are not X" before "skills".
    is_the_rest = (
        governor.has("not") and first(mention.after).has("relative") and any_has(mention.after[1:2], "skill")
    )
    if governor.has("except") or first(mention.after).has("apart") or is_the_rest:
        return exception(mention)
    # "Not only X" wants X.
    if any_has([*lead[-2:], *mention.before[at + 1 :]], "only", "just") and any_has(lead, "not"):
        return "asked"
    return "excluded" if _is_ruled_out(mention, governor, lead) else "asked"


def _has_its_own_predicate(mention: Mention, at: int) -> bool:
    """As in "the use of X is barred" and "I prefer that X not be used"."""
    governor = mention.before[at]
    if governor.has("want"):
        return any_has(mention.after[:1], "not", "copula", "modal")
    is_subject = governor.has("participle", "nominal") and len(run_of(mention.before, *SILENT)) == at
    return is_subject and (
        any_has(mention.after[:1], "copula", "modal") or any_has(mention.after[:3], "past")
    )


def _inspects(governor: Token, lead: Tokens, name: Token) -> bool:
    if governor.has("via") and any_has(lead, "compare"):
        return True
    only_swaps = governor.has("swap") and not governor.has("avoid", "use")
    return governor.has("inspect") or only_swaps or (governor.has("meddle") and name.has("file"))


def _applies(governor: Token, lead: Tokens, mention: Mention) -> bool:
    """The verb is an order, and about applying the skill."""
    if governor.has("likeness") and not any_has(lead[-3:], "modal"):
        return False
    if governor.has("as") and any_has(lead, "same"):
        return False
    if (
        governor.has("avoid")
        and first(mention.after).has("inside")
        and any_has(mention.after[1:3], "settings")
    ):
        return False
    if governor.has("insert") and _goes_into_something(mention.after):
        return False
    if _is_a_caption(governor, lead, mention.after):
        return False
    if not mention.is_sure and not _takes_a_plain_name(governor, mention):
        return False
    return not is_report(governor, lead, mention.after, in_question=mention.in_question)


def _is_a_caption(governor: Token, lead: Tokens, after: Tokens) -> bool:
    """As in "use X as the branch name" and "change the title to X"."""
    if first(after).has("as"):
        return any_has(after[1:5], "caption")
    return governor.has("into") and governor.has("instead") and any_has(lead[-1:], "caption")


def _goes_into_something(after: Tokens) -> bool:
    """As in "add X to the README"; not "add X to the plan" or "add X to check it"."""
    if not first(after).has("to", "inside") or any_has(after[1:4], "undertaking"):
        return False
    place = first(after[1:])
    return place.has("determiner", "thing", "skill_part") or "." in place.text


def _takes_a_plain_name(governor: Token, mention: Mention) -> bool:
    """A name that is also an everyday word needs a plain verb of use, and no noun after it."""
    follower = first(mention.after)
    # Chinese describes a thing by what it is made with: "the database that is run with X".
    describes = any_has(mention.after[1:3], "relative") and not any_has(
        mention.after[:2], "pause", "fronting"
    )
    if describes and any_has(mention.before, "speaker", "copula"):
        return False
    # "We use docker here" tells of the stack.
    if (
        any_has(mention.before[-2:-1], "speaker")
        and governor.has("base")
        and not mention.before[-2].has("modal")
    ):
        return False
    stands_alone = bool(follower.tags) or not follower.text.isascii() or not governor.text.isascii()
    if mention.previous and mention.previous.role in ("asked", "excluded") and governor.has("not", "avoid"):
        return stands_alone
    is_a_value = follower.has("medium") or any_has(mention.before[-4:], "medium")
    if mention.name.has("capitals") or governor.has("loose") or is_a_value:
        return False
    if mention.name.has("chore") and not governor.has("use"):
        return False
    return stands_alone and governor.has("use", "avoid", "except", "means")


def _is_ruled_out(mention: Mention, governor: Token, lead: Tokens) -> bool:
    previous = mention.previous
    if previous and previous.role == "excluded" and first(reversed(lead)).has("or"):
        return True
    follower = first(mention.after, skipping=("filler", "to", "copula", "modal"))
    is_set_aside = follower.has("barred") and not governor.has("avoid")
    if follower.has("particle") and not governor.has("stow", "want"):
        is_set_aside = False
    return is_negated(governor, lead) != is_set_aside


def exception(mention: Mention) -> Role:
    """What "except X" does depends on what it is an exception to."""
    ahead = mention.ahead[:8]
    if first(mention.after, skipping=("filler",)).has("not", "avoid") and any_has(mention.after, "apart"):
        return "excluded"
    if any_has(ahead[:5], "also") and not any_has(ahead[:6], "not"):
        return "asked"
    is_sweeping = any_has(ahead, "other", "every", "any", "skill") or any_has(mention.after[:2], "copula")
    is_sweeping |= any_has(mention.before[-1:], "if")
    bans_ahead = is_sweeping and any_has(ahead, "not", "nothing", "barred", "avoid")
    bans_before = mention.after_ban or any_has(mention.before, "not", "nothing", "avoid")
    return "asked" if bans_ahead or bans_before else "excluded"


def unknown_verb(mention: Mention) -> Role | None:
    """An order whose verb is in no list: "wheel X out for this"."""
    verb = [token for token in own_phrase(mention.before) if not token.has(*SILENT, *BEFORE_VERB, "particle")]
    if len(verb) != 1 or verb[0].tags or not mention.is_sure or any_has(mention.after, "inside"):
        return None
    follower = first(mention.after, skipping=("particle",))
    is_urged = any_has(mention.before, "polite") and not follower.has("edge", "pause", "of")
    if not (is_urged or follower.has("to", "for", "link", "via", "and")):
        return None
    if is_report(verb[0], mention.before, in_question=False):
        return None
    return "excluded" if is_negated(verb[0], mention.before) else "asked"
