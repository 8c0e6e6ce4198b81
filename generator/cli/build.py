"""`skillvow build`: render the pack."""

from pathlib import Path

import click

from ..pack.languages import LANGUAGES, known_language


@click.command("build")
@click.option("--lang", metavar="LANG", help=f"Only this language: {', '.join(LANGUAGES)}.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write DIR/skill-router/, in --lang or else the project's language.",
)
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if the files differ from a fresh build.")
def command(lang: str | None, out: Path | None, check: bool) -> None:
    """Render the skill-router pack.

    Without --out, each language goes to skills/LANG/skill-router/. Without --lang too, dist/ gets a zip of
    each, with checksums. Files that you wrote or edited are never replaced.
    """
    from ..pack.build import build_archives, build_pack, find_drift
    from ..settings import load_settings

    settings = load_settings(Path.cwd())
    lang = lang and known_language(lang)
    if out:
        folders = {lang or settings.language or "en": out}
    else:
        folders = {language: Path("skills", language) for language in ([lang] if lang else LANGUAGES)}

    if not check:
        for language, folder in folders.items():
            click.echo(f"built {build_pack(folder, language, settings.templates)}")
        if not out and not lang:
            for archive in build_archives(Path("dist"), settings.templates):
                click.echo(f"built {archive}")
        return

    drift: dict[Path, str] = {}
    for language, folder in folders.items():
        drift |= find_drift(folder, language, settings.templates)
    for path, difference in drift.items():
        click.echo(f"{path}: {difference}")
    if drift:
        raise click.ClickException("the pack has drifted; run this again without --check")
    click.echo("the pack is current")
