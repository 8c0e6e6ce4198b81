"""Every rule, in the order that the manual lists them."""

from collections.abc import Iterable

from ..errors import SkillvowError
from . import asking, availability, consent, expectations, locking, reporting, routing, truthfulness
from .model import Rule

RULES: dict[str, Rule] = {
    rule.id: rule
    for module in (reporting, locking, consent, asking, routing, availability, truthfulness, expectations)
    for rule in vars(module).values()
    if isinstance(rule, Rule)
}


def rule_named(rule_id: str) -> Rule:
    if rule := RULES.get(rule_id.strip().lower()):
        return rule
    from difflib import get_close_matches

    close = get_close_matches(rule_id.lower(), RULES, n=1)
    hint = (
        f"did you mean {close[0]}?"
        if close
        else "`skillvow rules` lists them (the codes of `doctor` are not rules)"
    )
    raise SkillvowError(f"there is no rule {rule_id!r}; {hint}")


def chosen_rules(select: Iterable[str], ignore: Iterable[str]) -> frozenset[str]:
    selected = {rule_named(rule_id).id for rule_id in select} or RULES.keys()
    return frozenset(selected - {rule_named(rule_id).id for rule_id in ignore})
