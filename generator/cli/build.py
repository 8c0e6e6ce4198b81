"""`skillvow build`: render the pack."""

import os
from pathlib import Path

import click

from ..pack.languages import LANGUAGES, known_language
from .options import language_option


@click.command("build")
@language_option("Only this language")
@click.option(
    "-o",
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write DIR/skill-router/, in --lang or else the project's language.",
)
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if the files differ from a fresh build.")
@click.option("--zip", "zipped", is_flag=True, help="Write a zip of each language, to --out or else dist/.")
@click.option(
    "--plugins", is_flag=True, help="Also the manifests that offer skills/ as a plugin marketplace."
)
@click.option("--prompt", is_flag=True, help="Print one system prompt, for a chat or API that has no files.")
def command(
    language: str | None, out: Path | None, check: bool, zipped: bool, plugins: bool, prompt: bool
) -> None:
    """Render the skill-router pack.

    Without --out, each language goes to skills/LANG/skill-router/ in the project's root. Files that you
    wrote or edited are never replaced.
    """
    from ..pack.build import build_archives, build_pack
    from ..pack.plugins import build_manifests
    from ..pack.render import render_prompt
    from ..shared.project import find_project
    from ..shared.settings import load_settings

    if prompt and (out or check or zipped or plugins):
        raise click.UsageError("--prompt goes with --lang alone")
    if plugins and (out or language or zipped):
        raise click.UsageError("--plugins goes with --check alone")
    if zipped and (check or language):
        raise click.UsageError("--zip goes with neither --check nor --lang")

    project = Path(os.path.relpath(find_project(Path.cwd()), Path.cwd().resolve()))
    settings = load_settings(project, language=known_language)
    language = language and known_language(language)
    chosen = language or settings.language or "en"
    if out:
        folders = {chosen: out}
    else:
        folders = {each: project / "skills" / each for each in ([language] if language else LANGUAGES)}

    if prompt:
        text = render_prompt(
            chosen, settings.templates, reports=settings.reports, always_allowed=settings.always_allowed
        )
        # As bytes, so that a redirect is UTF-8 whatever the console's code page.
        click.echo(text.encode(), nl=False)
    elif check:
        _check(folders, settings.templates, project if plugins else None)
    else:
        if zipped:
            built = build_archives(out or project / "dist", settings.templates)
        else:
            built = [build_pack(folder, each, settings.templates) for each, folder in folders.items()]
        for path in built + (build_manifests(project) if plugins else []):
            click.echo(f"built {path}")


def _check(folders: dict[str, Path], overrides: Path | None, marketplace: Path | None) -> None:
    from ..pack.build import find_drift
    from ..pack.plugins import find_manifest_drift

    drift = find_manifest_drift(marketplace) if marketplace else {}
    for language, folder in folders.items():
        drift |= find_drift(folder, language, overrides)
    for path, difference in drift.items():
        click.echo(f"{path}: {difference}")
    if drift:
        raise click.ClickException("the pack has drifted; run this again without --check")
    click.echo("the pack is current")
