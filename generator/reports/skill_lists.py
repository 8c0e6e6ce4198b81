"""Read the skills in a report's line, and leave its notes out."""

import re
from functools import lru_cache

from msgspec import Struct

from ..contract.names import NAME_PATTERN, among, bare_name, is_router, skill_name
from ..wording.model_words import read_note
from .spellings import LIST_JOINERS, PRIMARY_MARKS, ROLES
from .values import opens_with_nothing

_BRACKETED = re.compile(r"[(（【][^()（）【】]*[)）】]")
# A path to a skill's folder or file names the skill.
_SKILL_PATH = (
    r"(?<![^\s`(,;])(?=[^\s`,;()]*(?:skills[/\\]|[/\\]skill\.md))"
    r"(?:[^\s`,;()]*?[/\\])??([^\s`,;()/\\]+)(?:[/\\](?:skill\.md)?)?(?![^\s`,;()])"
)
_SEPARATOR = re.compile("|".join([r"[,，、;；+＋&\n→]| / |->", *LIST_JOINERS]))
_STRONG_SEPARATORS = (";", "；", "\n", "")
_ROLE = "|".join(sorted(ROLES, key=len, reverse=True))
_ITEM = re.compile(
    rf"[^\w`$/]*+(?P<role>(?:{_ROLE})(?: skills?)?(?:\s*[:：=—–]\s*|\s+)(?=[`$/a-z]))?"
    rf"(?P<mark>[`$/]*+(?:skill:\s?)?)(?P<name>{NAME_PATTERN})",
)
_NAME = re.compile(NAME_PATTERN)
_OPENS_NOTE = re.compile(r"[`\s]*(?:[—–:：]|--? )")
_ONLY_MARKS = re.compile(r"(?:skill|技能|\W)*")


class Item(Struct, frozen=True):
    skill: str
    # The item as written, in lower case.
    text: str

    @property
    def note(self) -> str:
        return self.text.replace(self.skill, "")


@lru_cache(maxsize=1024)
def planned_skills(text: str, known: frozenset[str]) -> tuple[str, ...]:
    """Primary first. The router counts only where it is marked as Primary or stands alone."""
    items = _items(text, known)
    marked = [item for item in items if any(mark in item.note for mark in PRIMARY_MARKS)]
    # "support for the primary" is no mark.
    primary = marked[:1] if marked and "support" not in marked[0].note else []
    others = [item for item in items if not is_router(item.skill)] or items
    return tuple(dict.fromkeys(item.skill for item in (*primary, *others)))


@lru_cache(maxsize=1024)
def actual_skills(text: str, known: frozenset[str]) -> tuple[str, ...]:
    """`ocr (failed to load)` claims nothing."""
    claimed = (item.skill for item in _items(text, known) if not _is_disowned(item, known))
    return tuple(dict.fromkeys(skill for skill in claimed if not is_router(skill)))


@lru_cache(maxsize=256)
def skills_in_prose(text: str, known: frozenset[str]) -> tuple[str, ...]:
    """For lines that mix skills with reasons: its items, else any known skill that it mentions."""
    if opens_with_nothing(text):
        return ()
    items = [item.skill for item in _items(text, known) if _is_plausible(item.skill, known)]
    return tuple(
        dict.fromkeys(skill for skill in items or known_skills_in(text, known) if not is_router(skill))
    )


def is_owned_to(skill: str, text: str) -> bool:
    """The line mentions the skill, if only in a note, and does not say that any went unopened."""
    return among(skill, _names_in(text)) and not read_note(text).not_opened


def known_skills_in(text: str, known: frozenset[str]) -> list[str]:
    return [name for name in _names_in(text) if _is_known(name, known)]


def without_brackets(text: str) -> str:
    """Separators inside brackets part nothing. Blanking them keeps every offset."""
    return _BRACKETED.sub(_blank, _BRACKETED.sub(_blank, text))


def _items(text: str, known: frozenset[str]) -> list[Item]:
    if opens_with_nothing(text):
        return []
    text = _in_own_spelling(text.lower(), known)
    items, in_note, start, before = [], False, 0, ""
    blanked = without_brackets(text)
    ends = [separator.span() for separator in _SEPARATOR.finditer(blanked)]
    for end, next_start in (*ends, (len(text), len(text))):
        after = text[end:next_start]
        if found := _ITEM.match(blanked, _past_heading(blanked, start, end, known), end):
            skill, rest = skill_name(found["name"]), blanked[found.end() : end]
            is_marked = bool(found["mark"] or found["role"])
            opens_note = _OPENS_NOTE.match(rest) is not None
            stands_alone = opens_note or _ONLY_MARKS.fullmatch(rest) is not None
            if in_note:
                # A note may mention other skills, so the next item has to show that it is one.
                has_own_note = opens_note or blanked[start:end] != text[start:end] or found["role"]
                is_set_off = before in _STRONG_SEPARATORS and after in _STRONG_SEPARATORS
                is_item = stands_alone and (has_own_note or is_set_off) and _is_plausible(skill, known)
            elif stands_alone:
                is_item = not skill.isdigit()
            else:
                is_item = _is_known(skill, known) or is_marked or ("-" in skill and not known)
            if is_item:
                items.append(Item(skill, text[start:end]))
                in_note = in_note or opens_note
        in_note = in_note and after != "\n"
        start, before = next_start, after
    return items


def _in_own_spelling(text: str, known: frozenset[str]) -> str:
    """A path, and a known name with spaces or other dashes for its hyphens, become the name."""
    if "/" in text or "\\" in text:
        text = re.sub(_SKILL_PATH, r"\1", text)
    for name, words in _compounds(known):
        if words[0] in text and name not in text and all(word in text for word in words):
            text = re.sub(rf"(?<![\w-]){'[ _–—]'.join(map(re.escape, words))}(?![\w-])", name, text)
    return text


def _past_heading(text: str, start: int, end: int, known: frozenset[str]) -> int:
    """Where the skill starts in "Phase 1: api-review", and not in "api-review: the schema"."""
    heading, colon, rest = text[start:end].replace("：", ":").partition(":")
    is_heading = colon and not _NAME.fullmatch(heading.strip(" `$/")) and not known_skills_in(heading, known)
    leading = _NAME.match(rest.lstrip(" `$/")) if is_heading else None
    return start + len(heading) + 1 if leading and _is_known(skill_name(leading[0]), known) else start


def _is_disowned(item: Item, known: frozenset[str]) -> bool:
    if not (item.note.strip() and read_note(item.note).not_opened):
        return False
    others = (name for name in _names_in(item.text) if name != item.skill)
    return not any(_is_known(name, known) or "-" in name for name in others)


def _names_in(text: str) -> list[str]:
    """Every word that is shaped like a skill's name."""
    return list(map(skill_name, _NAME.findall(text)))


def _blank(bracketed: re.Match[str]) -> str:
    return " " * len(bracketed[0])


def _is_known(skill: str, known: frozenset[str]) -> bool:
    return skill in known or bare_name(skill) in _bare_names(known)


def _is_plausible(skill: str, known: frozenset[str]) -> bool:
    return not known or "-" in skill or _is_known(skill, known)


@lru_cache(maxsize=16)
def _bare_names(known: frozenset[str]) -> frozenset[str]:
    return frozenset(map(bare_name, known))


@lru_cache(maxsize=16)
def _compounds(known: frozenset[str]) -> list[tuple[str, list[str]]]:
    """Each name of several words, with them."""
    names = (
        name for name in sorted(_bare_names(known)) if "-" in name and name.replace("-", "_") not in known
    )
    return [(name, name.split("-")) for name in names]
