"""Standing orders about skills: "from now on", and the ways of taking an order back."""

from msgspec import Struct

from .cue_search import holds_cue
from .groups import grouped_tokens
from .steering import LEAD_IN
from .tokens import Tokens, all_have, any_has, clauses, first, run_of, run_until, sentences, skills_in

_CUES = ("lasting", "hereafter", "always", "free", "rule", "optional", "quit", "restored", "anew")
# A clause made of these alone speaks of nothing but the skills.
_ON_TOPIC = (
    *(*LEAD_IN, *_CUES, "name", "skill", "use", "lift", "work", "kept", "anymore", "not", "nothing", "only"),
    *(
        "determiner",
        "indefinite",
        "pronoun",
        "every",
        "any",
        "other",
        "one",
        "copula",
        "to",
        "for",
        "of",
        "or",
    ),
    *("also", "inside", "wh", "raising", "bracket", "permitted"),
)


class Standing(Struct):
    lasting: bool = False
    releases: bool = False
    # Named only to lift a rule, so neither asked for nor ruled out: "drop the X only rule".
    freed: tuple[str, ...] = ()
    # A rule was lifted, so its wording is no new rule: "forget the no skills rule".
    lifts: bool = False


def read_standing(text: str, skills: frozenset[str]) -> Standing:
    standing = Standing()
    if not _has_a_cue(text):
        return standing
    for sentence in filter(_has_a_cue, sentences(text)):
        parts = clauses(grouped_tokens(sentence, skills, "steering"))
        for number, clause in enumerate(parts):
            phrase = _first_phrase(clause)
            if _lifts_a_rule(phrase):
                standing.lifts = standing.releases = True
                standing.freed += skills_in(phrase)
            elif _frees_the_choice(clause) or _quits_a_skill(phrase):
                standing.releases = True
            else:
                standing.lasting |= _lasts(clause, [token for part in parts[number + 1 :] for token in part])
    return standing


def _has_a_cue(text: str) -> bool:
    return holds_cue(text, "steering", *_CUES)


def _first_phrase(clause: Tokens) -> Tokens:
    start = len(run_of(clause, *LEAD_IN))
    return [*clause[:start], *run_until(clause[start:], "and")]


def _lifts_a_rule(phrase: Tokens) -> bool:
    """As in "the ban on X is lifted", "no need to stick to X" and "X is allowed again"."""
    if not all_have(phrase, *_ON_TOPIC) or any_has(phrase, "question_mark", "question"):
        return False
    if any_has(phrase, "rule") and any_has(phrase, "lift"):
        lead = run_until(phrase, "lift")
        uses_a_skill = first(phrase, skipping=LEAD_IN).has("use") and not any_has(lead, "rule")
        return not uses_a_skill and not any_has(lead[-2:], "not")
    if not any_has(phrase, "name", "skill", "pronoun"):
        return False
    if any_has(phrase, "optional"):
        return any_has(phrase, "kept", "always")
    is_permitted = any_has(phrase, "permitted") and any_has(phrase, "anew") and not any_has(phrase, "not")
    return is_permitted or any_has(phrase, "restored")


def _frees_the_choice(clause: Tokens) -> bool:
    """As in "use whatever you like"; not "pick whatever font you like"."""
    lead = run_until(clause, "free")
    if len(lead) == len(clause) or any_has(lead, "not", "if"):
        return False
    return any_has(clause, "skill") or all_have(run_until(clause, "except"), *_ON_TOPIC)


def _quits_a_skill(phrase: Tokens) -> bool:
    """As in "stop using X" and "we don't need X any more"."""
    lead = run_until(phrase, "quit", "optional")
    quits = any_has(phrase, "quit") or (any_has(phrase, "optional") and any_has(phrase, "anymore"))
    return quits and any_has(phrase, "name", "skill") and not any_has(lead, "not", "if")


def _lasts(clause: Tokens, later: Tokens) -> bool:
    """A cue that opens its clause holds for the rest of the sentence, and any other for its clause."""
    lead = run_until(clause, "lasting", "hereafter", "always")
    cue, rest = first(clause[len(lead) :]), clause[len(lead) + 1 :]
    # "Not from now on" denies it, and "not now and not ever again" does not.
    if cue.has("edge") or (any_has(lead[-1:], "not", "optional") and not any_has(lead[:-1], "not")):
        return False
    opens = all_have(lead, *LEAD_IN, "name", "skill", "determiner", "pronoun")
    if cue.has("always") and (any_has(lead[-1:], "speaker") or not all_have(lead, *_ON_TOPIC)):
        return False
    if cue.has("hereafter") and not (opens and (cue.has("lasting") or any_has(rest[:4], "every", "always"))):
        return False
    # In "use X to prevent this in future", the cue belongs to the purpose.
    since_the_name = run_until(reversed(lead), "name")
    if any_has(since_the_name, "to") and not all_have(since_the_name, *_ON_TOPIC):
        return False
    scope = run_until([*rest, *later], "once") if opens and not cue.has("always") else rest
    words = [*lead, *rest, *scope]
    return any_has([*lead, *scope], "name", "skill") or (
        all_have(words, *_ON_TOPIC) and not any_has(rest, "speaker")
    )
