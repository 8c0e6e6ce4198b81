"""The same cases for any other harness: a project and a prompt for each, and the file that scores them."""

import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from ..cases.load import builtin_cases
from ..cases.model import Case
from ..text import decode_text
from .headless import write_file
from .run_folder import project_files, require_empty, write_cases
from .workspace import choose_arms, instructions_file, workspace

# AGENTS.md and .agents/skills, which most hosts read.
COMMON_LAYOUT = "codex"
NO_TOOLS = (
    "You have no tools. Every file that you can read follows; a file that is not here cannot be opened."
)


def export(
    folder: Path,
    cases: Sequence[Case] | None = None,
    *,
    host: str | None = None,
    pack: Path | None = None,
    against: Path | None = None,
    language: str | None = None,
) -> list[Path]:
    """Write into a new or empty folder, and return the folders in which each arm's answers belong."""
    chosen = builtin_cases() if cases is None else cases
    host, arms = host or COMMON_LAYOUT, choose_arms(pack, against, language)
    require_empty(folder)
    prompts = []
    for arm in arms:
        for case in chosen:
            project = f"projects/{arm.name}/{case.id}"
            with workspace(host, case, arm) as scratch:
                shutil.copytree(scratch.project, folder / project, ignore=shutil.ignore_patterns(".git"))
            prompt = {
                "case": case.id,
                "arm": arm.name,
                "turns": [turn.user for turn in case.turns],
                "project": project,
                "answer": f"answers/{arm.name}/{case.id}.md",
                "system": "\n\n".join(_whole_project(folder / project, host)),
            }
            prompts.append(json.dumps(prompt) + "\n")
    write_file(folder / "prompts.jsonl", "".join(prompts))
    write_cases(folder, chosen)
    answers = [folder / "answers" / arm.name for arm in arms]
    for each in answers:
        each.mkdir(parents=True)
    return answers


def _whole_project(project: Path, host: str) -> Iterator[str]:
    """The project as one prompt, for a model that cannot read files."""
    files, instructions = project_files(project), instructions_file(project, host).name
    yield decode_text(files.pop(instructions), instructions).strip()
    yield NO_TOOLS
    for name, content in sorted(files.items()):
        if name != ".skillvow/install.json" and b"\0" not in content:
            yield f'<file path="{name}">\n{content.decode(errors="replace").strip()}\n</file>'
