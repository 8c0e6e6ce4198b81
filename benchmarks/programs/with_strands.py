"""The skills that Strands Evals finds in each log under a folder."""

import json
import sys
from pathlib import Path

from strands_evals.extractors.skills import extract_selected_skills

found = {}
for path in Path(sys.argv[1]).rglob("*.jsonl"):
    with path.open("rb") as file:
        found[str(path)] = [skill.name for skill in extract_selected_skills([*map(json.loads, file)])]
print(json.dumps(found))
