"""The grammar of a clause's verb: what negates it, and whether it orders anything."""

from .tokens import Token, Tokens, all_have, any_has, first, run_of, run_until

# Words that stand between a subject or a negation and its verb.
BEFORE_VERB = (
    *("filler", "modal", "want", "you", "speaker", "to", "not", "avoid", "use", "only", "just", "polite"),
    *("raising", "every", "copula", "auxiliary", "lasting", "insist"),
)
# Words that add nothing to a name that stands alone.
SILENT = ("filler", "pause", "polite", "determiner", "skill", "every", "and", "but", "then", "correction")
_OF_A_MAIN_VERB = ("copula", "speaker", "you", "not", "avoid", "polite")
_OPENERS = ("filler", "but", "then", "because", "correction", "just", "only")


def verb_group(lead: Tokens) -> list[Token]:
    """The auxiliaries, negations and adverbs that lead up to a verb, nearest first."""
    return run_of(reversed(lead), *BEFORE_VERB)


def own_phrase(lead: Tokens) -> list[Token]:
    """The verb's own part of the clause, without what an "and" or a relative clause holds apart."""
    return run_until(reversed(lead), "and", "name", "relative")[::-1]


def is_negated(verb: Token, lead: Tokens) -> bool:
    """Negations count next to the verb and where its phrase opens, and two of them cancel out."""
    phrase = own_phrase(lead)
    near = verb_group(phrase)
    opening = run_of(phrase[: len(phrase) - len(near)], *BEFORE_VERB, *_OPENERS)
    negations = sum(token.has("not", "avoid") for token in [verb, *near])
    # "Skip the tests using X" skips the tests.
    return (negations + sum(token.has("not") for token in opening)) % 2 == 1


def is_report(verb: Token, lead: Tokens, tail: Tokens = (), *, in_question: bool) -> bool:
    """The verb tells, asks or supposes, and orders nothing."""
    if any_has(run_of(reversed(lead), *BEFORE_VERB, "suggest"), "suggest", "insist"):
        return False
    phrase = own_phrase(lead)
    group = verb_group(phrase)
    wishes = any_has([verb, *group], "want", "modal", "raising", "polite")
    if verb.has("past") and not any_has(group, "want"):
        return True
    may_ask = in_question and not any_has([*lead, *tail], "polite", "suggest")
    if may_ask and _asks(lead, tail, wishes=wishes and not any_has(group, "future")):
        return True
    if verb.has("use") and _is_the_writers_own(phrase, tail):
        return True
    if verb.has("via", "avoid") or (verb.has("participle") and not any_has(group, *_OF_A_MAIN_VERB)):
        return _is_statement(phrase)
    # What a third party wants is passed on as an order: "my manager wants X for this".
    if _is_reported(verb, phrase, group) or (_is_someone_elses(phrase, group) and not verb.has("want")):
        return True
    if any_has(phrase, "if") and len(group) >= len(phrase) - 1 and any_has(group, "speaker", "you"):
        return not any_has(group, "polite", "modal")
    is_habit = any_has(group, "speaker") and not wishes and not any_has([verb, *group], "you", "insist")
    return is_habit and not any_has([*phrase, *tail], "present")


def _is_reported(verb: Token, phrase: Tokens, group: Tokens) -> bool:
    """A verb in its base form with no subject starts an order, even after "it was slow yesterday"."""
    is_past = (
        any_has(phrase, "past")
        and not any_has([verb, *group], "want")
        and (bool(group) or not verb.has("base"))
    )
    return is_past or any_has(phrase, "wh", "hearsay")


def _is_the_writers_own(phrase: Tokens, tail: Tokens) -> bool:
    """As in "I'll run X myself"; not "I'll write it myself without X"."""
    is_subject = first(phrase, skipping=_OPENERS).has("speaker") and not any_has(phrase, "you", "not", "want")
    return is_subject and any_has([*phrase[-1:], *tail[:2]], "not_by_you")


def _is_someone_elses(phrase: Tokens, group: Tokens) -> bool:
    subject = first(reversed(phrase), skipping=BEFORE_VERB)
    is_foretold = any_has(group, "future") and not any_has(group, "you", "speaker")
    return subject.has("third_party", "when") or (
        is_foretold and (not subject.tags or subject.has("pronoun"))
    )


def _asks(lead: Tokens, tail: Tokens, *, wishes: bool) -> bool:
    """A real question, and not an order with a question mark."""
    if any_has(lead, "doubt") or first(lead, skipping=_OPENERS).has("auxiliary", "wh"):
        return True
    # "Use X to see whether ...?" asks about the work, and not about X.
    about_the_skill = run_until(tail, "to", "inspect", "urging")
    return any_has(about_the_skill, "doubt", "wh") or (not wishes and any_has(about_the_skill, "question"))


def _is_statement(phrase: Tokens) -> bool:
    """The phrase has a subject, so "with X" at its end tells how things are or were."""
    if any_has(phrase[-1:], "hearsay"):
        return True
    if any_has(phrase, "want", "polite", "suggest") or any_has(phrase, "modal") > any_has(phrase, "wh"):
        return any_has(phrase[:2], "hearsay")
    start = phrase[len(run_of(phrase, *_OPENERS)) :]
    if first(start).has("speaker") and any_has(start[:2], "not"):
        return any_has(start, "past", "hearsay")
    if first(start).has("speaker", "third_party", "wh", "hearsay", "past", "copula", "pronoun", "when"):
        return True
    if first(start).has("determiner", "you"):
        return not any_has(start, "to") and any_has(start, "copula", "past", "third_party", "trouble")
    # "Trouble with X" has no verb, and "handle both bugs with X" has.
    has_an_object = any_has(start[1:2], "determiner", "every")
    has_a_verb = any_has(start[1:2], "past", "copula") and not any_has(start[1:2], "its")
    return has_a_verb or (any_has(start[-1:], "trouble") and not has_an_object)


def has_pronoun_object(verb: Token, lead: Tokens, rest: Tokens) -> bool:
    """The object is "it", "those two" or "that skill", or is left out."""
    phrase = run_of(
        rest, "filler", "polite", "only", "just", "pronoun", "determiner", "every", "one", "skill"
    )
    follower = first(rest[len(phrase) :])
    if any_has(phrase, "pronoun", "determiner", "every"):
        is_whole = follower.has(
            "edge", "pause", "for", "to", "link", "when", "via", "and", "inside", "avoid", "urging"
        )
        is_bare = any(word.has("pronoun") and not word.has("determiner") for word in phrase)
        return is_bare or (
            is_whole and (any_has(phrase, "pronoun", "every", "skill") or not verb.has("loose"))
        )
    is_left_out = follower.has("pause", "edge") and not verb.has("loose")
    return (
        is_left_out
        and not any_has(lead, "other", "skill")
        and all_have(lead, *BEFORE_VERB, *SILENT, "pronoun")
    )
