"""Strict reading of hand-written data: a mistake is named, with what was probably meant."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from ..errors import SkillvowError

T = TypeVar("T")
# The keys and indexes that lead to a value.
Place = tuple[Any, ...]

# What a message calls each kind of value, and the parsed types that can stand for it.
SHAPES: dict[type[inspect.Type], tuple[str, tuple[type, ...]]] = {
    inspect.NoneType: ("nothing", (type(None),)),
    inspect.BoolType: ("true or false", (bool,)),
    inspect.IntType: ("a whole number", (int,)),
    inspect.FloatType: ("a number", (int, float)),
    inspect.StrType: ("text", (str,)),
    inspect.LiteralType: ("text", ()),
    inspect.CollectionType: ("a list", (list,)),
    inspect.DictType: ("keys with values", (dict,)),
    inspect.StructType: ("keys with values", (dict,)),
}
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


class Located(dict[Any, Any]):
    """A mapping that knows the line of each of its keys."""

    lines: dict[Any, int]


class _MistakeError(Exception):
    """Holds the place and the cause."""


def convert(data: object, type: type[T], source: object) -> T:
    """Convert parsed YAML, JSON or TOML. Unknown keys are refused at every depth."""
    try:
        return msgspec.convert(_converted(data, _type_info(type), ()), type)
    except _MistakeError as error:
        raise mistake(source, data, *error.args) from None


def mistake(source: object, data: Any, place: Place, cause: str, key: object = None) -> SkillvowError:
    """Names the file, the nearest line that `data` knows, and the place. `key` is a wrong one there."""
    line = 0
    for step in (*place, key):
        if isinstance(data, Located):
            line = data.lines.get(step) or min(data.lines.values(), default=line)
        with suppress(LookupError, TypeError):
            data = data[step]
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).removeprefix(".")
    parts = (f"{source}:{line}" if line else str(source), path if path.isprintable() else ascii(path), cause)
    return SkillvowError(": ".join(filter(None, parts)))


def suggestion(word: object, choices: Sequence[object]) -> str:
    from difflib import get_close_matches

    by_spelling = {str(choice).lower(): choice for choice in choices}
    if close := get_close_matches(str(word).lower(), by_spelling, n=1):
        return f"did you mean {by_spelling[close[0]]!r}?"
    return f"choose from {', '.join(map(str, choices))}"


def _converted(data: object, kind: inspect.Type, place: Place) -> object:
    """Known words are taken in any letter case, and a lone text for the list that is wanted."""
    kinds = list(_alternatives(kind))
    words = [word for it in kinds if isinstance(it, inspect.LiteralType) for word in it.values]
    if words and isinstance(data, str | int):
        for word in words:
            if str(word).lower() == str(data).lower():
                return word
        raise _MistakeError(place, f"unknown value {data!r}; {suggestion(data, words)}")
    if isinstance(data, str) and isinstance(kind, inspect.CollectionType):
        return [_converted(data, kind.item_type, place)]
    if isinstance(kind, inspect.AnyType):
        return data
    for it in kinds:
        if type(data) in _shape(it)[1] or (isinstance(data, dict) and dict in _shape(it)[1]):
            _check_bounds(data, it, place)
            return _with_parts_converted(data, it, place)
    wanted = dict.fromkeys(_shape(it)[0] for it in kinds if not isinstance(it, inspect.NoneType))
    given = next(
        (name for name, types in SHAPES.values() if isinstance(data, types)), "another kind of value"
    )
    raise _MistakeError(place, f"expected {' or '.join(wanted)}, got {given}")


def _alternatives(kind: inspect.Type) -> Iterator[inspect.Type]:
    match kind:
        case inspect.Metadata():
            yield from _alternatives(kind.type)
        case inspect.UnionType():
            yield from (it for member in kind.types for it in _alternatives(member))
        case _:
            yield kind


def _shape(kind: inspect.Type) -> tuple[str, tuple[type, ...]]:
    return next(shape for known, shape in SHAPES.items() if isinstance(kind, known))


def _check_bounds(data: Any, kind: inspect.Type, place: Place) -> None:
    match kind:
        case inspect.StrType(min_length=int(least)) | inspect.CollectionType(min_length=int(least)):
            if len(data) < least:
                raise _MistakeError(place, f"expected {_shape(kind)[0]} of length >= {least}")
        case inspect.IntType() | inspect.FloatType():
            if kind.ge is not None and not data >= kind.ge:
                raise _MistakeError(place, f"expected {_shape(kind)[0]} >= {kind.ge}")
            if kind.le is not None and not data <= kind.le:
                raise _MistakeError(place, f"expected {_shape(kind)[0]} <= {kind.le}")


def _with_parts_converted(data: Any, kind: inspect.Type, place: Place) -> object:
    match kind:
        case inspect.CollectionType():
            return [_converted(item, kind.item_type, (*place, n)) for n, item in enumerate(data)]
        case inspect.DictType():
            return {
                _converted(key, kind.key_type, place): _converted(item, kind.value_type, (*place, key))
                for key, item in data.items()
            }
        case inspect.StructType():
            return _struct(data, kind, place)
    return data


def _struct(data: dict[Any, Any], kind: inspect.StructType, place: Place) -> object:
    types = {field.encode_name: field.type for field in kind.fields}
    for key in data:
        if key not in types:
            raise _MistakeError(place, f"unknown key {key!r}; {suggestion(key, list(types))}", key)
    values = {key: _converted(item, types[key], (*place, key)) for key, item in data.items()}
    for field in kind.fields:
        if field.required and field.encode_name not in data:
            raise _MistakeError(place, f"missing key `{field.encode_name}`")
    try:
        return msgspec.convert(values, kind.cls)
    except msgspec.ValidationError as error:  # The class's own `__post_init__` objects.
        raise _MistakeError(place, str(error)) from None
