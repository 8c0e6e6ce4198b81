"""What a sentence does with a name: asks for the skill, rules it out, or only talks of it."""

from collections.abc import Callable

from . import as_object, as_topic
from .phrases import Mention, Role, governor_at
from .tokens import any_has

# The first rule with an answer decides.
_RULES: tuple[Callable[[Mention], Role | None], ...] = (
    as_topic.host_call,
    as_object.file_as_subject,
    as_object.swapped,
    as_topic.equated,
    as_object.governed,
    as_topic.predicated,
    as_topic.gapped,
    as_topic.bare,
    as_object.unknown_verb,
    as_topic.statement,
)


def role_of(mention: Mention) -> Role:
    role: Role = next((found for rule in _RULES if (found := rule(mention))), "unsure")
    if mention.name.has("guess"):
        return "unsure" if role == "asked" else "talk"
    if mention.name.has("file") and (role != "asked" or governor_at(mention) is None):
        return "subject"
    if role == "talk" and mention.is_sure and mention.in_question and not any_has(mention.before, "past"):
        return "subject"
    return "talk" if role == "unsure" and not mention.is_sure else role
