"""Cases from a file or a folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import astuple, replace

from ..contract.names import among
from ..errors import SkillvowError
from ..shared.strict import Place, convert, mistake, suggestion
from .documents import read_documents
from .model import CASE_ID, Case, CaseTurn, ExpectedActual, ExpectedPlan, SkillChoice, Suite
from .skill_sets import skills_only

SUFFIXES = (".yaml", ".yml", ".json")
# No drive, root or parent, and no hidden name: hosts would run the hooks and settings in those.
SAFE_PATH = r"(?:\w[\w .+@-]*+(?<![ .])(?:/(?!\Z)|\Z))++"


def load_cases(path: Path | str) -> list[Case]:
    """Read one YAML or JSON file, or all of those under a folder."""
    path = Path(path)
    files = [path]
    if path.is_dir():
        files = sorted(file for file in path.rglob("[!.]*") if file.suffix.lower() in SUFFIXES)
    cases: dict[str, Case] = {}
    for file in files:
        for document in read_documents(file):
            for case in _cases_in(document, file):
                if case.id.lower() in cases:
                    raise SkillvowError(f"{file}: two cases have the id {case.id!r}; give each its own `id`")
                cases[case.id.lower()] = case
    if not cases:
        raise SkillvowError(f"{path}: holds no case (a .yaml, .yml or .json file with `turns`)")
    return list(cases.values())


def builtin_cases() -> list[Case]:
    return load_cases(Path(__file__).with_name("suite"))


def _cases_in(document: object, file: Path) -> Iterator[Case]:
    if isinstance(document, list):
        document = {"cases": document}
    if isinstance(document, dict) and str(version := document.pop("version", 1)) != "1":
        raise SkillvowError(f"{file}: case format version {version!r} is unknown; this skillvow reads 1")
    is_suite = isinstance(document, dict) and "cases" in document
    suite = convert(document, Suite, file) if is_suite else Suite([convert(document, Case, file)])
    for index, own in enumerate(suite.cases):
        case = replace(
            own,
            id=own.id or re.sub(r"[^\w.-]+", "-", file.stem),
            skills=list({skill.name: skill for skill in suite.skills + own.skills}.values()),
            files=suite.files | own.files,
        )
        for place, fault in _faults(case):
            raise mistake(file, document, ("cases", index) * is_suite + place, fault)
        yield case


def _faults(case: Case) -> Iterator[tuple[Place, str]]:
    if not re.fullmatch(CASE_ID, case.id):
        yield ("id",), "an id is at most 100 letters, digits, dots, hyphens and underscores"
    for name in case.files:
        if not re.fullmatch(SAFE_PATH, name):
            yield ("files",), f"{name!r} must be a relative path with `/`, and no part may start with a dot"
    offered = [skill.name for skill in case.skills]
    for index, turn in enumerate(case.turns):
        for name in skills_named_in(turn):
            if "," in name:
                yield ("turns", index), f"{name!r} is not one skill; write a list, as in [a, b]"
            elif offered and not among(name, offered):
                yield ("turns", index), f"{name!r} is not among its skills; {suggestion(name, offered)}"


def skills_named_in(turn: CaseTurn) -> list[str]:
    written: list[object] = [turn.opened]
    if turn.lock:
        written += [turn.lock.named, turn.lock.excluded]
    if isinstance(turn.reply, dict):
        written += turn.reply
    for plan in turn.planned if isinstance(turn.planned, list) else [turn.planned]:
        if isinstance(plan, ExpectedPlan):
            written += [plan.primary, plan.support, plan.skills, plan.proposed, plan.later]
    if isinstance(turn.actual, ExpectedActual):
        written.append(turn.actual.skills)
    return skills_only(_words(written))


def _words(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | SkillChoice):
        for item in value if isinstance(value, list) else astuple(value):
            yield from _words(item)
