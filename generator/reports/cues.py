"""Every language's cue words for reports, merged."""

from ..contract.fields import FIELDS
from ..cues import merged_cues
from ..wording.lexicon import language_modules

_LANGUAGES = language_modules("reports")


SIGNS = merged_cues("reports", "SIGNS")
NOTHING = merged_cues("reports", "NOTHING")
NOTHING_FILLERS = merged_cues("reports", "NOTHING_FILLERS")
BARE_YES = merged_cues("reports", "BARE_YES")
LIST_JOINERS = merged_cues("reports", "LIST_JOINERS")
PRIMARY_MARKS = merged_cues("reports", "PRIMARY_MARKS")
ROLES = merged_cues("reports", "ROLES")
NOT_OPENED = merged_cues("reports", "NOT_OPENED")
IN_PLACE_OF = merged_cues("reports", "IN_PLACE_OF")
CONDITIONS = merged_cues("reports", "CONDITIONS")

_LABELS = {
    label.lower(): key
    for labels in (*(language.LABELS for language in _LANGUAGES), {k: (f.label,) for k, f in FIELDS.items()})
    for key, spellings in labels.items()
    for label in spellings
}
# A label, in lower case and without spaces, to its field's key.
KEYS_BY_LABEL = {label.replace(" ", ""): key for label, key in _LABELS.items()}
# Every label has one of these.
LABEL_WORDS = tuple({max(label.split(), key=len): None for label in _LABELS})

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
