"""Makes an everyday word a sure name by the company that it keeps in the rest of the message."""

from .lists import heading_in, token_at
from .namesakes import as_word
from .tokens import Token, Tokens, all_have, any_has, first, run_of, run_until

_BULLET = ("pause", "and")
_AFTER_AN_ITEM = ("edge", "pause", "for", "to", "and", "then", "filler", "also")
_BEFORE_A_PREDICATE = ("filler", "copula", "modal", "not", "to", "every", "want")


def with_company(sentences: list[list[Token]]) -> list[list[Token]]:
    """Tag the items under "Use these skills:", and the second name of "run X first, then changelog"."""
    has_a_sure_name = any(any_has(sentence, "distinct") for sentence in sentences)
    heading: Tokens = ()
    for sentence in sentences:
        names = [at for at, token in enumerate(sentence) if "name" in token.tags]
        for at in names:
            if tag := _tag_for(sentence, at, heading, has_a_sure_name=has_a_sure_name):
                sentence[at] = sentence[at].tagged(tag)
        if any_has(sentence[-1:], "colon") and any_has(sentence[-2:], "medium"):
            heading = sentence[-2:]
        elif not names and not all(token.has(*_BULLET) or token.text.isdigit() for token in sentence):
            heading = heading_in(sentence)
    return sentences


def _tag_for(sentence: Tokens, at: int, heading: Tokens, *, has_a_sure_name: bool) -> str | None:
    name = sentence[at]
    if name.has("unlisted", "file"):
        return None
    is_item = heading and all_have(sentence[:at], *_BULLET) and _ends_an_item(sentence, at)
    # "Installed skills:" and "these formats:" order nothing.
    if is_item and any_has(heading, "stock", "medium") and not any_has(heading, "use"):
        return "inventory"
    if is_item and any_has(heading, "skill"):
        return "marked"
    is_vouched_for = has_a_sure_name and name.has("word") and (is_item or _stands_as_a_name(sentence, at))
    return "distinct" if is_vouched_for else None


def _ends_an_item(sentence: Tokens, at: int) -> bool:
    return token_at(sentence, at + 1).has(*_AFTER_AN_ITEM)


def _stands_as_a_name(sentence: Tokens, at: int) -> bool:
    before, after = token_at(sentence, at - 1), token_at(sentence, at + 1)
    if after.has("thing") or before.has("determiner", "indefinite"):
        return False
    if as_word(sentence[at].text, "requests").has("chore"):
        # "..., but not commit" names a skill, where "don't commit" and "no commit" do not.
        lead = first(reversed(sentence[: at - 1]), skipping=("filler",))
        is_contrast = before.has("contrast") and lead.has("but", "comma", "and", "edge", "name")
        return (before.has("runs") or is_contrast) and _ends_an_item(sentence, at)
    return _is_governed(before, after) or _is_gapped(sentence, at) or _is_ruled_on(sentence[at + 1 :])


def _is_governed(before: Token, after: Token) -> bool:
    """As in "run X", "have X check it" and "skip X"; not "add logging" or "send it as pdf"."""
    if before.has("insert", "into", "as", "means", "inspect"):
        return False
    is_whole = bool(after.tags) or not after.text.isascii() or before.has("via")
    return is_whole and before.has("use", "via", "avoid", "not")


def _is_gapped(sentence: Tokens, at: int) -> bool:
    """As in "first X", "then X" and "A for the schema and X for the notes"."""
    before, after = token_at(sentence, at - 1), token_at(sentence, at + 1)
    if not before.has("and"):
        return before.has("then", "ordinal") and _ends_an_item(sentence, at)
    since_a_name = run_until(reversed(sentence[:at]), "name")
    # The two names are followed by the same kind of word.
    kinds = {"for", "to", "inspect"} & after.tags
    return len(since_a_name) < at and since_a_name[-1].has(*kinds)


def _is_ruled_on(after: Tokens) -> bool:
    """As in "X is not to be used"."""
    lead = run_of(after, *_BEFORE_A_PREDICATE)
    verb = first(after[len(lead) :])
    is_a_ruling = verb.has("use", "fits", "barred") or (
        verb.has("pause", "edge") and any_has(lead, "prohibit")
    )
    return bool(lead) and is_a_ruling and not verb.has("participle")
