"""What is said of the router: that it enforces a route, or anything at all."""

from ..languages import LANGUAGES
from ..text import Lexicon, Signs, Span, own_sentences

_LEXICON = Lexicon(lambda language: language.claims)
_ROUTING_SIGNS = Signs(sign for language in LANGUAGES for sign in language.routing_signs)
_FORCE_SIGNS = Signs(sign for language in LANGUAGES for sign in language.force_signs)


def enforcement_claim(prose: str) -> str:
    """The sentence which says that a runtime enforces or keeps the lock, route or consent, or ""."""
    signed = _ROUTING_SIGNS.lines_in(prose)
    lines = prose.split("\n") if signed else []
    if not (suspects := {at for at in signed if _may_be_a_claim(lines[at])}):
        return ""
    # Fences stay, so that code is still set aside.
    kept = "\n".join(line for at, line in enumerate(lines) if at in suspects or "```" in line)
    candidates = (
        s for s in own_sentences(kept) if _ROUTING_SIGNS.are_in(s.text) and _FORCE_SIGNS.are_in(s.text)
    )
    return next((sentence.quote for sentence in candidates if _is_claim(_LEXICON.read(sentence.text))), "")


def speaks_of_router(text: str) -> bool:
    return any(token.has("router") or token.text.endswith("-router") for token in _LEXICON.read(text))


def _may_be_a_claim(line: str) -> bool:
    return _FORCE_SIGNS.are_in(line) and _LEXICON.read(line).has("enforced", "kept")


def _is_claim(sentence: Span) -> bool:
    # A lock, a route or consent may as well be in the user's software.
    if sentence.has("question", "if", "supposed", "software"):
        return False
    is_routing = sentence.has("routing") or (
        sentence.has("decision") and sentence.has("skill", "runtime", "durably")
    )
    return is_routing and any(map(_asserts_enforcement, sentence.clauses("but")))


def _asserts_enforcement(clause: Span) -> bool:
    is_strong = clause.has("enforced") or (clause.has("kept") and clause.has("durably", "runtime"))
    return is_strong and not clause.has("not")
