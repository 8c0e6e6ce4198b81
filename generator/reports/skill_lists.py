"""Read the skills in a report's line, and leave its notes out."""

import re
from functools import lru_cache

from msgspec import Struct

from ..contract.names import NAME_PATTERN, bare_name, is_router, skill_name
from .cues import LIST_JOINERS, NOT_OPENED, PRIMARY_MARKS, ROLES, has_cue
from .values import opens_with_nothing

_BRACKETED = re.compile(r"[(（【][^()（）【】]*[)）】]")
_SEPARATOR = re.compile("|".join([r"[,，、;；+＋&\n→]| / |->", *LIST_JOINERS]))
_ROLE = "|".join(sorted(ROLES, key=len, reverse=True))
_ITEM = re.compile(
    rf"[^\w`$/]*+(?P<role>(?:{_ROLE})(?: skills?)?(?:\s*[:：=—–]\s*|\s+)(?=[`$/a-z]))?"
    rf"(?P<mark>[`$/]*+(?:skill:\s?)?)(?P<name>{NAME_PATTERN})",
    re.IGNORECASE,
)
_NAME = re.compile(NAME_PATTERN)
_OPENS_NOTE = re.compile(r"[`\s]*(?:[—–:：]|--? )")
_ONLY_MARKS = re.compile(r"(?:skill|技能|\W)*")


class Item(Struct, frozen=True):
    skill: str
    # The item as written, in lower case.
    text: str


@lru_cache(maxsize=1024)
def planned_skills(text: str, known: frozenset[str]) -> tuple[str, ...]:
    """Primary first. The router counts only where it is marked as Primary or stands alone."""
    items = _items(text, known)
    marked = [item for item in items if has_cue(item.text.replace(item.skill, ""), PRIMARY_MARKS)]
    # "support for the primary" is no mark, so a mark counts only where the first item lacks one.
    primary = marked[:1] if marked and "support" not in marked[0].text else []
    others = [item for item in items if not is_router(item.skill)] or items
    return tuple(dict.fromkeys(item.skill for item in (*primary, *others)))


@lru_cache(maxsize=1024)
def actual_skills(text: str, known: frozenset[str]) -> tuple[str, ...]:
    """`ocr (failed to load)` claims nothing."""
    claimed = (item.skill for item in _items(text, known) if not has_cue(item.text, NOT_OPENED))
    return tuple(dict.fromkeys(skill for skill in claimed if not is_router(skill)))


def skills_in_prose(text: str, known: frozenset[str]) -> tuple[str, ...]:
    """For lines that mix skills with reasons: its items, else any known skill that it mentions."""
    if opens_with_nothing(text):
        return ()
    items = [item.skill for item in _items(text, known) if _is_plausible(item.skill, known)]
    return tuple(
        dict.fromkeys(skill for skill in items or known_skills_in(text, known) if not is_router(skill))
    )


def known_skills_in(text: str, known: frozenset[str]) -> list[str]:
    return [name for name in map(skill_name, _NAME.findall(text)) if _is_known(name, known)]


def _items(text: str, known: frozenset[str]) -> list[Item]:
    if opens_with_nothing(text):
        return []
    items, in_note, start = [], False, 0
    # Separators inside brackets part nothing; blanking keeps every offset.
    blanked = _BRACKETED.sub(_blank, _BRACKETED.sub(_blank, text))
    ends = [(separator.start(), separator.end()) for separator in _SEPARATOR.finditer(blanked)]
    for end, next_start in (*ends, (len(text), len(text))):
        if found := _ITEM.match(blanked, start, end):
            skill, rest = skill_name(found["name"]), blanked[found.end() : end]
            opens_note = _OPENS_NOTE.match(rest) is not None
            stands_alone = opens_note or _ONLY_MARKS.fullmatch(rest) is not None
            if _is_item(skill, bool(found["mark"] or found["role"]), stands_alone, in_note, known):
                items.append(Item(skill, text[start:end].lower()))
                in_note = opens_note
        in_note = in_note and text[end:next_start] not in "\n;；"
        start = next_start
    return items


def _blank(bracketed: re.Match[str]) -> str:
    return " " * len(bracketed[0])


def _is_item(skill: str, is_marked: bool, stands_alone: bool, in_note: bool, known: frozenset[str]) -> bool:
    if in_note:
        return stands_alone and (_is_known(skill, known) or (not known and is_marked))
    if stands_alone:
        return not skill.isdigit()
    return _is_known(skill, known) or is_marked or ("-" in skill and not known)


def _is_known(skill: str, known: frozenset[str]) -> bool:
    return skill in known or bare_name(skill) in _bare_names(known)


def _is_plausible(skill: str, known: frozenset[str]) -> bool:
    return not known or "-" in skill or _is_known(skill, known)


@lru_cache(maxsize=16)
def _bare_names(known: frozenset[str]) -> frozenset[str]:
    return frozenset(map(bare_name, known))
