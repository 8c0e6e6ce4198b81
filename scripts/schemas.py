"""Write docs/schemas/ from the types. A test fails where the files are stale."""

import json
from pathlib import Path

import msgspec

from skillvow.cases.model import Case, Suite
from skillvow.results import CheckResult
from skillvow.usage.model import UsageResult

FOLDER = Path(__file__).parent.parent / "docs" / "schemas"
# The title of each, and the shapes that a document may have.
SCHEMAS = {
    "check": ("The output of skillvow check --format json", [CheckResult]),
    "usage": ("The output of skillvow usage --format json", [UsageResult]),
    "case": ("A skillvow case, or several", [Case, Suite, list[Case]]),
}


def schema_files() -> dict[Path, str]:
    files = {}
    for name, (title, types) in SCHEMAS.items():
        shapes, definitions = msgspec.json.schema_components(types)
        schema = {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": title,
            **(shapes[0] if len(shapes) == 1 else {"anyOf": shapes}),
            "$defs": definitions,
        }
        files[FOLDER / f"{name}.schema.json"] = json.dumps(schema, indent=2) + "\n"
    return files


if __name__ == "__main__":
    for path, text in schema_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
