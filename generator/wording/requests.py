"""Reads a user's message: which skills it asks for or rules out, and under which directive."""

from .discourse import Discourse, follow
from .limits import is_exclusive
from .meanings import ReadDirective, Request
from .pasted import own_words
from .phrases import Role
from .screening import speaks_of_skills
from .spotting import may_mention
from .steering import read_steering
from .tokens import sentences

_SIGILS = ("/", "$")
# The middle of a message longer than twice this is a paste.
LONGEST_END = 20_000


def read_request(text: str, skills: frozenset[str]) -> Request:
    text = own_words(text)
    steering = read_steering(text)
    if not is_about_skills(text, skills):
        return steering
    if len(text) > 2 * LONGEST_END:
        text = f"{text[:LONGEST_END]}\n{text[-LONGEST_END:]}"
    discourse = follow(sentences_about_skills(text, skills), skills)
    named, excluded = skills_with_role(discourse, "asked"), skills_with_role(discourse, "excluded")
    asked = [mention for mention in discourse.mentions if mention.role == "asked"]
    shuts_out = "others" in discourse.bans or bool(named and discourse.bans) or any(map(is_exclusive, asked))
    return Request(
        directive=_directive(discourse, named, shuts_out=shuts_out),
        named=named,
        excluded=excluded,
        excludes_all="all" in discourse.bans and not named,
        shuts_out_others=shuts_out,
        lasting=steering.lasting,
        releases=steering.releases and not shuts_out,
        redo=steering.redo,
        go_on=steering.go_on,
        abandons=steering.abandons,
        subjects=skills_with_role(discourse, "subject"),
        about_skill_files=discourse.about_skill_files,
    )


def is_about_skills(text: str, skills: frozenset[str]) -> bool:

    return (
        may_mention(text, skills)
        or speaks_of_skills(text)
        or (text.lstrip().startswith(_SIGILS) or " $" in text)
        or (not skills and "-" in text)
    )


def sentences_about_skills(text: str, skills: frozenset[str]) -> list[str]:
    """Each with the two after it, which may say "use it" or "nothing else"."""
    kept = []
    reach = 0
    for sentence in sentences(text):
        reach = 3 if is_about_skills(sentence, skills) else reach - 1
        if reach > 0:
            kept.append(sentence)
    return kept


def skills_with_role(discourse: Discourse, role: Role) -> tuple[str, ...]:
    """Between asking for a skill and ruling it out, the last word counts."""
    roles: dict[str, Role] = {}
    for mention in discourse.mentions:
        if mention.role == role or {mention.role, role} == {"asked", "excluded"}:
            roles |= dict.fromkeys(mention.name.skills, mention.role)
    return tuple(skill for skill, last in roles.items() if last == role)


def _directive(discourse: Discourse, named: tuple[str, ...], *, shuts_out: bool) -> ReadDirective:
    if not named:
        settled = {*skills_with_role(discourse, "excluded"), *skills_with_role(discourse, "subject")}
        return "unknown" if set(skills_with_role(discourse, "unsure")) - settled else "auto"
    if shuts_out:
        return "only"
    return "all" if len(named) > 1 and not _are_alternatives(discourse) else "use"


def _are_alternatives(discourse: Discourse) -> bool:
    asked = [mention for mention in discourse.mentions if mention.role == "asked"]
    return discourse.either_will_do or any(
        mention.name.has("either") or (number > 0 and any(token.has("or") for token in mention.before))
        for number, mention in enumerate(asked)
    )
