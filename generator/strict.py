"""Strict reading of hand-written data: a mistake is named, with what was probably meant."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import msgspec
from msgspec import inspect

from .errors import SkillvowError

T = TypeVar("T")

PLAIN_WORDS = {
    "`str`": "text",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "keys with values",
    "`null`": "nothing",
    "Object missing required field": "missing key",
}


def convert(data: object, type: type[T], source: object) -> T:
    """Convert parsed YAML, JSON or TOML. Unknown keys are refused at every depth."""
    for mistake in _mistakes(data, inspect.type_info(type), "$"):
        raise _error(source, *mistake)
    try:
        return msgspec.convert(data, type)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at ")
        raise _error(source, place.replace("`", ""), _plainly(cause)) from None


def suggestion(word: object, choices: Sequence[object]) -> str:
    from difflib import get_close_matches

    by_spelling = {str(choice).lower(): choice for choice in choices}
    if close := get_close_matches(str(word).lower(), by_spelling, n=1):
        return f"did you mean {by_spelling[close[0]]!r}?"
    return f"choose from {', '.join(map(str, choices))}"


def _error(source: object, place: str, cause: str) -> SkillvowError:
    parts = (str(source), place.replace("$.", "").removeprefix("$"), cause)
    return SkillvowError(": ".join(part for part in parts if part))


def _plainly(cause: str) -> str:
    cause = cause.replace(" | null`", "`").replace(" | ", "` or `")
    for jargon, words in PLAIN_WORDS.items():
        cause = cause.replace(jargon, words)
    return cause[:1].lower() + cause[1:]


def _mistakes(data: object, kind: inspect.Type, place: str) -> Iterator[tuple[str, str]]:
    """The unknown keys and words in the data, each with its place."""
    match kind, data:
        case inspect.Metadata(), _:
            yield from _mistakes(data, kind.type, place)
        case inspect.UnionType(), _:
            yield from _union_mistakes(data, kind, place)
        case inspect.LiteralType(), str() if data not in kind.values:
            yield place, f"unknown value {data!r}; {suggestion(data, kind.values)}"
        case inspect.CollectionType(), list():
            for index, item in enumerate(data):
                yield from _mistakes(item, kind.item_type, f"{place}[{index}]")
        case inspect.DictType(), dict():
            for key, item in data.items():
                yield from _mistakes(item, kind.value_type, f"{place}[{key!r}]")
        case inspect.StructType(), dict():
            types = {field.encode_name: field.type for field in kind.fields}
            for key, item in data.items():
                if key in types:
                    yield from _mistakes(item, types[key], f"{place}.{key}")
                else:
                    yield place, f"unknown key {key!r}; {suggestion(key, list(types))}"


def _union_mistakes(data: object, union: inspect.UnionType, place: str) -> Iterator[tuple[str, str]]:
    """msgspec allows one list and one mapping in a union, but any number of sets of words."""
    words = [word for each in union.types if isinstance(each, inspect.LiteralType) for word in each.values]
    others = [each for each in union.types if not isinstance(each, inspect.LiteralType)]
    if words and isinstance(data, str) and data not in words:
        advice = suggestion(data, words)
        if not advice.endswith("?") and any(isinstance(each, inspect.CollectionType) for each in others):
            advice += ", or give a list"
        yield place, f"unknown value {data!r}; {advice}"
    for member in others:
        yield from _mistakes(data, member, place)
