"""The coding agents that we know. Each is one package here, with a module for each thing we ask of it."""

from importlib import import_module
from typing import Any, Literal

from ..errors import SkillvowError

HOST_NAMES = ("claude-code", "codex", "gemini-cli", "opencode", "copilot-cli", "cursor")

Part = Literal["layout", "history", "reader", "headless"]


def host_part(host: str, part: Part) -> Any:
    """Import one module of a host, so that a command pays only for what it uses."""
    if host not in HOST_NAMES:
        raise SkillvowError(f"unknown host {host!r}; choose from {', '.join(HOST_NAMES)}")
    return import_module(f".{host.replace('-', '_')}.{part}", __name__)
