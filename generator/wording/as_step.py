"""The role of a name in a clause of time: "after running X, ...", "once X is done, ..."."""

from .phrases import Mention, Role
from .syntax import SILENT
from .tokens import Tokens, all_have, any_has, first, run_of, run_until

_BEFORE_THE_NAME = ("use", "you", "determiner", "skill", "filler", "completed")
_SUBJECTS = ("determiner", "speaker", "pronoun", "third_party", "copula", "auxiliary", "every", "nothing")


def earlier_step(mention: Mention) -> Role | None:
    """A step that an order waits for is ordered too. One that a story starts from is not."""
    if not mention.is_sure or not _is_in_a_clause_of_time(mention):
        return None
    main = mention.before[: -len(run_of(reversed(mention.before), "step", *_BEFORE_THE_NAME))]
    if any_has(main, "name"):
        return "asked" if mention.previous and mention.previous.role == "asked" else None
    if not all_have(main, *SILENT):
        return None
    return "asked" if _is_an_order(mention.ahead) else "talk"


def _is_in_a_clause_of_time(mention: Mention) -> bool:
    lead = run_of(reversed(mention.before), "step", *_BEFORE_THE_NAME)
    if not any_has(lead, "step") or any_has(lead, "past"):
        return False
    if any_has([*lead, *mention.after[:2]], "completed"):
        return True
    # "When using X" sets a scene, and "after X was removed" has a verb of its own.
    is_a_step = (
        any_has(lead, "use") or all_have(mention.after, "pause") or any_has(mention.after[:1], "having")
    )
    return is_a_step and not any_has(lead, "scene")


def _is_an_order(ahead: Tokens) -> bool:
    """What follows the name orders something, and neither tells, asks nor waits for leave."""
    own = run_until(ahead, "pause", "then")
    main = ahead[len(own) :]
    main = main[len(run_of(main, "pause", "then", "filler")) :]
    if not main:
        return any_has(own[:3], "use") and not any_has(own, "perfect")
    opening = run_until(main, "pause", "wh", "name")
    if any_has([*own, *opening], "past", "perfect", "consent") or any_has(
        [*own, *opening[:2]], "trouble", "copula"
    ):
        return any_has(main[:1], "use", "inspect", "polite") and not any_has(own, "past", "trouble")
    return first(main).has("polite") or not first(main).has("wh", *_SUBJECTS) or any_has(main[:2], "want")
