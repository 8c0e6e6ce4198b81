"""The conversations of a chat app's export, one at a time: the file is often one line of hundreds of MB."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any

from ...errors import SkillvowError
from ..values import UNDECODABLE, parse
from .source import LONGEST_RECORD, MEGABYTE, Source, too_long

# Each app's key for a conversation's messages, and how its value starts.
_MESSAGE_KEYS = {
    b'"chat_messages":': rb"\s*\[",
    b'"mapping":': rb'\s*\{\s*(?:\}|"[^"]*":\s*\{\s*"(?:id|parent|message|children)")',
}


def is_chat_list(source: Source) -> bool:
    """Whether the first object has such a key as its own, and not deeper down."""
    # In JSON Lines, the first record is all that matters.
    end = source.start.find(b"}\n{")
    start = source.start if end < 0 else source.start[:end]
    for key, value in _MESSAGE_KEYS.items():
        header, _, rest = start.partition(key)
        if rest and re.match(value, rest) and parse(header.lstrip(b"[ \t\r\n") + b'"":0}'):
            return True
    return False


def listed_chats(source: Source) -> Iterator[tuple[int, str, Any]]:
    """Each conversation's line, text and value. They may stand in several lists, or in none."""
    decode, utf8 = json.JSONDecoder(strict=False).raw_decode, codecs.getincrementaldecoder("utf-8")("replace")
    next_value = re.compile(r"[^\s,\[\]\ufeff]").search
    text, position, line, count = "", 0, 1, 0
    while True:
        found = next_value(text, position)
        start = found.start() if found else len(text)
        line += text.count("\n", position, start)
        try:
            value, position = decode(text, start)
        except UNDECODABLE:
            # Broken, or not yet whole: only more of the file can tell.
            if len(text) - start > LONGEST_RECORD:
                raise too_long(source.path) from None
            more = source.read(max(MEGABYTE, len(text) - start))
            if not more and found:
                cause = f"conversation {count + 1}, at line {line}, is cut short or is not JSON"
                raise SkillvowError(f"{source.path}: {cause}") from None
            if not more:
                return
            text, position = text[start:] + utf8.decode(more), 0
        else:
            count += 1
            yield line, text[start:position], value
            line += text.count("\n", start, position)
