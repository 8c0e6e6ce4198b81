"""One SKILL.md, read as leniently as the most lenient host, with the quirks that stricter ones mind."""

import codecs
import json
import re
import string
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct, structs

from ..errors import SkillvowError
from ..hosts.config import table_at
from ..hosts.model import Quirk
from ..shared.files import flat_link, real
from ..shared.text import decode_text, read_text
from .cost import estimate_tokens

LONGEST_NAME = 64
LONGEST_DESCRIPTION = 1024
# Far above real use, and below the nesting that overflows the YAML library's stack.
MOST_YAML_OPENERS = 2000

FRONTMATTER = re.compile(r"\s*+---[ \t]*+\n(.*?)^---[ \t]*+$", re.DOTALL | re.MULTILINE)
KEY_AND_VALUE = re.compile(r"^([ \t]*+[\w-]++):[ \t]++(\S.*)$", re.MULTILINE)
TOP_LEVEL_ENTRY = re.compile(r"^([\w-]++):(.*+(?:\n[ \t].*+)*+)", re.MULTILINE)
FLAG = re.compile(r"(?:true|false|True|False|TRUE|FALSE)\s*(?:#.*)?")
NOT_TEXT = re.compile(rf"{FLAG.pattern}|[-+]?\d+(?:\.\d+)?\s*(?:#.*)?")
TRUE = ("true", "yes", "on", "1")


class SkillFile(Struct, frozen=True):
    path: Path
    # The frontmatter's name, else the folder's.
    name: str
    quirks: frozenset[Quirk]
    description: str = ""
    domains: tuple[str, ...] = ()
    stages: tuple[str, ...] = ()
    tokens: int = 0
    # Claude Code lists this after the description.
    when_to_use: str = ""


def read_skill_file(path: Path, *, nested: bool = False, source: Path | None = None) -> SkillFile:
    """Never raises: a file that cannot be read has the quirk `unreadable`.

    `source` is the same file by way of its folder's real place.
    """
    source = source or path
    link = flat_link(source)
    try:
        file = _parse((real(source) if link else source).read_bytes())
    except (OSError, SkillvowError):
        return SkillFile(path, path.parent.name, frozenset({"unreadable"}))
    tests: dict[Quirk, bool] = {
        "nested": nested,
        "lower-case-file": path.name != "SKILL.md",
        "linked-file": bool(link) or source.is_symlink(),
        "no-implicit-invocation": _forbids_implicit_invocation(source),
    }
    quirks = file.quirks.union(quirk for quirk, holds in tests.items() if holds)
    return structs.replace(file, path=path, name=file.name or path.parent.name, quirks=quirks)


# Teams keep a copy of each skill for each host, and doctor meets every copy twice.
@lru_cache(maxsize=4096)
def _parse(data: bytes) -> SkillFile:
    """What the content alone tells: no path, and no name unless the frontmatter has one."""
    text = decode_text(data, "SKILL.md").replace("\r\n", "\n")
    quirks: set[Quirk] = set()
    found = FRONTMATTER.match(text)
    fields = _fields(found[1], quirks) if found else {}
    name, description = _words(fields.get("name")), _words(fields.get("description"))
    tests: dict[Quirk, object] = {
        "unreadable": b"\0" in data[:4],  # UTF-16
        "bom": data.startswith(codecs.BOM_UTF8),
        "no-frontmatter": not found or not text.startswith("---"),
        "broken-yaml": found and len(TOP_LEVEL_ENTRY.findall(found[1])) > len(fields),  # A key stands twice.
        "no-name": found and not (name or fields.get("name")),
        "long-name": len(name) > LONGEST_NAME,
        "no-description": found and not (description or fields.get("description")),
        "long-description": len(description) > LONGEST_DESCRIPTION,
        "disable-model-invocation": _words(fields.get("disable-model-invocation")).lower() in TRUE,
    }
    if found and "broken-yaml" not in quirks:
        tests |= _wrong_types(fields, dict(KEY_AND_VALUE.findall(found[1])))
    quirks.update(quirk for quirk, holds in tests.items() if holds)
    return SkillFile(
        Path(),
        name,
        frozenset(quirks),
        description,
        _labels(fields, "domains", "domain"),
        _labels(fields, "stages", "stage"),
        estimate_tokens(text),
        _words(fields.get("when_to_use")),
    )


def _wrong_types(fields: dict[str, Any], lines: dict[str, str]) -> dict[Quirk, object]:
    """`lines` has each value as typed, since a quoted number is text."""

    def is_text(key: str) -> bool:
        return isinstance(fields.get(key, ""), str) and not NOT_TEXT.fullmatch(lines.get(key, "text"))

    # Codex takes a line with a colon in it for text, as in `[TODO: fill in]`.
    structured = (key for key in ("name", "description") if not isinstance(fields.get(key, ""), str))
    lists = [key for key in structured if ": " not in lines.get(key, "")]
    return {
        "list-for-text": lists,
        "unquoted-value": not (lists or (is_text("name") and is_text("description"))),
        "metadata-type": not isinstance(fields.get("metadata") or {}, dict),
        "option-type": not is_text("argument-hint")
        or isinstance(fields.get("allowed-tools"), dict)
        or not all(
            FLAG.fullmatch(lines.get(key, "true")) for key in ("disable-model-invocation", "user-invocable")
        ),
    }


def _mapping(source: str) -> dict[str, Any] | None:
    if sum(map(source.count, ("[", "{", "- ", "? ", ":"))) > MOST_YAML_OPENERS:
        return None
    try:
        # The base loader makes only strings, lists and mappings, so `name: no` stays a name.
        value = yaml.load(source, yaml.CBaseLoader) or {}
    except (yaml.YAMLError, RecursionError, UnicodeError):
        return None
    return value if isinstance(value, dict) else None


def _fields(source: str, quirks: set[Quirk]) -> dict[str, Any]:
    if (fields := _mapping(source)) is not None:
        return fields
    mended: set[Quirk] = set()

    def quote(line: re.Match[str]) -> str:
        value = line[2].rstrip()
        if value[0] in "\"'|>" or _mapping(f"key: {value}") is not None:
            return line[0]
        mended.add("unquoted-symbol" if value[0] in string.punctuation else "unquoted-colon")
        return f"{line[1]}: {json.dumps(value, ensure_ascii=False)}"

    if (fields := _mapping(KEY_AND_VALUE.sub(quote, source))) is not None:
        quirks.update(mended)
        return fields
    quirks.add("broken-yaml")
    return {key: value.strip().lstrip("|>-").strip("\"'") for key, value in TOP_LEVEL_ENTRY.findall(source)}


def _words(value: object) -> str:
    return " ".join(value.split()) if isinstance(value, str) else ""


def _labels(fields: dict[str, Any], *keys: str) -> tuple[str, ...]:
    """A list or a comma-separated string, at the top level or under `metadata`."""
    labels: list[str] = []
    for table in (fields, table_at(fields, "metadata")):
        for value in map(table.get, keys):
            labels += map(_words, value if isinstance(value, list) else re.split("[,，、]", _words(value)))
    return tuple(dict.fromkeys(filter(None, labels)))


def _forbids_implicit_invocation(skill: Path) -> bool:
    path = skill.with_name("agents") / "openai.yaml"
    try:
        source = read_text(path) if path.is_file() else ""
    except (OSError, SkillvowError):
        return False
    policy = table_at(_mapping(source), "policy") if source else {}
    return _words(policy.get("allow_implicit_invocation")).lower() == "false"
