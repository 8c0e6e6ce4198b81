"""Follows names from clause to clause: shared verbs, pronouns and self-corrections."""

from msgspec import Struct

from .groups import grouped_tokens
from .limits import Ban, ban_in, closes_the_list
from .phrases import Mention
from .roles import role_of
from .syntax import BEFORE_VERB, SILENT, is_negated, is_report, verb_group
from .tokens import Token, Tokens, all_have, any_has, clauses, first, run_of, tags_in

# For how many clauses a name can be taken up again by "it", by a shared verb or by a correction.
MEMORY = 4


class Discourse(Struct):
    mentions: list[Mention] = []
    bans: set[Ban] = set()
    either_will_do: bool = False
    about_skill_files: bool = False
    # The writer has just taken something back: "no, wait".
    correcting: bool = False
    # Clauses since the last name.
    distance: int = MEMORY

    @property
    def recent(self) -> Mention | None:
        return self.mentions[-1] if self.distance < MEMORY else None


class Clause(Struct):
    tokens: Tokens
    tags: frozenset[str]
    # The next two clauses of its sentence.
    later: Tokens
    in_question: bool
    opens_sentence: bool


def follow(sentences: list[str], skills: frozenset[str]) -> Discourse:
    discourse = Discourse()
    for sentence in sentences:
        for clause in _clauses(grouped_tokens(sentence, skills)):
            discourse.distance += 1
            for step, cues in _STEPS:
                if not clause.tags.isdisjoint(cues):
                    step(discourse, clause)
    return discourse


def _clauses(sentence: Tokens) -> list[Clause]:
    parts = clauses(
        [t for at, t in enumerate(sentence) if "comma" not in t.tags or not _parts_two_verbs(sentence, at)]
    )
    found = []
    for number, part in enumerate(parts):
        tags = tags_in(part)
        later = [token for following in parts[number + 1 : number + 3] for token in following]
        opens_as_question = number == 0 and part[0].has("auxiliary") and not part[0].has("polite")
        in_question = not tags.isdisjoint(("question_mark", "question", "doubt")) or (
            opens_as_question and any_has(sentence, "question_mark")
        )
        found.append(Clause(part, tags, later, in_question, number == 0))
        # What follows "translate this:" or "the log says:" is quoted.
        if "quoting" in tags and "name" not in tags and part[-1].has("colon"):
            break
    return found


def _parts_two_verbs(sentence: Tokens, at: int) -> bool:
    """The comma in "don't load, suggest or open", across which a negation reaches."""
    window = sentence[max(0, at - 1) : at + 4]
    is_between = len(window) == 5 and window[1].has("comma") and any_has(window[3:], "or")
    return is_between and window[0].has("use", "propose") and window[2].has("use", "propose")


def _note_correction(discourse: Discourse, clause: Clause) -> None:
    is_bare_no = any_has(clause.tokens, "not") and all_have(clause.tokens, "not", *SILENT)
    last = discourse.recent
    if last and is_bare_no and discourse.correcting and any_has(clause.tokens, "prohibit"):
        last.role = "excluded"
    if last and (is_bare_no or any_has(clause.tokens, "correction")):
        discourse.correcting = True


def _is_near_a_name(discourse: Discourse, clause: Clause) -> bool:
    return discourse.recent is not None or "name" in clause.tags or any_has(clause.later, "name")


def _note_alternatives(discourse: Discourse, clause: Clause) -> None:
    discourse.either_will_do |= _is_near_a_name(discourse, clause)


def _note_closed_list(discourse: Discourse, clause: Clause) -> None:
    if _is_near_a_name(discourse, clause) and closes_the_list(clause.tokens):
        discourse.bans.add("others")


def _note_ban(discourse: Discourse, clause: Clause) -> None:
    ban = ban_in(clause.tokens, clause.later, in_question=clause.in_question)
    if ban and ("skill" in clause.tags or _is_near_a_name(discourse, clause)):
        discourse.bans.add(ban)


def _note_skill_files(discourse: Discourse, clause: Clause) -> None:
    for at, token in enumerate(clause.tokens):
        if token.has("skill") and not first(clause.tokens[at + 1 :]).has("name", "thing", "section"):
            lead = run_of(reversed(clause.tokens[:at]), *SILENT, "of", "indefinite", "other", "inspect", "wh")
            follower = first(clause.tokens[at + 1 :], skipping=("of",))
            discourse.about_skill_files |= any_has(lead, "inspect") or follower.has("skill_part", "compare")


def _note_names(discourse: Discourse, clause: Clause) -> None:
    for at, token in enumerate(clause.tokens):
        if "name" not in token.tags:
            continue
        previous = discourse.recent
        mention = Mention(
            token,
            clause.tokens[:at],
            clause.tokens[at + 1 :],
            clause.later,
            clause.in_question,
            clause.opens_sentence,
            previous,
            after_ban=bool(discourse.bans),
        )
        mention.role = role_of(mention)
        if previous and previous.role == mention.role == "asked" and _replaces(discourse, mention):
            previous.role = "talk"
        if mention.is_sure or mention.role != "talk":
            discourse.mentions.append(mention)
            discourse.distance, discourse.correcting = 0, False


def _replaces(discourse: Discourse, mention: Mention) -> bool:
    around = [*mention.before, *mention.after]
    replaces = discourse.correcting or (any_has(around, "instead") and not discourse.either_will_do)
    return replaces and not any_has(around, "also", "then", "insert")


def _note_pronoun(discourse: Discourse, clause: Clause) -> None:
    """As in "X is installed now, so use only that" and "X is broken, skip it"."""
    last = discourse.recent
    tokens = clause.tokens if discourse.distance or not last else last.after
    if not last or any_has(tokens, "name") or last.name.has("guess"):
        return
    for at, verb in enumerate(tokens):
        lead, rest = tokens[:at], tokens[at + 1 :]
        if not verb.has("use", "avoid", "want") or not _has_pronoun_object(verb, lead, rest):
            continue
        if is_report(verb, lead, rest, in_question=clause.in_question):
            continue
        if is_negated(verb, lead):
            is_outright = all_have(rest, *SILENT, "pronoun", "barred") and discourse.correcting
            last.role = "excluded" if last.role != "asked" or is_outright else last.role
        elif last.role != "excluded" and verb.has("use") and not verb.has("meddle", "insert"):
            last.role = "asked"
            if any_has([verb, *verb_group(lead), *rest[:1]], "only") or any_has(rest[:3], "alone"):
                discourse.bans.add("others")


def _has_pronoun_object(verb: Token, lead: Tokens, rest: Tokens) -> bool:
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


# Each step runs, in this order, on a clause that has one of its tags.
_STEPS = (
    (_note_correction, ("not", "correction")),
    (_note_alternatives, ("one_of",)),
    (_note_closed_list, ("sole", "only", "shut_out", "except")),
    (_note_ban, ("skill", "other")),
    (_note_skill_files, ("skill",)),
    (_note_names, ("name",)),
    (_note_pronoun, ("use", "avoid", "want")),
)
