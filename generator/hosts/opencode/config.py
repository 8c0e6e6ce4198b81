"""OpenCode's added skill folders and off switches."""

from pathlib import Path

from ..config import AddedFolder, ConfigSource, HostConfig, Switch, table_at, value_at

FOLDERS = ("~/.config/opencode/", "", ".opencode/", "$OPENCODE_CONFIG_DIR/")


def read_config(source: ConfigSource) -> HostConfig:
    config = HostConfig()
    settings = source.files(*(f"{it}opencode.{suffix}" for it in FOLDERS for suffix in ("json", "jsonc")))
    for name, _ in settings.texts("skills paths"):
        if start := Path.home() if name.startswith("~/") else source.project:
            config.folders.append(AddedFolder(start / name.removeprefix("~/")))
    for path, data in settings:
        for_all = value_at(data, "permission skill", str)
        rules = {"*": for_all} if for_all else table_at(data, "permission skill")
        if value_at(data, "tools skill", bool) is False:
            rules = {"*": "deny"} | rules
        for skill, action in rules.items():
            config.switches.append(Switch(skill, "off" if action == "deny" else "on", path))
    return config
