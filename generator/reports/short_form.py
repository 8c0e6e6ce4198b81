"""A report of one line, as the lines of the full report that it stands for."""

import re
from functools import lru_cache

from ..contract.fields import SHORT_FORM_IMPLIES
from .skill_lists import without_brackets
from .values import leading_word

# The key of each short report's label, then those of the values that follow its skills.
VALUE_KEYS = {"planned_skills": ("risk", "phase"), "actual_skills": ("outcome", "changed_from_plan")}

# With its decoration.
LONGEST_WORD = 40

_PARTING = re.compile(r"[·•・‧∙;；|｜—–]|\s--?\s")
# A comma parts skills, and values only where the contract's word follows it.
_ANY_PARTING = re.compile(rf"{_PARTING.pattern}|[,，、\n]")
_EDGES = " \n`·•・‧∙;；|｜—–-,，、:：.。"


@lru_cache(maxsize=1024)
def split_values(key: str, text: str) -> dict[str, str]:
    """The line's values by their keys, if a Risk or an Outcome follows its skills. Else nothing."""
    if key not in VALUE_KEYS:
        return {}
    closed_key, free_key = VALUE_KEYS[key]
    blanked = without_brackets(text)
    for parting in _ANY_PARTING.finditer(blanked):
        if leading_word(closed_key, text[parting.end() : parting.end() + LONGEST_WORD])[0]:
            following = _PARTING.search(blanked, parting.end())
            value = text[parting.end() : following.start() if following else None]
            word, note = leading_word(closed_key, value)
            if word:
                free = text[following.end() :] if following else note
                skills = text[: parting.start()]
                return {key: skills.strip(), closed_key: value.strip(), free_key: free.strip(_EDGES)}
    return {}


def short_report(key: str, given: dict[str, str]) -> dict[str, str]:
    """Every line of the full report, from those that the short one gives."""
    closed_key, free_key = VALUE_KEYS[key]
    values = given | split_values(key, given[key])
    if values.keys() == {key}:
        # Its Risk or Outcome is absent, or is not the contract's word.
        skills, *others = (part.strip() for part in _PARTING.split(given[key], maxsplit=2))
        keys = (free_key,) if closed_key == "risk" and len(others) == 1 else (closed_key, free_key)
        values = {key: skills, **dict(zip(keys, others, strict=False))}
    return SHORT_FORM_IMPLIES[key] | {key: text for key, text in values.items() if text}
