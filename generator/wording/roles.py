"""What a sentence does with a name: asks for the skill, rules it out, or only talks of it."""

from collections.abc import Callable

from . import as_object, as_order, as_step, as_topic
from .phrases import Mention, Role, governor_at
from .tokens import any_has

# The first rule with an answer decides.
_RULES: tuple[Callable[[Mention], Role | None], ...] = (
    as_topic.headed,
    as_topic.host_call,
    as_object.file_as_subject,
    as_object.replaced_in_a_text,
    as_object.swapped,
    as_topic.equated,
    as_step.earlier_step,
    as_order.tried,
    as_order.required,
    as_object.governed,
    as_order.ordered_as_work,
    as_order.asked_of,
    as_order.given_the_work,
    as_order.invited,
    as_order.shared_out,
    as_topic.predicated,
    as_topic.gapped,
    as_topic.bare,
    as_object.unknown_verb,
    as_topic.statement,
)


def role_of(mention: Mention) -> Role:
    role = _first_answer(mention)
    if mention.name.has("guess"):
        return "unsure" if role == "asked" else "talk"
    if mention.name.has("file") and (role != "asked" or governor_at(mention) is None):
        return "subject"
    # A plain word that nothing asks for is taken as that word.
    is_plain = not mention.is_sure or (mention.name.has("word") and not mention.name.has("marked"))
    if role == "unsure" and is_plain:
        return "talk"
    # To speak of a skill invites a look at its file, unless it only tells what happened: "I used X".
    if (
        role == "talk"
        and mention.is_sure
        and (mention.name.has("marked") or not any_has(mention.before, "past"))
    ):
        return "subject"
    return role


def _first_answer(mention: Mention) -> Role:
    for rule in _RULES:
        if role := rule(mention):
            return role
    return "unsure"
