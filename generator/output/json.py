"""The result types as JSON. docs/schemas/check.schema.json describes it."""

import json

import msgspec


def render(result: object) -> str:
    try:
        return msgspec.json.format(msgspec.json.encode(result), indent=2).decode() + "\n"
    except UnicodeEncodeError:
        # A file name that is not UTF-8 holds lone surrogates, which only escapes can carry.
        return json.dumps(msgspec.to_builtins(result), indent=2) + "\n"
