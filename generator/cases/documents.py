"""YAML and JSON as the authors of cases mean them."""

import json
import re
from pathlib import Path
from typing import Any, ClassVar

import msgspec
import yaml

from ..errors import SkillvowError
from ..shared.strict import Located
from ..shared.text import read_text
from .model import Case

YAML_TAG = "tag:yaml.org,2002:"


class TextLoader(yaml.SafeLoader):
    """A user's `no`, `yes`, `1` or `12:30` stays text, and a key given twice is refused."""

    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key {key.value!r} is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return node


def _located(loader: TextLoader, node: yaml.MappingNode) -> Located:
    mapping = Located(loader.construct_mapping(node))
    # A case's only number.
    if re.fullmatch(r"[0-9]{1,9}", str(mapping.get("starts_at"))):
        mapping["starts_at"] = int(mapping["starts_at"])
    mapping.lines = {loader.construct_object(key): key.start_mark.line + 1 for key, _ in node.value}
    return mapping


TextLoader.add_constructor(YAML_TAG + "map", _located)
for tag, words in {"bool": "true|false", "null": "null|~|", "merge": "<<"}.items():
    TextLoader.add_implicit_resolver(YAML_TAG + tag, re.compile(f"(?i:{words})\\Z"), None)


class _Dumper(yaml.SafeDumper):
    """Quotes what `TextLoader`, or any other reader of YAML, would not take as text."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = "|" if "\n" in data else "'" if data.lower() in ("true", "false", "null") else None
        return self.represent_scalar(YAML_TAG + "str", data, style)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        return self.represent_sequence(YAML_TAG + "seq", data, all(isinstance(item, str) for item in data))


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_representer(list, _Dumper.represent_list)


def case_as_yaml(case: Case) -> str:
    fields = msgspec.to_builtins(case)
    fields["turns"] = fields.pop("turns")
    return yaml.dump(fields, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=2**16)


def read_documents(path: Path) -> list[object]:
    text = read_text(path)
    try:
        if path.suffix.lower() == ".json":
            return [json.loads(text, object_pairs_hook=_unique_keys)]
        return [document for document in yaml.load_all(text, TextLoader) if document is not None]
    except json.JSONDecodeError as error:
        raise SkillvowError(f"{path}:{error.lineno}: not valid JSON: {error.msg}") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        line = f":{mark.line + 1}" if mark else ""
        hint = "; put text that holds ': ' in quotes" if mark and text.startswith(":", mark.index) else ""
        raise SkillvowError(f"{path}{line}: not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise SkillvowError(f"{path}: {str(error).splitlines()[0]}") from None
    except RecursionError:
        raise SkillvowError(f"{path}: nested too deeply to be a case") from None


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"the key {key!r} is given twice")
        mapping[key] = value
    return mapping
