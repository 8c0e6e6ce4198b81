"""Skill names: their spellings, and when two are the same skill."""

from collections.abc import Collection

from .vocabulary import ROUTER

# A regular expression: letters and digits, joined by `-`, `_`, `.` or a plugin's `:`.
NAME_PATTERN = r"[A-Za-z0-9]++(?:[-_.:]++[A-Za-z0-9]++)*+"


def skill_name(spelling: str) -> str:
    """Reduce `skill:x`, `$x`, `/x` and `` `x` `` to `x`. A plugin's prefix stays."""
    return spelling.strip().strip("`").lower().lstrip("$/").removeprefix("skill:")


def bare_name(skill: str) -> str:
    return skill.rpartition(":")[2]


def same_skill(one: str, other: str) -> bool:
    """`plugin:x` is `x`, but two plugins' `x` are two skills."""
    return one == other or one == bare_name(other) or other == bare_name(one)


def among(skill: str, skills: Collection[str]) -> bool:
    """Whether any of `skills` is the `same_skill`, with no step of Python for each."""
    if skill in skills:
        return True
    listed = "\n".join(("", *skills, ""))
    if ":" in skill:
        return f"\n{skill}\n" in listed or f"\n{bare_name(skill)}\n" in listed
    return f"\n{skill}\n" in listed or f":{skill}\n" in listed


def is_router(skill: str) -> bool:
    return skill.endswith(ROUTER)
