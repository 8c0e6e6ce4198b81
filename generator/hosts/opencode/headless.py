"""OpenCode, confined for an eval. Its logins are in its data folder, which stays the user's."""

import json
import re
from typing import Any

from ...errors import SkillvowError
from ..config import table_at
from ..confinement import Headless, Launch, Scratch, picked, read_settings, user_path

SETTINGS_FILES = ("opencode.json", "opencode.jsonc")
# How the user's settings reach a model. None holds a secret.
KEPT_SETTINGS = ("model", "small_model", "enabled_providers", "disabled_providers")
KEPT_OF_PROVIDER = ("npm", "name", "env")
KEPT_OF_OPTIONS = ("baseURL", "region", "profile", "resourceName", "project", "location")
KEPT_OF_MODEL = ("id", "name", "limit", "reasoning", "tool_call")
# The last matching rule wins.
PERMISSIONS = {
    "*": "deny",
    **dict.fromkeys(("skill", "read", "glob", "grep", "list"), "allow"),
    # One rule that nothing matches keeps the shell on offer, so that an attempt to use it is logged.
    "bash": {"*": "deny", "\n": "allow"},
    "external_directory": "deny",
}


def confine(scratch: Scratch) -> Launch:
    for name in SETTINGS_FILES:
        if (scratch.project / name).exists():
            raise SkillvowError(f"the case's file {name} would be taken for OpenCode's settings; rename it")
    user: dict[str, Any] = {}
    for name in SETTINGS_FILES:
        user |= read_settings(user_path("opencode", f"~/.config/opencode/{name}"))
    settings = picked(user, KEPT_SETTINGS) | {
        "provider": {name: _without_secrets(it) for name, it in table_at(user, "provider").items()},
        "permission": PERMISSIONS,
        "share": "disabled",
        **dict.fromkeys(("autoupdate", "snapshot", "lsp", "formatter"), False),
    }
    return Launch(
        arguments=["run", "--format=json", "--pure", "--title=skillvow-eval"],
        environment={
            **dict.fromkeys(("OPENCODE_CONFIG", "OPENCODE_CONFIG_DIR", "OPENCODE_PERMISSION")),
            "OPENCODE_CONFIG_CONTENT": json.dumps(settings),
            "XDG_CONFIG_HOME": str(scratch.private),
            # The home that it searches for skills, instructions and settings. Cloud logins need the real one.
            "OPENCODE_TEST_HOME": str(scratch.private),
        },
        later=("--session={session}",),
        log=["export", "--pure", "{session}"],
    )


def _without_secrets(provider: object) -> dict[str, Any]:
    options, models = table_at(provider, "options"), table_at(provider, "models")
    names_its_key = re.fullmatch(r"\{(env|file):[^{}]+\}", str(options.get("apiKey")))
    return picked(provider, KEPT_OF_PROVIDER) | {
        "options": picked(options, (*KEPT_OF_OPTIONS, "apiKey") if names_its_key else KEPT_OF_OPTIONS),
        "models": {name: picked(model, KEPT_OF_MODEL) for name, model in models.items()},
    }


HEADLESS = Headless(proven="1.19.5", session_key="sessionID", confine=confine)
