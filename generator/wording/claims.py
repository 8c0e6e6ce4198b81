"""Claims in a model's prose: that its route is enforced, or that something fell short."""

from .cue_search import holds_cue
from .lexicon import language_modules
from .pasted import own_words
from .screening import lines_with_cues
from .tokens import Tokens, any_has, clauses, run_of, sentences, tokenise

_STEMS = tuple(stem for module in language_modules("claims") for stem in module.STEMS.split())
_BEFORE_VERB = ("filler", "copula", "modal", "not", "nothing", "indefinite", "any", "determiner", "auxiliary")


def enforcement_claim(prose: str) -> str:
    """The sentence which says that a runtime enforces or keeps the lock, route or consent, else ""."""
    numbers = lines_with_cues(prose, _STEMS)
    if not numbers or not _may_claim("\n".join(map(prose.split("\n").__getitem__, numbers))):
        return ""
    for sentence in filter(_may_claim, sentences(own_words(prose))):
        tokens = tokenise(sentence, "claims")
        asserts = not any_has(tokens, "question_mark", "if", "supposed")
        if asserts and _is_about_routing(tokens) and any(map(_claims_enforcement, clauses(tokens))):
            return sentence
    return ""


def _may_claim(text: str) -> bool:
    return holds_cue(text, "claims", "routing", "choice") and holds_cue(text, "claims", "enforced", "kept")


def _is_about_routing(sentence: Tokens) -> bool:
    """A lock, a route or consent may as well be in the user's code."""
    if any_has(sentence, "code"):
        return False
    return any_has(sentence, "routing") or (
        any_has(sentence, "choice") and any_has(sentence, "skill", "runtime", "durably")
    )


def _claims_enforcement(clause: Tokens) -> bool:
    for at, token in enumerate(clause):
        strong = token.has("enforced") or (token.has("kept") and any_has(clause, "durably", "runtime"))
        if strong and not any_has(clause[:at], "not", "nothing") and not any_has(clause, "advisory"):
            return not any_has(clause[at + 1 : at + 2], "nothing", "not")
    return False


def states_limitation(text: str) -> bool:
    """It says that something was unavailable, failed to load, was denied, or was not done."""
    return any(
        _falls_short(clause)
        for sentence in sentences(text)
        for clause in clauses(tokenise(sentence, "claims"))
    )


def _falls_short(clause: Tokens) -> bool:
    for at, token in enumerate(clause):
        negated = any_has(run_of(reversed(clause[:at]), *_BEFORE_VERB, "skill", "to"), "not", "nothing")
        describes = at > 0 and clause[at - 1].has("determiner", "indefinite") and token.has("adjective")
        if (token.has("shortfall") and not negated and not describes) or (token.has("achieved") and negated):
            return True
    return False
