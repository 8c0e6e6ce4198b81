"""Codex's plugins, off switches, trusted folders and listing budget."""

import glob
import re
from pathlib import Path

from ..config import Budget, ConfigSource, HostConfig, SettingsFiles, Switch, texts_at, value_at
from ..plugins import declared_skills, plugin_folders

# 2% of the default model's context, at four characters a token.
BUDGET = Budget(21_760, taken=200, per_entry=len("- : (file: r1//SKILL.md)\n"), overflow="rest-omitted")


def read_config(source: ConfigSource) -> HostConfig:
    users = source.files("~/.codex/config.toml")
    settings = SettingsFiles(users + source.files(".codex/config.toml"))
    trust = users.merged("projects").get(str(source.project))
    config = HostConfig(
        hooks_off_in=settings.set_in("features hooks", False),
        is_trusted=value_at(trust, "trust_level", str) == "trusted",
        # With descriptions shown, it shortens them all alike, which no skill's author can mend.
        budget=None if settings.set_in("features omit_skill_descriptions", False) else BUDGET,
    )
    # A project cannot switch a skill off.
    for path, data in users:
        for rule in value_at(data, "skills config", list) or ():
            skills: list[str | Path] = [*texts_at(rule, "name"), *map(Path, texts_at(rule, "path"))]
            is_off = value_at(rule, "enabled", bool) is False
            config.switches += (Switch(skill, "off" if is_off else "on", path) for skill in skills)
    if not settings.set_in("features plugins", False):
        plugins = settings.merged("plugins")
        config.plugins = [key for key, it in plugins.items() if value_at(it, "enabled", bool) is not False]
    for cache in source.locate("~/.codex/plugins/cache"):
        for key in config.plugins:
            plugin, _, market = key.partition("@")
            versions = (cache / it for it in glob.glob(f"{market}/{plugin}/*/", root_dir=cache))  # noqa: PTH207
            for root in sorted(versions, key=_newest_last)[-1:]:
                names = declared_skills(source, root, ".codex-plugin", ".claude-plugin")
                config.folders += plugin_folders(key, root, names or ["skills"])
    return config


def _newest_last(version: Path) -> tuple[bool, list[int], str]:
    return version.name == "local", [int(it) for it in re.findall(r"\d+", version.name)], version.name
