"""Claude Code's plugins, off switches and listing budget."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ..config import Budget, ConfigSource, HostConfig, Position, SettingsFiles, Switch, table_at, texts_at
from ..plugins import declared_skills, in_local_marketplace, plugin_folders

POSITIONS: dict[str, Position] = {
    "on": "on",
    "name-only": "name-only",
    "user-invocable-only": "manual",
    "off": "off",
}
# The context of the default model, at three characters a token.
CONTEXT = 3_000_000
BUILT_IN_SKILLS = 6_900


def read_config(source: ConfigSource) -> HostConfig:
    settings = source.files("~/.claude/settings.json", ".claude/settings.json", ".claude/settings.local.json")
    config = HostConfig(
        switches=list(_switches(settings)),
        plugins=[key for key, is_on in settings.merged("enabledPlugins").items() if is_on is True],
        hooks_off_in=settings.set_in("disableAllHooks", True),
        budget=_budget(settings),
    )
    installed = source.files("~/.claude/plugins/installed_plugins.json").merged("plugins")
    for key in config.plugins:
        places = [
            *in_local_marketplace(source, settings, key, ".claude-plugin"),
            *_cached(installed.get(key), source.project),
        ]
        for root, entry in places[:1]:
            listed = texts_at(entry, "skills")
            # Plugins that share their marketplace's root each take only what their entry lists.
            own = [] if listed and (root / ".claude-plugin/marketplace.json").exists() else ["skills"]
            declared = declared_skills(source, root, ".claude-plugin")
            config.folders += plugin_folders(key, root, own + listed + declared)
    return config


def _cached(installs: object, project: Path | None) -> Iterator[tuple[Path, object]]:
    """This project's install first."""
    listed = installs if isinstance(installs, list) else [installs]
    for install in sorted(listed, key=lambda it: texts_at(it, "projectPath") not in ([str(project)], [])):
        for path in texts_at(install, "installPath"):
            yield Path(path), table_at(install, "entryDeclarations")


def _switches(settings: SettingsFiles) -> Iterator[Switch]:
    for path, data in settings:
        for name, position in table_at(data, "skillOverrides").items():
            # They do not reach a plugin's skills.
            if ":" not in name and str(position) in POSITIONS:
                yield Switch(name, POSITIONS[position], path)
    for rule, path in settings.texts("permissions deny"):
        if found := re.fullmatch(r"Skill(?:\((.+?)(?: \*)?\))?", rule):
            yield Switch(found[1] or "*", "off", path)


def _budget(settings: SettingsFiles) -> Budget:
    share = settings.last("skillListingBudgetFraction", float) or 0.01
    given = os.environ.get("SLASH_COMMAND_TOOL_CHAR_BUDGET", "")
    size = int(given) if given.isdecimal() else round(CONTEXT * min(1, share))
    longest = settings.last("skillListingMaxDescChars", int) or 1536
    return Budget(size, BUILT_IN_SKILLS, len("- \n"), "names-kept", "skillListingBudgetFraction", longest)
