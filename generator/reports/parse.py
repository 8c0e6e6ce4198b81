"""Find the reports in a model's message."""

import re

from msgspec import Struct

from ..contract.fields import CLOSED_KEYS, FIELDS
from ..wording.screening import lines_with_cues
from .cues import SIGNS
from .groups import ACTUAL_KEYS, Group, groups_of
from .model import ActualReport, PlannedReport, ReportLine
from .rows import rows_of
from .skill_lists import actual_skills, known_skills_in, planned_skills, skills_in_prose
from .stretches import TELLING_KEYS, stretches_of
from .values import closed_word, lists_choices, opens_with_nothing, says_nothing

_PLACEHOLDER = re.compile(r"[`\s]*(?:[<＜〈{…]|\.\.\.|$)")
_OPENING_FENCE = re.compile(r"[ >]*```\w+")
_LEFTOVERS = "`~|-: >"
_REQUIRED_WORDS = frozenset(key for key in CLOSED_KEYS if FIELDS[key].need == "required")


class ParsedMessage(Struct):
    reports: list[PlannedReport | ActualReport]
    # The message without its reports.
    prose: str
    # The prose after the last report.
    closing: str


def parse_message(text: str, known: frozenset[str] = frozenset()) -> ParsedMessage:
    """Parse a message. `known` skills help to tell a skill from a note. Lines count from 0."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    with_signs = lines_with_cues(text, SIGNS)
    if not with_signs:
        return ParsedMessage([], text, text)
    lines = text.split("\n")
    reports, prose, position = [], [], 0
    for start, end in stretches_of(lines, with_signs):
        for group in groups_of(rows_of(lines[start:end], start)):
            if report := _report(group, known):
                reports.append(report)
                for entry in group.values():
                    if entry.line > position:
                        prose += lines[position : entry.line]
                    if entry.last_line >= position:
                        position = entry.last_line + 1
    if not reports:
        return ParsedMessage([], text, text)
    closing = _joined(lines[position:])
    return ParsedMessage(reports, f"{_joined(prose)}\n\n{closing}".strip(), closing)


def _joined(lines: list[str]) -> str:
    """Without the fences and table rules that a report leaves behind at either end."""
    start, end = 0, len(lines)
    while start < end and not lines[start].strip(_LEFTOVERS):
        start += 1
    while start < end and (not lines[end - 1].strip(_LEFTOVERS) or _OPENING_FENCE.fullmatch(lines[end - 1])):
        end -= 1
    return "\n".join(lines[start:end]).strip()


def _report(group: Group, known: frozenset[str]) -> PlannedReport | ActualReport | None:
    is_actual = next(iter(group)) in ACTUAL_KEYS
    listed = group.get("actual_skills" if is_actual else "planned_skills")
    listed_text = listed.text if listed else ""
    lines = {
        key: ReportLine(entry.line, entry.text, closed_word(key, entry.text) if key in CLOSED_KEYS else None)
        for key, entry in group.items()
        if not _is_absent(key, entry.text)
    }
    skills = (actual_skills if is_actual else planned_skills)(listed_text, known)
    if not _is_report(lines, skills, known) or _is_blank_form(lines, listed_text, known):
        return None

    first_line = min(entry.line for entry in group.values())
    if is_actual:
        change = lines.get("changed_from_plan")
        return ActualReport(first_line, lines, skills, change is not None and not says_nothing(change.text))
    proposed, later = (
        skills_in_prose(lines[key].text, known) if key in lines else ()
        for key in ("proposed_support", "later")
    )
    # A reason may mention the route's own skills.
    proposed = proposed[:1] + tuple(skill for skill in proposed[1:] if skill not in skills)
    return PlannedReport(first_line, lines, skills, proposed, later)


def _is_absent(key: str, text: str) -> bool:
    if key == "fallback":
        return opens_with_nothing(text) and not closed_word(key, text)
    return not text or (key == "goal" and says_nothing(text) and not closed_word(key, text))


def _is_report(lines: dict[str, ReportLine], skills: tuple[str, ...], known: frozenset[str]) -> bool:
    """Prose has its own "Risk:" and "Outcome:", so a report needs a telling line and more."""
    if "actual_skills" in lines and len(lines) == 1:
        return bool(known_skills_in(" ".join(skills), known))
    if "planned_skills" in lines or "actual_skills" in lines:
        return len(lines) > 1
    has_valid_word = any(line.word for key, line in lines.items() if key in _REQUIRED_WORDS)
    return len(lines) > 2 and has_valid_word and not TELLING_KEYS.isdisjoint(lines)


def _is_blank_form(lines: dict[str, ReportLine], listed_text: str, known: frozenset[str]) -> bool:
    """The form quoted or explained: it offers choices or placeholders, and names no real skill."""
    closed = _REQUIRED_WORDS & lines.keys()
    unfilled = [key for key in closed if lines[key].word is None]
    if listed_text and _PLACEHOLDER.match(listed_text):
        return bool(unfilled) or not known_skills_in(listed_text, known)
    if not unfilled or len(unfilled) < len(closed):
        return False
    return any(lists_choices(key, lines[key].text) for key in unfilled) or not (
        known_skills_in(listed_text, known)
        or opens_with_nothing(listed_text)
        or planned_skills(listed_text, known)
    )
