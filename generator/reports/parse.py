"""Find the reports in a model's message."""

import re

from msgspec import Struct

from ..contract.fields import CLOSED_KEYS, FIELDS
from .candidates import TELLING_KEYS, candidate_ranges, signed_lines
from .groups import ACTUAL_KEYS, Group, groups_of
from .model import ActualReport, PlannedReport, ReportLine
from .rows import rows_of
from .short_form import VALUE_KEYS, short_report, split_values
from .skill_lists import actual_skills, known_skills_in, planned_skills, skills_in_prose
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
    if not (signed := signed_lines(text)):
        return ParsedMessage([], text, text)
    lines = text.split("\n")
    reports, prose, position = [], [], 0
    for start, end in candidate_ranges(lines, signed):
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
    skills_key = "actual_skills" if is_actual else "planned_skills"
    places = {entry.line for entry in group.values()}
    first_line = min(places)
    texts = {key: entry.text for key, entry in group.items()}
    is_short = (
        len(places) == 1 and skills_key in group and texts.keys() <= {skills_key, *VALUE_KEYS[skills_key]}
    )
    given = split_values(skills_key, texts.get(skills_key, ""))
    is_bare = len(group) == 1 and not given
    if is_short:
        texts = short_report(skills_key, texts)
    elif given:
        texts = given | texts | {skills_key: given[skills_key]}
    lines = {
        key: ReportLine(
            group[key].line if key in group else first_line,
            text,
            closed_word(key, text) if key in CLOSED_KEYS else None,
        )
        for key, text in texts.items()
        if not _is_absent(key, text)
    }
    listed = texts.get(skills_key, "")
    skills = (actual_skills if is_actual else planned_skills)(listed, known)
    # A label alone may be a heading, or a sentence's first words.
    is_report = known_skills_in(" ".join(skills), known) if is_bare else _has_lines_of_a_report(lines)
    if not is_report or _is_blank_form(lines, listed, known):
        return None
    if is_actual:
        gives_change = not says_nothing(texts.get("changed_from_plan", ""))
        return ActualReport(first_line, lines, skills, is_short, gives_change)
    proposed = skills_in_prose(texts.get("proposed_support", ""), known)
    # A reason may mention the route's own skills.
    proposed = proposed[:1] + tuple(skill for skill in proposed[1:] if skill not in skills)
    later = skills_in_prose(texts.get("later", ""), known)
    return PlannedReport(first_line, lines, skills, is_short, proposed, later)


def _is_absent(key: str, text: str) -> bool:
    if key == "fallback":
        return opens_with_nothing(text) and not closed_word(key, text)
    return not text or (key == "goal" and says_nothing(text) and not closed_word(key, text))


def _has_lines_of_a_report(lines: dict[str, ReportLine]) -> bool:
    """Prose has its own "Risk:" and "Outcome:", so a report needs a telling line and more."""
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
