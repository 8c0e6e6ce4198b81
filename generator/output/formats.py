"""The formats of `check`. Each is `render` in the module of its name, loaded on use."""

from importlib import import_module

from ..errors import SkillvowError
from ..results import CheckResult
from .safe import safe_copy

FORMATS = ("text", "json", "junit", "sarif", "markdown", "html")
# The others are made to be posted where more people can read them than can read the logs.
QUOTING_FORMATS = ("text", "json", "html")


def render(
    result: CheckResult,
    format: str,
    *,
    quotes: bool | None = None,
    colour: bool = False,
    every_finding: bool = False,
) -> str:
    """`quotes` is whether the log's own words are shown; by default, only in text, JSON and HTML."""
    if format not in FORMATS:
        raise SkillvowError(f"unknown format {format!r}; choose from {', '.join(FORMATS)}")
    if quotes is None:
        quotes = format in QUOTING_FORMATS
    module = import_module(f".{format}", __package__)
    safe = safe_copy(result, format, quotes=quotes)
    text: str = module.render(safe, colour, every_finding) if format == "text" else module.render(safe)
    return text
