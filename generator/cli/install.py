from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from .options import host_option, language_option

if TYPE_CHECKING:
    from ..install.plan import Plan

user_option = click.option("--user", is_flag=True, help="For this user, in every project.")
dry_run_option = click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
dir_option = click.option(
    "--dir",
    "dirs",
    multiple=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The skills folder of a host that is not listed. Repeatable.",
)


def finish(plan: "Plan", dry_run: bool) -> None:
    from ..install.report import describe

    click.echo(describe(plan, dry_run=dry_run))
    raise click.exceptions.Exit(1 if plan.left_alone else 0)


@click.command("install")
@host_option
@user_option
@dir_option
@language_option("The pack's language")
@click.option("--hook/--no-hook", default=None, help="Check the reports whenever a turn ends.")
@click.option("--runtime/--no-runtime", default=None, help="Store and enforce consent; needs the extra.")
@dry_run_option
def command(dry_run: bool, **options: Any) -> None:
    """Install or update the pack, its pointer and the catalogue.

    The default is this project, for the hosts of the last install, of skillvow.toml, or found on this
    machine. Exits 1 if something was left alone because it is not ours, or was edited.
    """
    from ..install.api import install
    from ..shared.project import find_project

    finish(install(find_project(Path.cwd()), dry_run=dry_run, **options), dry_run)
