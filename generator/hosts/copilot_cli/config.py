"""Copilot CLI's plugins, off switches, trusted folders and listing budget."""

import os
from pathlib import Path

from ..config import AddedFolder, Budget, ConfigSource, HostConfig, SettingsFiles, Switch, texts_at, value_at
from ..plugins import declared_skills, in_local_marketplace, plugin_folders

MANIFESTS = (".plugin", ".", ".github/plugin", ".claude-plugin")
MARKUP_OF_AN_ENTRY = 94


def read_config(source: ConfigSource) -> HostConfig:
    managed, users = source.files("~/.copilot/config.json"), source.files("~/.copilot/settings.json")
    projects = source.files(
        ".claude/settings.json",
        ".claude/settings.local.json",
        ".github/copilot/settings.json",
        ".github/copilot/settings.local.json",
    )
    settings, trusted = SettingsFiles(users + projects), managed.texts("trustedFolders")
    config = HostConfig(
        folders=[AddedFolder(Path(folder)) for folder, _ in users.texts("skillDirectories")],
        switches=[Switch(skill, "off", path) for skill, path in users.texts("disabledSkills")],
        hooks_off_in=projects.set_in("disableAllHooks", True),
        is_trusted=any(source.project and source.project.is_relative_to(folder) for folder, _ in trusted),
        budget=_budget(),
    )
    enabled, roots = settings.merged("enabledPlugins"), {}
    for install in managed.last("installedPlugins", list) or ():
        key = "@".join(filter(None, (value_at(install, "name", str), value_at(install, "marketplace", str))))
        enabled.setdefault(key, value_at(install, "enabled", bool))
        roots[key] = [Path(path) for path in texts_at(install, "cache_path")]
    config.plugins = [key for key, is_on in enabled.items() if is_on is True]
    for key in config.plugins:
        local = (root for root, _ in in_local_marketplace(source, settings, key, *MANIFESTS))
        for root in roots.get(key) or local:
            names = declared_skills(source, root, *MANIFESTS)
            config.folders += plugin_folders(key, root, names or ["skills"])
    return config


def _budget() -> Budget:
    given = os.environ.get("SKILL_CHAR_BUDGET", "")
    size = int(given) if given.isdecimal() else 15_000
    return Budget(size, 0, MARKUP_OF_AN_ENTRY, "rest-by-name", "SKILL_CHAR_BUDGET")
