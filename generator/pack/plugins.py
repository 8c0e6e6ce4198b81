"""The manifests that make a repository of built packs a plugin marketplace for Claude Code and Codex."""

import json
from pathlib import Path

from .. import __version__
from ..contract.vocabulary import ROUTER
from .generated import drift_from, write_generated
from .languages import LANGUAGES

MARKETPLACE = "skillvow"
RECORD = "skills/.skillvow-plugins.json"


def plugin_name(language: str) -> str:
    """Each language is a plugin of its own, since the hosts keep two skills of one name apart by plugin."""
    return MARKETPLACE if language == "en" else f"{MARKETPLACE}-{language.lower()}"


def _manifests() -> dict[str, bytes]:
    documents: dict[str, object] = {}
    for_claude, for_codex = [], []
    for language in LANGUAGES:
        name, folder = plugin_name(language), f"skills/{language}"
        description = f"Keeps an agent to the skills that you name, and has it report their use ({language})."
        plugin = {"name": name, "version": __version__, "description": description}
        for_claude.append({**plugin, "source": f"./{folder}", "strict": False, "skills": f"./{ROUTER}"})
        for_codex.append({"name": name, "source": {"source": "local", "path": f"./{folder}"}})
        documents[f"{folder}/.codex-plugin/plugin.json"] = {**plugin, "skills": f"./{ROUTER}"}
    documents[".claude-plugin/marketplace.json"] = {
        "name": MARKETPLACE,
        "description": f"The {ROUTER} pack, a plugin for each language.",
        "owner": {"name": MARKETPLACE},
        "plugins": for_claude,
    }
    documents[".agents/plugins/marketplace.json"] = {"name": MARKETPLACE, "plugins": for_codex}
    return {name: json.dumps(document, indent=2).encode() + b"\n" for name, document in documents.items()}


def build_manifests(project: Path) -> list[Path]:
    """Write the manifests for the packs in `project/skills/`. One that is not ours is never replaced."""
    files = _manifests()
    write_generated(project, files, RECORD)
    return [project / name for name in files]


def find_manifest_drift(project: Path) -> dict[Path, str]:
    """Each manifest that is not as a build would write it, with how it differs."""
    wanted = {project / name: data for name, data in _manifests().items()}
    return drift_from(wanted, "differs from a fresh build")
