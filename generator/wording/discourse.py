"""Follows names and limits across clauses: pronouns, self-corrections, and bans on other skills."""

from msgspec import Struct

from .groups import grouped_tokens
from .roles import Mention, governor_at, is_negated, is_report, role_of, verb_group
from .tokens import Token, Tokens, all_have, any_has, clauses, first, run_of

_FUNCTION_WORDS = (
    *("filler", "pause", "polite", "determiner", "indefinite", "skill", "every", "and", "or", "but", "then"),
    *("not", "nothing", "avoid", "use", "want", "modal", "you", "speaker", "to", "other", "copula", "barred"),
    *("one", "any", "of", "raising", "just", "auxiliary", "fits", "via", "lasting", "correction", "pronoun"),
)


class Discourse(Struct):
    mentions: list[Mention] = []
    bans_others: bool = False
    bans_all: bool = False
    either_will_do: bool = False
    about_skill_files: bool = False
    # The writer has just taken something back: "no, wait".
    correcting: bool = False
    # Clauses since the last name.
    distance: int = 0


def follow(sentences: list[str], skills: frozenset[str]) -> Discourse:
    discourse = Discourse()
    for sentence in sentences:
        tokens = grouped_tokens(sentence, skills)
        parts = clauses(tokens)
        for number, clause in enumerate(parts):
            rest = [token for part in parts[number + 1 : number + 3] for token in part]
            in_question = any_has([*clause, *rest[:2]], "question_mark", "question") or (
                number == 0 and first(clause).has("auxiliary") and any_has(tokens, "question_mark")
            )
            _note_correction(discourse, clause)
            _note_limits(discourse, clause, rest, in_question=in_question)
            _note_names(discourse, clause, rest, in_question=in_question, opens_sentence=number == 0)
            _note_pronoun(discourse, clause, in_question=in_question)
    return discourse


def _note_correction(discourse: Discourse, clause: Tokens) -> None:
    is_bare_no = any_has(clause, "not") and all_have(clause, "not", "pause", "filler")
    if any_has(clause, "correction") or is_bare_no:
        discourse.correcting = bool(discourse.mentions) and discourse.distance < 3


def _note_names(
    discourse: Discourse, clause: Tokens, rest: Tokens, *, in_question: bool, opens_sentence: bool
) -> None:
    discourse.distance += 1
    for at, token in enumerate(clause):
        if not token.has("name"):
            continue
        previous = discourse.mentions[-1] if discourse.mentions and discourse.distance < 4 else None
        before, after = clause[:at], clause[at + 1 :]
        mention = Mention(token, before, after, in_question, opens_sentence, previous)
        if any_has(before, "except") and not any_has(after, "not", "nothing"):
            mention.after = [*after, *[word for word in rest[:4] if word.has("also")]]
        mention.after_ban = discourse.bans_all or discourse.bans_others or _bans_the_rest([*after, *rest])
        mention.role = role_of(mention)
        if mention.role == "asked" and previous and _replaces(discourse, mention):
            previous.role = "talk" if previous.role == "asked" else previous.role
        if token.has("marked", "distinct") or mention.role != "talk":
            discourse.mentions.append(mention)
            discourse.distance, discourse.correcting = 0, False


def _bans_the_rest(tokens: Tokens) -> bool:
    """What follows "apart from X" is a ban."""
    return any_has(tokens, "not", "nothing") and any_has(tokens, "other", "every", "any", "skill", "nothing")


def _replaces(discourse: Discourse, mention: Mention) -> bool:
    around = [*mention.before, *mention.after]
    return (discourse.correcting or any_has(around, "instead")) and not any_has(around, "also")


