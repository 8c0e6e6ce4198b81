"""Cue words for judging a task, from every language."""

from ..wording.lexicon import language_modules


def _merged(name: str) -> tuple[str, ...]:
    return tuple(word for language in language_modules("tasks") for word in getattr(language, name))


PHASE_FILLERS = _merged("PHASE_FILLERS")
EVERY_PHASE = _merged("EVERY_PHASE")
SAME_SKILL = _merged("SAME_SKILL")
ABOUT_THE_LOCK = _merged("ABOUT_THE_LOCK")
LEAVES_CHOICE = _merged("LEAVES_CHOICE")
BY_CHOICE = _merged("BY_CHOICE")
ROUTER_WORDS = _merged("ROUTER_WORDS")
SOME_WORK = _merged("SOME_WORK")
ALL_WORK = _merged("ALL_WORK")
SKILL_FILES = _merged("SKILL_FILES")
