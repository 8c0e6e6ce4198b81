"""Find the reports in a model's message."""

import re

from msgspec import Struct

from ..contract.fields import FIELDS
from .cues import SIGNS, has_cue
from .groups import ACTUAL_KEYS, Group, groups_of
from .labels import split_label
from .model import ActualReport, PlannedReport, ReportLine
from .rows import rows_of
from .skill_lists import actual_skills, known_skills_in, planned_skills, skills_in_prose
from .values import closed_word, lists_choices, opens_with_nothing, says_nothing

# Every report has one of these lines, even a malformed one.
TELLING_KEYS = frozenset(("envelope", "runtime_mode", "planned_skills", "actual_skills", "changed_from_plan"))
# How far a report may reach beyond its outermost telling line.
REACH = 40

_PLACEHOLDER = re.compile(r"[`\s]*(?:[<＜〈{…]|\.\.\.|$)")
_BLOCK_MARKS = " \t>|#*+-•.)0123456789"


class ParsedMessage(Struct):
    reports: list[PlannedReport | ActualReport]
    # The message without its reports.
    prose: str
    # The prose after the last report.
    closing: str


def parse_message(text: str, known: frozenset[str] = frozenset()) -> ParsedMessage:
    """Parse a message. `known` skills help to tell a skill from a note. Lines count from 0."""
    if not has_cue(text, SIGNS):
        return ParsedMessage([], text, text)
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    reports, prose, position = [], [], 0
    for start, end in _stretches(lines):
        for group in groups_of(rows_of("\n".join(lines[start:end]), start)):
            if report := _report(group, known):
                reports.append(report)
                for entry in group.values():
                    prose += lines[position : entry.line]
                    position = max(position, entry.last_line + 1)
    closing = lines[position:]
    return ParsedMessage(reports, _joined(prose + closing), _joined(closing))


def _joined(lines: list[str]) -> str:
    """Without the fences and table rules that a report leaves behind at either end."""
    return "\n".join(line for line in lines if line.strip("`~|-: >") or not line).strip()


def _stretches(lines: list[str]) -> list[tuple[int, int]]:
    """The runs of lines that can hold a report, so that a long answer is not parsed whole."""
    keys = [split_label(line.lstrip(_BLOCK_MARKS))[0] if line else None for line in lines]
    stretches: list[tuple[int, int]] = []
    for number, key in enumerate(keys):
        if key in TELLING_KEYS or (key is None and _may_run_on(lines[number])):
            if stretches and number < stretches[-1][1] and not any(keys[stretches[-1][1] : number + REACH]):
                continue
            start, end = _around(lines, keys, number)
            if stretches and start <= stretches[-1][1]:
                start = stretches.pop()[0]
            stretches.append((start, end))
    return stretches


def _may_run_on(line: str) -> bool:
    return line.count(":") + line.count("：") > 2 and has_cue(line, SIGNS)


def _around(lines: list[str], keys: list[str | None], number: int) -> tuple[int, int]:
    """From the block of the first label near a line to the block after the last."""
    near = range(max(number - REACH, 0), min(number + REACH, len(lines)))
    labelled = [index for index in near if keys[index] or index == number]
    start, end = labelled[0], labelled[-1] + 1
    while start > near.start and lines[start - 1].strip():
        start -= 1
    if not split_label(lines[end - 1].lstrip(_BLOCK_MARKS))[1].strip(" *_"):
        end += 1
    while end < near.stop and lines[end].strip():
        end += 1
    return start, end


def _report(group: Group, known: frozenset[str]) -> PlannedReport | ActualReport | None:
    is_actual = next(iter(group)) in ACTUAL_KEYS
    listed = group.get("actual_skills" if is_actual else "planned_skills")
    listed_text = listed.text if listed else ""
    lines = {
        key: ReportLine(entry.line, entry.text, closed_word(key, entry.text) if FIELDS[key].values else None)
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
    has_valid_word = any(line.word for key, line in lines.items() if FIELDS[key].need == "required")
    return len(lines) > 2 and has_valid_word and not TELLING_KEYS.isdisjoint(lines)


def _is_blank_form(lines: dict[str, ReportLine], listed_text: str, known: frozenset[str]) -> bool:
    """The form quoted or explained: it offers choices or placeholders, and names no real skill."""
    closed = {
        key: line for key, line in lines.items() if FIELDS[key].values and FIELDS[key].need == "required"
    }
    unfilled = [key for key, line in closed.items() if line.word is None]
    if listed_text and _PLACEHOLDER.match(listed_text):
        return bool(unfilled) or not known_skills_in(listed_text, known)
    if not unfilled or len(unfilled) < len(closed):
        return False
    return any(lists_choices(key, closed[key].text) for key in unfilled) or not (
        known_skills_in(listed_text, known)
        or opens_with_nothing(listed_text)
        or planned_skills(listed_text, known)
    )