def _note_pronoun(discourse: Discourse, clause: Tokens, *, in_question: bool) -> None:
    """ "X is installed now, so use it"; "X is broken, skip it"."""
    if not discourse.mentions or not 0 < discourse.distance < 4 or any_has(clause, "other"):
        return
    last = discourse.mentions[-1]
    for at, token in enumerate(clause):
        if not token.has("use", "avoid", "want") or token.has("past"):
            continue
        rest = clause[at + 1 :]
        target = first(rest, skipping=("filler", "polite"))
        follower = first(rest[1:])
        refers = target.has("pronoun") and (not target.has("determiner") or bool(follower.tags))
        if token.has("loose", "want") and last.role == "asked" and not discourse.correcting:
            continue
        if (refers or target.has("pause", "edge")) and not is_report(clause[:at], in_question=in_question):
            negated = is_negated([token, *verb_group(clause[:at])])
            is_qualified = last.role == "asked" and not all_have(rest, *_FUNCTION_WORDS)
            if not is_qualified and (negated or token.has("use")):
                last.role = "excluded" if negated else "asked"


def _note_limits(discourse: Discourse, clause: Tokens, rest: Tokens, *, in_question: bool) -> None:
    if any_has(clause, "one_of"):
        discourse.either_will_do = True
    if any_has(clause, "shut_out") and (discourse.mentions or any_has([*clause, *rest], "name")):
        discourse.bans_others |= all_have(clause, "shut_out", "name", "only", *_FUNCTION_WORDS)
    for at, token in enumerate(clause):
        if not token.has("skill", "other"):
            continue
        lead = run_of(reversed(clause[:at]), *_FUNCTION_WORDS, "inspect")
        lead = lead[: next((n for n, word in enumerate(lead) if word.has("and")), len(lead))]
        tail = run_of(clause[at + 1 :], *_FUNCTION_WORDS)
        beyond = first(clause[at + 1 + len(tail) :])
        if token.has("skill") and any_has([*lead, *tail, beyond], "inspect", "skill_part"):
            discourse.about_skill_files |= not any_has(lead, "use", "via") and not beyond.has("name")
            if any_has(lead, "inspect"):
                continue
        if _is_ban(token, lead, tail, beyond) and not is_report(clause[:at], in_question=in_question):
            if any_has([*clause[at:], *rest[:3]], "consent"):
                continue
            if any_has([token, *lead, *tail], "other"):
                discourse.bans_others = True
            else:
                discourse.bans_all = True


def _is_ban(head: Token, lead: Tokens, tail: Tokens, beyond: Token) -> bool:
    """ "No skills", "don't load anything else", "other skills are off limits"."""
    if not head.has("skill"):
        modifies_a_noun = not tail and not beyond.tags
        if modifies_a_noun or any_has(tail, "skill") or not first(reversed(lead), skipping=("and",)).tags:
            return False
        if not beyond.tags and not any_has([*lead, *tail], "use"):
            return False
    elif beyond.has("name") or first(tail).has("pronoun") or first(lead).has("pronoun"):
        return False
    if head.has("skill") and first(lead).has("speaker"):
        return False
    words = [*lead, head, *run_of(tail, *[tag for tag in _FUNCTION_WORDS if tag != "and"])]
    return sum(word.has("not", "avoid", "nothing", "barred") for word in words) == 1


def is_exclusive(mention: Mention) -> bool:
    """ "Only X", "X alone", "nothing but X"; not "X only if it helps"."""
    at = governor_at(mention)
    if at is not None and mention.before[at].has("except"):
        return not any_has(mention.after, "also")
    between = mention.before[at + 1 :] if at is not None else run_of(reversed(mention.before), "only", "just")
    group = [mention.before[at], *verb_group(mention.before[:at])] if at is not None else []
    if any_has(between, "only", "just") or any_has(group, "only"):
        return True
    tail = run_of(mention.after, "filler", "only", "and", "copula", "determiner", "enough")
    if any_has(tail, "enough"):
        return True
    rest = mention.after[len(tail) :]
    narrows = first(rest).has("for", "to", "inside", "wh") and not first(rest[1:]).has("pronoun")
    return any_has(tail, "only") and not narrows and not any_has(tail, "and")
