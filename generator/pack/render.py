"""The pack and its always-on pointer, rendered from the contract."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from .. import __version__
from ..contract import fields, vocabulary
from ..errors import SkillvowError
from .languages import known_language
from .templates import SUFFIX, reject_misplaced, render_template, template_names

# Every constant of the contract, under its own name.
CONTRACT: dict[str, object] = {
    name: value for module in (vocabulary, fields) for name, value in vars(module).items() if name.isupper()
} | {"VERSION": __version__}


def render_pack(
    language: str = "en", overrides: Path | None = None, *, standalone: bool = False
) -> dict[str, str]:
    """The files of the skill's folder, by relative POSIX path. A `standalone` SKILL.md needs no other."""
    folder = f"{known_language(language)}/pack/"
    if overrides:
        reject_misplaced(folder, overrides)
    files = {
        name.removeprefix(folder).removesuffix(SUFFIX): render_template(
            name, overrides, standalone=standalone, **CONTRACT
        )
        for name in template_names(folder, overrides)
    }
    # Most hosts drop such a skill without a word.
    if overrides and not files["SKILL.md"].startswith("---\n"):
        raise SkillvowError(f"{overrides / folder / 'SKILL.md'}{SUFFIX}: must start with `---` frontmatter")
    return files


def render_pointer(
    language: str,
    *,
    catalog: str | None,
    routes: str | None = None,
    overrides: Path | None = None,
    reports: str = "short",
    always_allowed: Sequence[str] = (),
    runtime: bool = False,
) -> str:
    """The text for a host's always-on file. `catalog` and `routes` are the paths that it should name."""
    values = {"catalog": catalog, "routes": routes, "reports": reports, "always_allowed": always_allowed}
    return _text(language, "pointer", overrides, values | {"runtime": runtime})


def render_prompt(
    language: str = "en",
    overrides: Path | None = None,
    *,
    reports: str = "short",
    always_allowed: Sequence[str] = (),
) -> str:
    """The whole contract as one system prompt, for a model that has no files."""
    skill = render_pack(language, overrides, standalone=True)["SKILL.md"].partition("\n---\n")[2].strip()
    values = {"skill": skill, "reports": reports, "always_allowed": always_allowed}
    return _text(language, "prompt", overrides, values)


def _text(language: str, name: str, overrides: Path | None, values: Mapping[str, object]) -> str:
    template = f"{known_language(language)}/{name}.md{SUFFIX}"
    return render_template(template, overrides, **values, **CONTRACT).strip() + "\n"
