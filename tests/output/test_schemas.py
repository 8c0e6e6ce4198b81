import json

import pytest
from jsonschema import ValidationError, validate

from scripts.schemas import FOLDER, schema_files
from skillvow.output.formats import render
from tests.output.results import every_kind


def schema(name):
    return json.loads((FOLDER / f"{name}.schema.json").read_text(encoding="utf-8"))


def test_the_published_schemas_are_current():
    published = {path: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
    assert published == schema_files(), "run: python scripts/schemas.py"


def test_json_output_meets_its_schema():
    output = json.loads(render(every_kind(), "json"))
    validate(output, schema("check"))
    output["transcripts"][0]["verdict"] = "fine"
    with pytest.raises(ValidationError):
        validate(output, schema("check"))
