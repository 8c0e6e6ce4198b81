"""The `skillvow` command. Each subcommand is `command` in the module of its name, loaded on use."""

import io
import sys
from importlib import import_module
from typing import Any

import click

from .. import __version__
from ..errors import SkillvowError

COMMANDS = ("usage", "install", "uninstall", "doctor", "check", "rules", "eval", "build", "docs", "hook")
INTERRUPTED = 130


class BadInput(click.ClickException):
    exit_code = 2


class LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f".{cmd_name}", __name__).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from difflib import get_close_matches

            for close in get_close_matches(args[0], COMMANDS, n=1):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {close!r}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            # Click's status for this is 1, which says that a rule failed.
            click.echo("\nInterrupted.", err=True)
            ctx.exit(INTERRUPTED)
        except SkillvowError as error:
            raise BadInput(str(error)) from None
        except OSError as error:
            if error.filename is None:
                raise
            raise BadInput(f"{error.filename}: {error.strerror}") from None


@click.group("skillvow", cls=LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="skillvow")
def main() -> None:
    """Make coding agents keep their word about Agent Skills, and check that they did."""
    for stream in (sys.stdout, sys.stderr):
        # A Windows pipe defaults to a code page that cannot hold Chinese.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
