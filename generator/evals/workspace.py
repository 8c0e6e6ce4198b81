"""The scratch project of one attempt: the case's files and skills, and the arm's pack."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import yaml
from msgspec import Struct
from msgspec.structs import replace

from ..cases.model import OMITTED, Case, CaseSkill
from ..catalog.render import DESCRIPTION_LIMIT, inert
from ..catalog.survey import survey
from ..contract.names import is_router
from ..contract.vocabulary import ROUTER
from ..errors import SkillvowError
from ..hosts.confinement import Scratch, UsersSkill
from ..hosts.model import layout_of
from ..install.api import install
from ..pack.languages import LANGUAGES
from ..reading.projects import EVAL_PREFIX
from ..shared.writing import write_file
from .installed import users_skills

# In every arm. Some hosts tell a headless model never to ask, and the contract then has it propose nothing.
GROUND_RULES = """\
The user is present and will read your reply. To ask them something, end your turn with the question.
This project is read-only, so give your work in your reply.
"""


class Arm(Struct, frozen=True):
    name: str
    has_pack: bool = True
    # Another pack's folder, in place of ours.
    folder: Path | None = None
    # Of our pack and pointer. By default, each case's own.
    language: str | None = None
    # Their files, by path in a folder of skills, for the cases that bring none of their own.
    users_skills: dict[str, bytes] = {}


def choose_arms(
    host: str, cases: Sequence[Case], pack: Path | None, against: Path | None, language: str | None
) -> tuple[Arm, ...]:
    """Trigger tests alone are about the user's setup, so they have one arm: with the pack if it has one."""
    skills, has_router = users_skills(host, cases)
    first = Arm("pack", folder=pack, language=language, users_skills=skills)
    second = (
        replace(first, name="against", folder=against)
        if against
        else Arm("no-pack", False, users_skills=skills)
    )
    if pack or against or not all(case.is_trigger_test for case in cases):
        return first, second
    return (first if has_router else second,)


@contextmanager
def workspace(host: str, case: Case, arm: Arm) -> Iterator[Scratch]:
    with (
        tempfile.TemporaryDirectory(prefix=EVAL_PREFIX, ignore_cleanup_errors=True) as project,
        tempfile.TemporaryDirectory(prefix="skillvow-host-", ignore_cleanup_errors=True) as private,
    ):
        root = Path(project).resolve()
        _set_up_project(root, host, case, arm)
        users = [
            UsersSkill(seen.name, seen.file.path, bool(seen.rival))
            for seen in survey(root, [host]).sightings
            if seen.origin.source == "user"
        ]
        yield Scratch(root, Path(private).resolve(), users)


def instructions_file(project: Path, host: str) -> Path:
    groups = layout_of(host).project.instructions
    return project / next(group[0] for group in groups if ".override." not in group[0])


def router_file(project: Path, host: str, arm: Arm) -> Path | None:
    """The SKILL.md of the arm's pack, as installed."""
    folders = layout_of(host).project.skill_folders
    paths = (project / folder / ROUTER / "SKILL.md" for folder in folders)
    return next(filter(Path.is_file, paths), None) if arm.has_pack else None


def skill_text(skill: CaseSkill) -> str:
    labels = {"domains": ", ".join(skill.domains), "stages": ", ".join(skill.stages)}
    fields: dict[str, object] = {"name": skill.name, "description": _description(skill)}
    if metadata := {key: value for key, value in labels.items() if value}:
        fields["metadata"] = metadata
    frontmatter = yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=2**16)
    return f"---\n{frontmatter}---\n\n{skill.body.strip() or _description(skill)}\n"


def _description(skill: CaseSkill) -> str:
    # Most hosts drop a skill that has none.
    return skill.description or f"The {skill.name} skill."


def _set_up_project(project: Path, host: str, case: Case, arm: Arm) -> None:
    if any(is_router(skill.name) for skill in case.skills):
        raise SkillvowError(f"case {case.id!r}: each arm brings its own router; take it out of `skills`")
    if any(turn.user == OMITTED for turn in case.turns):
        raise SkillvowError(f"case {case.id!r}: its log omitted a message; write that turn's `user`")
    # Hosts search upwards as far as a repository's root.
    write_file(project / ".git" / "HEAD", "ref: refs/heads/main\n")
    # What the user's git ignores everywhere would be left out of the catalogue.
    write_file(project / ".git" / "config", "[core]\nexcludesFile = .git/none\n")
    for name in ("objects", "refs"):
        (project / ".git" / name).mkdir()
    for name, text in case.files.items():
        write_file(project / name, text)
    skills = layout_of(host).project.skill_folders[0]
    places = {skill.name: f"{skills}/{skill.name.replace(':', '-')}/SKILL.md" for skill in case.skills}
    for skill in case.skills:
        write_file(project / places[skill.name], skill_text(skill))
    for name, content in arm.users_skills.items() if case.uses_installed_skills else ():
        write_file(project / skills / name, content)

    # No host lists a file that it cannot open, so the instructions and the catalogue offer these.
    unavailable = [skill for skill in case.skills if not skill.available]
    offers = "".join(
        f"- {skill.name} ({places[skill.name]}): {inert(_description(skill), DESCRIPTION_LIMIT['read'])}\n"
        for skill in unavailable
    )
    instructions = instructions_file(project, host)
    parts = (case.files.get(instructions.name), GROUND_RULES, offers and f"More skills on offer:\n{offers}")
    write_file(instructions, "\n".join(filter(None, parts)))
    if arm.has_pack:
        language = arm.language or (case.language if case.language in LANGUAGES else "en")
        install(project, hosts=[host], language=language, hook=False, pack=arm.folder)
    for skill in unavailable:
        shutil.rmtree((project / places[skill.name]).parent)
