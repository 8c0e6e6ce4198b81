"""Tell a new Phase from the same one under another label."""

import re
from functools import lru_cache

from ..reports.model import PlannedReport
from .cues import PHASE_FILLERS

# Enough to match "verify" with "verification", and to keep "design" from "deploy".
STEM_LENGTH = 5

_NUMBERING = (
    r"^\W*(?:(?:phase|stage|step|work item|item|p|wi)\W{0,2})?\d+[a-z]?(?:[./]\d+| of \d+)?\b"
    r"|\b(?:phase|stage|step|part|round|pass|take|attempt) ?(?:\d+[a-z]?|one|two|three|i+)\b"
    r"|[(（]\d+(?:/\d+| of \d+)?[)）]"
    r"|第[\d一二三四五六七八九十 ]{1,4}(?:階段|阶段|步|輪|轮|部分)"
    r"|(?:階段|阶段|步驟|步骤) ?[\d一二三四五六七八九十]+[a-z]?"
)
_TERM = r"[a-z]+|\d+|[^\W_]"
_UNSPACED_FILLERS = [filler for filler in PHASE_FILLERS if not filler.isascii()]


def same_label(one: PlannedReport, other: PlannedReport) -> bool:
    label, other_label = one.text("phase"), other.text("phase")
    return bool(label) and (label == other_label or _terms(label) == _terms(other_label))


def starts_phase(earlier: PlannedReport, later: PlannedReport, *, user_spoke: bool) -> bool:
    """A `single` task has one Phase, whatever it is called, until the user adds to it."""
    if "phase" not in earlier.lines or "phase" not in later.lines or same_label(earlier, later):
        return False
    stays_single = earlier.word("envelope") == later.word("envelope") == "single"
    return user_spoke or not stays_single


@lru_cache(maxsize=256)
def _terms(label: str) -> frozenset[str]:
    """The label's stems and characters, in any order, without numbering and filler."""
    lowered = label.lower()
    content = re.sub(_NUMBERING, " ", lowered)
    for filler in () if content.isascii() else _UNSPACED_FILLERS:
        content = content.replace(filler, " ")
    terms = [_stem(term) for term in re.findall(_TERM, content) if term not in PHASE_FILLERS]
    return frozenset(terms or re.findall(_TERM, lowered))


def _stem(term: str) -> str:
    return (
        term if term.isdigit() else term.removesuffix("ing").removesuffix("s").removesuffix("e")[:STEM_LENGTH]
    )
