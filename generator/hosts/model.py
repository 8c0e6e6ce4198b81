"""What a host's `layout.py` states: where it looks for skills, instructions and hooks."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from . import HOSTS, host_named
from .config import ConfigSource, HostConfig

# Something about a skill's file that at least one host minds.
Quirk = Literal[
    "unreadable",
    "lower-case-file",
    "linked-file",
    "nested",
    "bom",
    "no-frontmatter",
    "broken-yaml",
    "unquoted-colon",
    "unquoted-symbol",
    "no-name",
    "long-name",
    "no-description",
    "long-description",
    "list-for-text",
    "unquoted-value",
    "option-type",
    "metadata-type",
    "disable-model-invocation",
    "no-implicit-invocation",
]

# What happens when two skills have one name. Among a scope's folders, the first listed wins.
Clash = Literal["user-wins", "project-wins", "both-listed", "unpredictable", "undocumented"]

# `spliced`: the host puts a here-document after the command, or a pipe before it, so it must be a simple one.
Shell = Literal["posix", "powershell", "posix-or-powershell", "cmd-or-powershell", "spliced"]


class Places(Struct, frozen=True):
    """Paths under the project's root or, for the user, starting with `~/` or `$VARIABLE`."""

    skill_folders: tuple[str, ...]
    # Groups of always-on files. The host reads the first group of which a file exists, and no later one.
    instructions: tuple[tuple[str, ...], ...]
    hook_file: str | None = None
    # Where MCP servers are listed: the first that the environment leaves.
    server_files: tuple[str, ...] = ()
    # For a host whose hooks are plugins.
    plugin_file: str | None = None
    # Any of these shows that the host is in use.
    signs: tuple[str, ...] = ()


class Variable(Struct, frozen=True):
    """An environment variable that stands in for the start of some paths, or turns some off."""

    name: str
    moves: str | None = None
    drops: tuple[str, ...] = ()


class Hook(Struct, frozen=True):
    event: str
    # Each key of a handler that holds a command, with the shells that may be given that command.
    commands: tuple[tuple[str, Shell], ...]
    # Whether handlers sit in a group, `{"hooks": [...]}`, or directly under the event.
    grouped: bool = True
    # The `version` that a new hook file must state.
    version: int | None = None
    comments_allowed: bool = False
    # When the host skips the hook without a word, and what to do about it.
    review: str | None = None
    # Whether that holds for the user's own hooks too.
    reviews_users: bool = True


class Trust(Struct, frozen=True):
    """The host runs a project's hooks only in a trusted folder."""

    how: str
    guards_skills: bool = False


class Runtime(Struct, frozen=True):
    """How the optional runtime is registered."""

    # Of a tool call, and of the user's message. They go where the end-of-turn hook goes.
    gate_events: tuple[str, ...] = ()
    servers_key: str = "mcpServers"
    server: dict[str, object] = field(default_factory=lambda: {"command": "skillvow", "args": ["serve"]})
    # What a new file of servers must state besides.
    blank: dict[str, object] = {}
    comments_allowed: bool = False
    # What the user has still to know or do.
    note: str | None = None


class Layout(Struct, frozen=True):
    title: str
    programs: tuple[str, ...]
    project: Places
    user: Places
    rejects: tuple[Quirk, ...]
    clash: Clash
    # The skill loads, but only the user can call it.
    hides: tuple[Quirk, ...] = ()
    named_by: Literal["frontmatter", "folder"] = "frontmatter"
    variables: tuple[Variable, ...] = ()
    # Each `$VARIABLE` that holds several folders, parted by commas.
    list_variables: tuple[str, ...] = ()
    # Where else an always-on file decides which group is read: subfolders, or parent folders too.
    reach: Literal["folder", "subfolders", "parents"] = "folder"
    # Always-on files that stay on one machine, and ones that we create only when nothing else is safe.
    personal: tuple[str, ...] = ()
    last_resort: tuple[str, ...] = ()
    # Whether `@path` in an always-on file pulls that file in.
    imports: bool = False
    # A JSON file (the project's, then the user's) whose `context.fileName` renames the always-on files.
    renamed_in: tuple[str, ...] = ()
    hook: Hook | None = None
    read_config: Callable[[ConfigSource], HostConfig] | None = None
    trust: Trust | None = None
    # Whether it lists a plugin's skill as `plugin:skill`.
    prefixes_plugins: bool = False
    # Whether work in a sub-folder loads that folder's skills. Every host loads them when started there.
    loads_subfolders: bool = False
    runtime: Runtime = Runtime()
    # False where all of this comes from the host's documentation alone.
    tried: bool = True

    def locate(self, place: str, root: Path) -> list[Path]:
        """Where one of this layout's paths is on this machine: nowhere if the environment turns it off."""
        for variable in self.variables:
            if not (value := os.environ.get(variable.name)):
                continue
            if place in variable.drops:
                return []
            if variable.moves and f"{place}/".startswith(f"{variable.moves}/"):
                return [_absolute(value) / place[len(variable.moves) + 1 :]]
        start, _, rest = place.partition("/")
        if start.startswith("$"):
            value = os.environ.get(start[1:], "")
            folders = value.split(",") if start in self.list_variables else [value]
            return [_absolute(folder) / rest for folder in folders if folder]
        return [Path.home() / rest if start == "~" else root / place]


def _absolute(value: str) -> Path:
    return Path(value).expanduser().absolute()


def layout_of(host: str) -> Layout:
    return host_named(host).load_layout()


def known_hosts(names: Iterable[str]) -> tuple[str, ...]:
    """These hosts, each once and in our order, whatever their letter case. An unknown one is an error."""
    named = [host_named(name.lower()) for name in names]
    return tuple(name for name, host in HOSTS.items() if host in named)
