"""Where Copilot CLI keeps its logs."""

from collections.abc import Iterator
from pathlib import Path

from ...errors import SkillvowError
from ...reading.projects import ProjectFilter, cwd_in, entries, first_line, host_folder
from ...reading.values import as_dict, as_text
from ...shared.text import read_text


def roots() -> list[Path]:
    return [host_folder("COPILOT_HOME", ".copilot") / "session-state"]


def logs(root: Path, wanted: ProjectFilter) -> Iterator[Path]:
    for entry in entries(root):
        # Older versions keep one file a session, with no folder.
        files = [entry] if entry.suffix == ".jsonl" else entries(entry, "events.jsonl")
        for path in filter(wanted.is_recent, files):
            start = first_line(path)
            if start != b"" and wanted.holds(cwd_in(start or b"") or _workspace_cwd(entry)):
                yield path


def _workspace_cwd(folder: Path) -> str:
    import yaml

    try:
        workspace = yaml.load(read_text(folder / "workspace.yaml"), yaml.BaseLoader)
    except (SkillvowError, yaml.YAMLError, RecursionError):
        return ""
    return as_text(as_dict(workspace).get("cwd"))
