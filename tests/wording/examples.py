"""Reads the files in data/: a `## ` heading gives the result for each line under it."""

from pathlib import Path

import pytest

SKILLS = frozenset(
    [
        *("skill-router", "schema-lint", "load-tester", "copy-editor", "threat-model", "release-notes"),
        *("pdf", "xlsx", "commit", "review", "terraform", "brainstorming", "office:slides"),
        *("copywriter", "debugger", "docker", "changelog", "github-actions"),
    ]
)


def examples(name):
    found = []
    path = Path(__file__).parent / "data" / f"{name}.txt"
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("## "):
            expected = line[3:].split()
        elif line:
            found.append(pytest.param(line.replace("\\n", "\n"), expected, id=f"{name}.txt:{number}"))
    return found
