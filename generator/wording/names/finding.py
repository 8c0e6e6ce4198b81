"""The forms in which a sentence names a skill."""

import re

from ...contract.names import NAME_PATTERN
from ..languages.tags import Tag
from ..text import Span, Token, sentences
from .known import has_sign, resolve, resolve_loosely, spellings
from .lists import JOINERS, join_lists
from .namesakes import has_namesake
from .plain_words import drop_plain_words
from .typed import GRAMMAR, typed_skill

MOST_WORDS_IN_A_NAME = 4
_SKILL_FILE = r"(?:.*[/\\])?([\w.-]+)[/\\]skill\.md"
_BEFORE_A_COMMAND: tuple[Tag, ...] = (*JOINERS, "use", "pause", "then", "filler", "please", "question")
_IN_NO_NAME: tuple[Tag, ...] = (
    *("the", "a", "it", "vague", "preposition", "and", "or", "not", "is", "wh", "filler", "only", "any"),
    *("speaker", "you", "modal", "else"),
)

# The token for a name, and how many tokens it takes the place of.
Found = tuple[Token, int] | None


def mentioned_skills(text: str, known: frozenset[str]) -> tuple[str, ...]:
    """The known skills that the text speaks of, in order."""
    marked = (mark_names(GRAMMAR.read(s.text), known) for s in sentences(text) if has_sign(s.text, known))
    return tuple(
        dict.fromkeys(skill for tokens in marked for skill in tokens.skills if resolve(skill, known))
    )


def mark_names(tokens: Span, known: frozenset[str], *, joins_lists: bool = True) -> Span:
    """The same sentence, in which each list of skills is one token with the tag `name`."""
    marked: list[Token] = []
    done = 0
    for at in _possible_starts(tokens, known):
        if at >= done and (found := next(filter(None, (form(tokens, at, known) for form in _FORMS)), None)):
            marked += (*tokens[done:at], found[0])
            done = at + found[1]
    if not marked:
        return tokens
    names = drop_plain_words(Span((*marked, *tokens[done:])), tokens)
    return join_lists(names) if joins_lists else names


def _possible_starts(tokens: Span, known: frozenset[str]) -> list[int]:
    """A word of letters alone starts a name only if it is a known one, follows a verb, or is near "skill"."""
    names = spellings(known)
    starts = {
        at
        for at, token in enumerate(tokens)
        if token.text in names or (token.text[1:] and not token.text.isalnum())
    }
    for at in tokens.places("use", "skill"):
        starts.update(range(at - MOST_WORDS_IN_A_NAME, at + 3) if tokens[at].has("skill") else [at + 1])
    return sorted(starts.intersection(range(len(tokens))))


def _name(skill: str, text: str, *tags: Tag, is_sure: bool = True) -> Token:
    return Token(text, frozenset(["name", *tags]), (skill,), () if is_sure else (skill,))


def _typed(tokens: Span, at: int, known: frozenset[str]) -> Found:
    """`/x`, `$x`, `@x` and `skill:x`."""
    word = tokens[at].text
    if word.startswith("skill:"):
        name = word.removeprefix("skill:")
        return _name(resolve(name, known) or name, word, "marked", "typed"), 1
    if word[0] not in "/$@" or not (skill := typed_skill(word, known)):
        return None
    if not resolve(skill, known) and not (word[0] == "$" and "-" in word):
        return _unlisted_command(tokens, at, skill) if word[0] == "/" else None
    # After other words, `/docs` may as well be a route, and `$branch` a variable.
    is_distinct = _is_compound(word) or (word[0] != "$" and not has_namesake(skill))
    is_sure = is_distinct or at == 0 or tokens[at - 1].has(*_BEFORE_A_COMMAND)
    return _name(skill, word, "marked", "typed", is_sure=is_sure), 1


def _unlisted_command(tokens: Span, at: int, skill: str) -> Found:
    """`Run /x` and `do /x` are sure. `Use /x-y` and `with /x-y` may be a route."""
    lead = Span(tokens[max(0, at - 4) : at]).without("the", "a", "filler")
    if lead.last.has(*JOINERS) and lead.at(len(lead) - 2).text.startswith("/"):
        lead = lead.before(len(lead) - 2)
    after = tokens.at(at + 1)
    # `Do` also begins a question: `do /a and /b share a layout?`
    is_last = not after.text or after.has("pause", "then", "filler")
    is_ordered = lead.last.has("invoke") or (lead.last.has("command") and (lead.last.has("use") or is_last))
    is_sure = ":" in skill or is_ordered or after.has("skill")
    if not is_sure and not (lead.last.has("use", "via") and "-" in skill):
        return None
    return _name(skill, tokens[at].text, "marked", "typed", "unlisted", is_sure=is_sure), 1


