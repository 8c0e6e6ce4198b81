"""Find the runs of lines that can hold a report, so that a long answer is not parsed whole."""

from collections.abc import Iterator
from functools import lru_cache

from ..wording.text import Signs
from .labels import LONGEST_LABEL, split_label, split_run_on
from .short_form import split_values
from .spellings import SIGNS

# Every report has one of these lines, even a malformed one.
TELLING_KEYS = frozenset(("envelope", "runtime_mode", "planned_skills", "actual_skills", "changed_from_plan"))
# More lines than this with no label, and the report is over.
MOST_LINES_BETWEEN = 12
MOST_LINES_OF_A_VALUE = 60

# A message with no such line holds no report.
signed_lines = Signs(SIGNS).lines_in

_LONGEST_START = 2 * LONGEST_LABEL
_BLOCK_MARKS = " \t>|#*+-•.)0123456789"


def candidate_ranges(lines: list[str], signed: list[int]) -> Iterator[tuple[int, int]]:
    end = 0
    for number in signed:
        if number >= end and _is_telling(lines[number]):
            start = _block_start(lines, _furthest_label(lines, range(number, end - 1, -1)), end)
            end = _block_end(lines, _furthest_label(lines, range(number, len(lines))))
            yield start, end


def _is_telling(line: str) -> bool:
    if _key(line[:_LONGEST_START]) in TELLING_KEYS:
        return True
    # A short report may follow a sentence on its line.
    *before, last = split_run_on(line)
    if len(before) != 1:
        return bool(before)
    key, text = split_label(last.strip())
    return line[len(before[0])] in ".!。！" and bool(key and split_values(key, text))


@lru_cache(maxsize=2048)
def _key(line_start: str) -> str | None:
    return split_label(line_start.lstrip(_BLOCK_MARKS))[0]


def _furthest_label(lines: list[str], numbers: range) -> int:
    """Each stretch within reach is searched from its far end, which passes over inner lines."""
    furthest = searched = 0
    while stretch := range(min(furthest + MOST_LINES_BETWEEN, len(numbers) - 1), searched, -1):
        searched = stretch[0]
        for step in stretch:
            if (line := lines[numbers[step]]) and _key(line[:_LONGEST_START]):
                furthest = step
                break
    return numbers[furthest]


def _block_start(lines: list[str], number: int, earliest: int) -> int:
    """Back to a table's header, which makes its rows a table."""
    while number > earliest and "|" in lines[number - 1]:
        number -= 1
    return number


def _block_end(lines: list[str], number: int) -> int:
    """Past the lines that may hold the last label's value."""
    end, limit = number + 1, min(number + MOST_LINES_OF_A_VALUE, len(lines))
    if not split_label(lines[number].lstrip(_BLOCK_MARKS))[1].strip(" *_"):
        end += 1
    while end < limit and lines[end].strip(" `~"):
        end += 1
    return end
