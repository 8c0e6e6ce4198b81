"""Findings about the skills that `skillvow.toml` names."""

from collections.abc import Iterator

from ..catalog.discover import Skill
from ..catalog.render import missing_skills, unknown_skills
from ..install.plan import Plan
from ..shared.project import SETTINGS_FILE
from ..shared.settings import Settings
from .model import DoctorFinding

FIX = f"add the skill to the project, or correct its name in {SETTINGS_FILE}"


def settings_findings(settings: Settings, plan: Plan, everything: list[Skill]) -> Iterator[DoctorFinding]:
    usable = [skill for skill in everything if skill.is_usable]
    # A plugin that the project enables is the team's, though its files are not in the project.
    teams = plan.skills + [skill for skill in usable if skill.name.partition(":")[0] in plan.plugins]
    switched_off = [skill for skill in everything if "off" in skill.states.values()]
    absent, personal = (missing_skills(settings.routes, it, plan.plugins) for it in (usable + teams, teams))
    not_off = missing_skills(settings.routes, switched_off)
    for name in missing_skills(settings.routes, []):
        if name not in not_off:
            message, fix = "a route names a skill that is switched off", "switch it on, or change the route"
            yield DoctorFinding("warning", "route-skill-disabled", message, fix, paths=(name,))
        elif name in absent:
            message = "a route names a skill that is not installed"
            yield DoctorFinding("error", "route-skill-missing", message, FIX, paths=(name,))
        elif name in personal:
            message = "a route names a skill that only you have"
            yield DoctorFinding("warning", "route-skill-personal", message, FIX, paths=(name,))
    for name in unknown_skills(settings.skills, everything + teams, plan.plugins):
        message = "the settings label a skill that is not installed"
        yield DoctorFinding("warning", "labelled-skill-missing", message, FIX, paths=(name,))