def _file(tokens: Span, at: int, known: frozenset[str]) -> Found:
    """`x/SKILL.md`."""
    word = tokens[at].text
    found = word.endswith("skill.md") and re.fullmatch(_SKILL_FILE, word)
    return (_name(resolve(found[1], known) or found[1], word, "marked", "file"), 1) if found else None


def _called_a_skill(tokens: Span, at: int, known: frozenset[str]) -> Found:
    """Up to four words before "skill", or one after "skill called"."""
    if not tokens.has("skill"):
        return None
    if tokens.at(at - 1).has("called") and tokens.at(at - 2).has("skill") and _is_free_word(tokens[at]):
        skill = resolve(tokens[at].text, known)
        return (_name(skill, skill, "marked") if skill else _unlisted(tokens[at].text)), 1
    ends = range(at + 1, min(at + MOST_WORDS_IN_A_NAME + 1, len(tokens)))
    end = next((end for end in ends if tokens[end].has("skill")), None)
    if end is None:
        return None
    words = " ".join(token.text for token in tokens[at:end])
    if skill := resolve_loosely(words, known):
        return _name(skill, words, "marked"), end - at
    is_glossed = tokens.at(end + 1).text == "(" and resolve(tokens.at(end + 2).text, known)
    if is_glossed or not _may_be_a_name(tokens, at, end):
        return None
    # `The pdf processing skill`.
    listed = [skill for token in tokens[at:end] if (skill := resolve(token.text, known))]
    return (_name(listed[0], words, "marked") if len(listed) == 1 else _unlisted(words)), end - at


def _unlisted(words: str) -> Token:
    return _name(words.replace(" ", "-"), words, "marked", "unlisted")


def _may_be_a_name(tokens: Span, at: int, end: int) -> bool:
    words, is_compound = tokens[at:end], _is_compound(tokens[end - 1].text)
    if not all(map(_is_free_word, words)) or (is_compound and len(words) > 1):
        return False
    if tokens[end].has("skills"):
        # `Your design skills` are abilities.
        return is_compound and tokens.at(at - 1).has(*JOINERS)
    return is_compound or tokens.at(at - 1).has("the", "use")


def _is_free_word(token: Token) -> bool:
    is_word = re.fullmatch(NAME_PATTERN, token.text) and token.text[0].isalpha()
    return bool(is_word) and not token.has(*_IN_NO_NAME)


def _is_compound(word: str) -> bool:
    return "-" in word or "_" in word or ":" in word


def _bare(tokens: Span, at: int, known: frozenset[str]) -> Found:
    """A known name as it stands, or with spaces after a verb of use; an unlisted `plugin:x-y` after one."""
    word, follows_verb = tokens[at].text, tokens.at(at - 1).has("use")
    for length in range(MOST_WORDS_IN_A_NAME, 1, -1) if follows_verb else ():
        words = " ".join(token.text for token in tokens[at : at + length])
        if at + length <= len(tokens) and ":" not in words and (skill := resolve(words, known)):
            return _name(skill, words, "plain", is_sure=False), length
    if " " not in word and (skill := resolve(word, known)):
        is_sure = ":" in word or not has_namesake(skill)
        is_plain = not (is_sure and _is_compound(word))
        return (_name(skill, word, "plain", is_sure=is_sure) if is_plain else _name(skill, word)), 1
    if follows_verb and re.fullmatch(r"[a-z][a-z-]+:[a-z]+(-[a-z]+)+", word):
        # A package script, such as `test:end-to-end`, is run and not used.
        return None if tokens[at - 1].has("command") else (_name(word, word, "unlisted"), 1)
    if word.endswith("-only") and (skill := resolve(word.removesuffix("-only"), known)):
        return _name(skill, word, "plain", is_sure=not has_namesake(skill)), 1
    skills = tuple(resolve(part, known) for part in word.split("/")) if "/" in word else ()
    if skills and all(skills) and not any(map(has_namesake, skills)):
        return Token(word, frozenset(["name", "alternatives"]), skills), 1
    return None


_FORMS = (_typed, _file, _called_a_skill, _bare)
