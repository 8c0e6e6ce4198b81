"""Gemini CLI's extensions, off switches and trusted folders."""

import os
from pathlib import Path

from ..config import AddedFolder, ConfigSource, HostConfig, SettingsFiles, Switch, texts_at


def read_config(source: ConfigSource) -> HostConfig:
    users = source.files("~/.gemini/settings.json")
    settings = SettingsFiles(users + source.files(".gemini/settings.json"))
    here = source.project or Path.home()
    asks_for_trust = not users.set_in("security folderTrust enabled", False)
    config = HostConfig(
        switches=[Switch(skill, "off", path) for skill, path in settings.texts("skills disabled")],
        hooks_off_in=settings.set_in("hooksConfig enabled", False),
        is_trusted=not asks_for_trust or _is_trusted(source, here),
    )
    if path := settings.set_in("skills enabled", False):
        config.switches.append(Switch("*", "off", path))
    for extensions in source.locate("~/.gemini/extensions"):
        rules = source.read(extensions / "extension-enablement.json").merged()
        for folder in sorted(extensions.glob("*")):
            note = source.read(folder / ".gemini-extension-install.json")
            is_link = note.last("type", str) == "link"
            root = Path(*texts_at(note[0].data, "source")[:1]) if is_link else folder
            name = source.read(root / "gemini-extension.json").last("name", str)
            if name and _is_enabled(texts_at(rules.get(name), "overrides"), here):
                config.plugins.append(name)
                config.folders.append(AddedFolder(root / "skills", name))
    return config


def _is_enabled(rules: list[str], here: Path) -> bool:
    """A rule is a folder: `!` before it switches off, and `*` after it reaches below. The last holds."""
    for rule in reversed(rules):
        folder = Path(rule.removeprefix("!").removesuffix("*"))
        if here == folder or (rule.endswith("*") and here.is_relative_to(folder)):
            return not rule.startswith("!")
    return True


def _is_trusted(source: ConfigSource, here: Path) -> bool:
    rules = source.files("~/.gemini/trustedFolders.json").merged()
    reach = {it: Path(it).parent if level == "TRUST_PARENT" else Path(it) for it, level in rules.items()}
    nearest = max((it for it in rules if here.is_relative_to(reach[it])), key=len, default=None)
    is_listed = nearest is not None and rules[nearest] != "DO_NOT_TRUST"
    return is_listed or os.environ.get("GEMINI_CLI_TRUST_WORKSPACE") == "true"
