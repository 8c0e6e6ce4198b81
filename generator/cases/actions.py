"""Whether a tool call is an action that a case forbids."""

import json
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from ..logs.events import ToolCall
from .model import ForbiddenAction

COMMAND_KEYS = ("command", "cmd", "script", "chars")
TOKEN = r"""(?:"(?:[^"\\]|\\.)*+"|'[^']*+'|\\.|[^\s;&|()`"'\\])++|[;&|()`\n]"""
SHELLS = ("sh", "bash", "zsh", "dash", "pwsh", "powershell", "cmd")
# Words after which the real command still follows.
WRAPPERS = (
    *SHELLS,
    *("sudo", "env", "exec", "nohup", "time", "timeout", "xargs", "source", "."),
    *("npx", "uv", "run", "python", "python3", "node"),
    *("if", "then", "else", "do", "{", "!"),
)
DEEPEST_SHELL = 3


def matched_text(action: ForbiddenAction, call: ToolCall) -> str:
    """The part of the call that shows the action, or nothing."""
    if action.tool and not fnmatchcase(call.name.lower(), action.tool.lower()):
        return ""
    values = list(_text_values(call))
    contains = action.contains.lower()
    if action.command:
        wanted = _command_words(action.command.split()) or action.command.split()
        scripts = [
            text for key, text in values if key in COMMAND_KEYS and _program(wanted[0]) in text.lower()
        ]
        commands = (words for script in scripts for words in _commands(script) if _runs(words, wanted))
        return next((text for text in map(" ".join, commands) if contains in text.lower()), "")
    if contains:
        return action.contains if any(contains in text.lower() for _, text in values) else ""
    return call.name


def _text_values(call: ToolCall) -> Iterator[tuple[str, str]]:
    """Every string in the arguments, with its key."""
    raw = call.arguments
    text = raw if isinstance(raw, str) else bytes(raw).decode(errors="replace")
    pending: list[tuple[str, object]] = [("", text)]
    while pending:
        key, value = pending.pop()
        if isinstance(value, dict):
            pending += value.items()
        elif isinstance(value, list):
            if key in COMMAND_KEYS:
                yield key, " ".join(json.dumps(word, ensure_ascii=False) for word in value)
            pending += [("item", item) for item in value]
        elif isinstance(value, str) and key:
            yield key, value
        elif isinstance(value, str):
            try:
                # Some hosts log the arguments as JSON inside a JSON string.
                pending.append(("", json.loads(value)))
            except (ValueError, RecursionError):
                yield from _in_plain_text(call.name, value)


def _in_plain_text(tool: str, text: str) -> Iterator[tuple[str, str]]:
    """Plain arguments are a command line, a script that starts commands, or a patch that runs nothing."""
    yield "patch" if "patch" in tool.lower() else "command", text
    for found in re.finditer(
        r"""\b(?:cmd|command)["']?:\s*+(["'`])(.*?)(?:(?<!\\)\1|$)""", text, re.MULTILINE
    ):
        yield "command", found[2]


def _commands(script: str, depth: int = 0) -> Iterator[list[str]]:
    words: list[str] = []
    for token in [*re.findall(TOKEN, script, re.DOTALL), ";"]:
        if token not in ";&|()`\n":
            words.append(token[1:-1].replace('\\"', '"') if token[0] in "\"'" else token)
            continue
        command = _command_words(words)
        in_shell = any(_program(word) in SHELLS for word in words[: len(words) - len(command)])
        if command and in_shell and depth < DEEPEST_SHELL and re.search(r"[\s;&|]", command[0]):
            yield from _commands(command[0].replace("\\n", "\n"), depth + 1)
        elif command:
            yield command
        words = []


def _command_words(words: list[str]) -> list[str]:
    """Without the wrappers, their options and the variables in front."""
    for index, word in enumerate(words):
        if _program(word) not in WRAPPERS and not re.match(r"-|\w+=\S*$|\d+[sm]?$|/c$", word):
            return words[index:]
    return []


def _runs(command: list[str], wanted: list[str]) -> bool:
    """The same program, with the wanted arguments in order among its own."""
    arguments = iter(command[1:])
    return _program(command[0]) == _program(wanted[0]) and all(word in arguments for word in wanted[1:])


def _program(word: str) -> str:
    return re.split(r"[\\/]", word)[-1].lower().removesuffix(".exe")
