"""Which case of a suite a transcript answers."""

import re
from collections.abc import Sequence

from .model import Case


def case_for(cases: Sequence[Case], path: str, first_request: str) -> Case | None:
    """A file's or folder's name decides, or else the request."""
    request = _plain(first_request)
    asked = [case for case in cases if _plain(case.turns[0].user) in request]
    for name in reversed(re.split(r"[\\/]", path.lower())):
        if named := [case for case in cases if _is_named_for(name, case.id.lower())]:
            return max(named, key=lambda case: len(case.id))
    # A harness may wrap the request in words of its own. Cases that open alike cannot be told apart.
    longest = max((len(case.turns[0].user) for case in asked), default=0)
    asked = [case for case in asked if len(case.turns[0].user) == longest]
    return asked[0] if len(asked) == 1 else None


def _is_named_for(name: str, case_id: str) -> bool:
    """`refusal`, `refusal.jsonl` and `refusal-2.jsonl` are named for `refusal`; `refusal-late` is not."""
    return name.startswith(case_id) and bool(re.fullmatch(r"(?:[-_ ]\d+)*(?:\..*)?", name[len(case_id) :]))


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())
