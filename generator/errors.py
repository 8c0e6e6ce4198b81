"""The one exception that reaches users."""


class SkillvowError(Exception):
    """Bad input or usage. The message is one line that names the file and the cause."""
