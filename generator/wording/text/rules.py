"""Each reader is an ordered list of rules, and says which one decided."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import TypeVar

Subject = TypeVar("Subject")
Ruling = TypeVar("Ruling")


@cache
def rule_name(rule: Callable[..., object]) -> str:
    return rule.__name__.replace("_", "-")


def first_ruling(
    rules: Iterable[Callable[[Subject], Ruling | None]], subject: Subject, otherwise: Ruling
) -> tuple[Ruling, str]:
    """The answer of the first rule that has one, and that rule's name."""
    for rule in rules:
        if (ruling := rule(subject)) is not None:
            return ruling, rule_name(rule)
    return otherwise, "beyond-reading"
