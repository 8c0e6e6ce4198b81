"""Every language's cue words for reports, merged."""

from ..contract.fields import FIELDS
from ..wording.lexicon import language_modules

_LANGUAGES = language_modules("reports")


def _merged(name: str) -> tuple[str, ...]:
    return tuple(word for language in _LANGUAGES for word in getattr(language, name))


def _spellings(word: str) -> tuple[str, ...]:
    translations = (spelling for language in _LANGUAGES for spelling in language.VALUES.get(word, ()))
    return (word.lower(), word.replace("-", " ").lower(), word.replace("-", "_").lower(), *translations)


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

# For each field with a closed list: spelling to word, longest spelling first.
WORDS_BY_SPELLING = {
    key: dict(
        sorted(
            ((spelling, word) for word in field.values for spelling in _spellings(word)),
            key=lambda pair: -len(pair[0]),
        )
    )
    for key, field in FIELDS.items()
    if field.values
}


def has_cue(text: str, cues: tuple[str, ...]) -> bool:
    lowered = text.lower()
    return any(map(lowered.__contains__, cues))
