"""Every language's cue words for reports, merged."""

from ..contract.fields import FIELDS
from ..wording.lexicon import language_modules

_LANGUAGES = language_modules("reports")


def _merged(name: str) -> tuple[str, ...]:
    return tuple(word for language in _LANGUAGES for word in getattr(language, name))


SIGNS = _merged("SIGNS")
NOTHING = _merged("NOTHING")
NOTHING_FILLERS = _merged("NOTHING_FILLERS")
BARE_YES = _merged("BARE_YES")
LIST_JOINERS = _merged("LIST_JOINERS")
PRIMARY_MARKS = _merged("PRIMARY_MARKS")
ROLES = _merged("ROLES")
NOT_OPENED = _merged("NOT_OPENED")
IN_PLACE_OF = _merged("IN_PLACE_OF")
CONDITIONS = _merged("CONDITIONS")

# A label, in lower case and without spaces, to its field's key.
KEYS_BY_LABEL = {
    label.lower().replace(" ", ""): key
    for labels in (*(language.LABELS for language in _LANGUAGES), {k: (f.label,) for k, f in FIELDS.items()})
    for key, spellings in labels.items()
    for label in spellings
}

# Every language's patterns as one, in which the group that matches is named for the key and numbered.
LABEL_PATTERN = "|".join(
    f"(?P<{key}{number}>{pattern})"
    for number, language in enumerate(_LANGUAGES)
    for key, pattern in language.LABEL_PATTERNS.items()
)


def translations_of(key: str) -> list[tuple[str, str]]:
    """The words of a field's closed list, each with a pattern for it in another language."""
    tables = [language.VALUE_PATTERNS for language in _LANGUAGES]
    return [(word, table[word]) for table in tables for word in FIELDS[key].values if word in table]


def has_cue(text: str, cues: tuple[str, ...]) -> bool:
    lowered = text.lower()
    return any(map(lowered.__contains__, cues))
