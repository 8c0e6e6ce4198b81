"""Text files as people save them."""

import json
import re
from pathlib import Path

from ..errors import SkillvowError

# To JSON, which knows fewer kinds of space than Unicode.
NOT_BLANK = re.compile(r"[^ \t\r\n]")
JSON_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
# In JSON with comments. The group is the comment.
STRING_OR_COMMENT = re.compile(rf"{JSON_STRING}|(//[^\r\n]*+|/\*(?s:.*?)(?:\*/|\Z))")
# In JSON without comments. The group is the string.
STRING_OR_TRAILING_COMMA = re.compile(rf"({JSON_STRING})|,(?=\s*+[\]}}])")


def decode_text(data: bytes, name: object) -> str:
    """Decode UTF-8, or the UTF-16 that Windows shells write, without its byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise SkillvowError(f"{name}: not UTF-8 text (byte {error.start}); save it as UTF-8") from None


def read_text(path: Path) -> str:
    try:
        return decode_text(path.read_bytes(), path)
    except OSError as error:
        raise SkillvowError(f"{path}: {error.strerror}") from None


def blank_comments(text: str) -> str:
    """JSON with spaces in place of its comments, so that every other character keeps its place."""
    return STRING_OR_COMMENT.sub(lambda found: NOT_BLANK.sub(" ", found[1]) if found[1] else found[0], text)


def parse_loose_json(text: str) -> object:
    """JSON as the most lenient host takes its settings: with comments and trailing commas."""
    return json.loads(STRING_OR_TRAILING_COMMA.sub(r"\1", blank_comments(text)))
