"""Plugins and marketplaces, whose format Claude Code, Codex and Copilot CLI share."""

from collections.abc import Iterator
from pathlib import Path

from .config import AddedFolder, ConfigSource, SettingsFiles, texts_at, value_at


def declared_skills(source: ConfigSource, root: Path, *manifest_folders: str) -> list[str]:
    """The folders that a plugin's manifest names. Of its manifests, the first that is there counts."""
    manifests = (file for folder in manifest_folders for file in source.read(root / folder / "plugin.json"))
    return next((texts_at(manifest.data, "skills") for manifest in manifests), [])


def plugin_folders(key: str, root: Path, names: list[str]) -> list[AddedFolder]:
    return [AddedFolder(root / name, key.partition("@")[0]) for name in names]


def in_local_marketplace(
    source: ConfigSource, settings: SettingsFiles, key: str, *manifest_folders: str
) -> Iterator[tuple[Path, object]]:
    """The plugin's folder and entry in a marketplace that is a folder, from which hosts load it as it is."""
    plugin, _, name = key.partition("@")
    place = texts_at(settings.merged("extraKnownMarketplaces").get(name), "source path")
    for market in ((source.project or Path.home()) / it for it in place):
        lists = source.read(*(market / it / "marketplace.json" for it in manifest_folders))
        for entry in SettingsFiles(lists[:1]).last("plugins", list) or ():
            if value_at(entry, "name", str) == plugin:
                yield from ((market / folder, entry) for folder in texts_at(entry, "source"))
