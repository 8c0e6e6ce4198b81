"""Follows names from clause to clause: shared verbs, pronouns and self-corrections."""

from msgspec import Struct
from msgspec.structs import replace

from .clausing import Clause, clauses_of
from .limits import Ban, ban_in, closes_the_list
from .phrases import Mention
from .roles import role_of
from .syntax import BEFORE_VERB, SILENT, has_pronoun_object, is_negated, is_report, verb_group
from .tokens import all_have, any_has, first, run_of, run_until

# For how many clauses a name can be taken up again by "it", by a shared verb or by a correction.
MEMORY = 4
LONGEST_BULLET = 2
_VERBS = ("use", "avoid", "want")
_OF_A_BAN = ("use", "want", "fits", "skill", "avoid", "barred", "prohibit")
_BEFORE_SKILLS = (*SILENT, "of", "inside", "indefinite", "other", "inspect", "wh", "skill_part", "past")


class Discourse(Struct):
    # Skills whose next mention only lifts a rule.
    freed: set[str]
    mentions: list[Mention] = []
    bans: set[Ban] = set()
    either_will_do: bool = False
    about_skill_files: bool = False
    # The writer has just taken something back: "no, wait".
    correcting: bool = False
    # The names that follow stand under "Do not use:".
    under_a_ban: bool = False
    # Clauses since the last name.
    distance: int = MEMORY

    @property
    def recent(self) -> Mention | None:
        return self.mentions[-1] if self.distance < MEMORY else None


def follow(sentences: list[str], skills: frozenset[str], freed: tuple[str, ...] = ()) -> Discourse:
    discourse = Discourse(set(freed))
    for clause in clauses_of(sentences, skills):
        discourse.distance += 1
        for step, cues in _STEPS:
            if not clause.tags.isdisjoint(cues):
                step(discourse, clause)
    return discourse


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
    is_unfinished = "fallback" in clause.tags and not any_has([*clause.tokens, *clause.later], "name")
    if not is_unfinished and clause.tags.isdisjoint(("not", "order")) and _is_near_a_name(discourse, clause):
        discourse.either_will_do = True


def _note_closed_list(discourse: Discourse, clause: Clause) -> None:
    if (clause.is_on_skills or _is_near_a_name(discourse, clause)) and closes_the_list(clause.tokens):
        discourse.bans.add("others")


def _note_ban(discourse: Discourse, clause: Clause) -> None:
    ban = ban_in(clause.tokens, clause.later, in_question=clause.in_question)
    if ban and (clause.is_on_skills or _is_near_a_name(discourse, clause)):
        discourse.bans.add(ban)


def _note_skill_files(discourse: Discourse, clause: Clause) -> None:
    """As in "audit our skills" and "which skills overlap?"."""
    for at, token in enumerate(clause.tokens):
        rest = clause.tokens[at + 1 :]
        if token.has("skill") and not first(rest).has("name", "section"):
            lead = run_of(reversed(clause.tokens[:at]), *_BEFORE_SKILLS)
            is_inspected = any_has(lead, "inspect") and not first(rest).has("thing")
            is_topic = not any_has(clause.tokens[:at], "use", "via") and any_has(
                rest[:4], "skill_part", "compare"
            )
            is_one = discourse.recent and any_has(lead[:1], "determiner") and not token.has("plural")
            discourse.about_skill_files |= (is_inspected or is_topic) and not is_one


def _note_its_file(discourse: Discourse, clause: Clause) -> None:
    """As in "have a look at its file" and "compare the two SKILL.md"."""
    lead = run_until(clause.tokens, "skill_file", "skill_part")
    if any_has(lead, "not", "avoid") or (
        any_has(lead, "use", "via") and not any_has(lead, "inspect", "meddle")
    ):
        return
    is_named_file = any_has(clause.tokens, "skill_file")
    if discourse.recent and (is_named_file or any_has(lead[-3:], "its")):
        discourse.recent.is_read = True
    elif is_named_file:
        discourse.about_skill_files = True


def _note_heading(discourse: Discourse, clause: Clause) -> None:
    if clause.tokens[-1].has("colon") and "name" not in clause.tags:
        negations = sum(token.has("not", "avoid", "barred") for token in clause.tokens)
        is_bare = all_have(clause.tokens, *BEFORE_VERB, *SILENT, "barred", "fits", "pronoun", "any", "of")
        discourse.under_a_ban = is_bare and negations == 1 and not clause.tags.isdisjoint(_OF_A_BAN)
    elif "name" not in clause.tags and len(clause.tokens) > LONGEST_BULLET and clause.opens_sentence:
        discourse.under_a_ban = False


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
            under_a_ban=discourse.under_a_ban,
        )
        mention.role = role_of(mention) if discourse.freed.isdisjoint(token.skills) else "talk"
        discourse.freed.difference_update(token.skills)
        # "Scratch that" holds through any explanation, up to the next name.
        earlier = discourse.mentions[-1] if discourse.correcting else previous
        if earlier and earlier.role == mention.role == "asked" and _replaces(discourse, mention):
            earlier.role = "talk"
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
        # "Never mind" after a question drops the question.
        if verb.tags.isdisjoint(_VERBS) or (verb.has("correction") and last.in_question):
            continue
        lead, rest = tokens[:at], tokens[at + 1 :]
        if any_has(lead, "scene") or not has_pronoun_object(verb, lead, rest):
            continue
        if is_report(verb, lead, rest, in_question=clause.in_question):
            continue
        if is_negated(verb, lead):
            is_outright = all_have(rest, *SILENT, "pronoun", "barred") and discourse.correcting
            last.role = "excluded" if last.role != "asked" or is_outright else last.role
        elif len(last.name.skills) > 1 and any_has([*lead[-3:], *rest[:1]], "both"):
            last.role, last.name = "asked", replace(last.name, tags=last.name.tags - {"either"})
        elif last.role != "excluded" and verb.has("use") and not verb.has("meddle", "insert"):
            last.role = "asked"
            if any_has([verb, *verb_group(lead), *rest[:1]], "only") or any_has(rest[:3], "alone"):
                discourse.bans.add("others")


# Each step runs, in this order, on a clause that has one of its tags.
_STEPS = (
    (_note_correction, ("not", "correction")),
    (_note_alternatives, ("one_of",)),
    (_note_closed_list, ("sole", "only", "enough", "shut_out", "whitelist", "except")),
    (_note_ban, ("skill", "other")),
    (_note_skill_files, ("skill",)),
    (_note_heading, ("pause",)),
    (_note_names, ("name",)),
    (_note_its_file, ("skill_file", "skill_part")),
    (_note_pronoun, _VERBS),
)
