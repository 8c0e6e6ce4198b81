"""Pairs of skills whose descriptions give a model too little to choose by."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..catalog.discover import Skill
from ..catalog.survey import Source
from ..contract.names import bare_name, is_router
from .model import DoctorFinding

LEAST_LIKENESS = 0.4
# So that a few skills do not make every shared word look common.
LEAST_COLLECTION = 50
# A word in more descriptions than this finds no pair by itself, which keeps the search near linear.
MOST_SHARERS = 40
# A few shared words may be chance, unless they are nearly all there is.
LEAST_WORDS_SHARED = 4
NEARLY_THE_SAME = 0.8
MOST_WORDS_SHOWN = 6
LONGEST_READ = 2000

WORD = re.compile(r"[\u3400-\u9fff]+|[^\W_\u3400-\u9fff]+[+#]*")
ENDING = re.compile(r"(?<=\w{3})(?:ations?|ions?|ings?|ers?|ors?|ies|ed|es|e|s|y)\Z")
FILLER = """a about an and any are as ask asks at be by can do for from help helps in including into is it
like mentions need needs not of on or should skill such that the their this to use used user users using via
want wants when whenever with you your"""
COMMON_WORDS = frozenset(FILLER.split())
# A language as names and as sentences spell it, and verbs that a request uses for one another.
SYNONYMS = """csharp c#, fsharp f#, cpp c++, dotnet net, golang go, javascript js, typescript ts,
review audit check inspect, create generate write make draft, debug diagnose troubleshoot fix"""
MEANINGS = {ENDING.sub("", word): group.split()[0] for group in SYNONYMS.split(",") for word in group.split()}


class Described(NamedTuple):
    skill: Skill
    # Each word's stem, with its spelling in the description.
    words: dict[str, str]
    name_words: set[str]


def alike_findings(skills: Sequence[Skill], own: Source) -> Iterator[DoctorFinding]:
    """The nearest first. One of each pair is the reader's own, and one host shows the model both."""
    described = [
        Described(skill, _words(skill.description), set(_words(bare_name(skill.name))))
        for skill in skills
        if "listed" in skill.states.values() and not is_router(skill.name)
    ]
    for _, one, other, shared in sorted(_near_pairs(described), key=lambda pair: -pair[0]):
        pair = one.skill, other.skill
        is_own = any(skill.source in (own, "subfolder") for skill in pair)
        if is_own and _meet(*pair) and not _told_apart(one, other):
            words = ", ".join(one.words[word] for word in shared[:MOST_WORDS_SHOWN])
            message = "descriptions near enough to be confused, with the words that they share"
            fix = "merge the two, or say in each when the other should be used instead"
            shown = f"{one.skill.name} and {other.skill.name}: {words}"
            yield DoctorFinding("warning", "skills-alike", message, fix, paths=(shown,))


def _words(text: str) -> dict[str, str]:
    """Chinese has no spaces, so there each two characters stand for a word."""
    words = []
    for run in WORD.findall(text[:LONGEST_READ].lower()):
        words += [run[n : n + 2] for n in range(len(run) - 1)] if "\u3400" <= run[0] <= "\u9fff" else [run]
    stems = {ENDING.sub("", word): word for word in words if word not in COMMON_WORDS}
    return {MEANINGS.get(stem, stem): word for stem, word in stems.items()}


def _near_pairs(described: list[Described]) -> Iterator[tuple[float, Described, Described, list[str]]]:
    """Likeness is the cosine of two sets of words, in which a word weighs more the fewer skills have it."""
    sharers: dict[str, list[int]] = defaultdict(list)
    for number, one in enumerate(described):
        for word in one.words:
            sharers[word].append(number)
    size = max(len(described), LEAST_COLLECTION)
    weight = {word: math.log(1 + size / len(numbers)) ** 2 for word, numbers in sharers.items()}
    lengths = [math.sqrt(sum(weight[word] for word in one.words)) for one in described]
    rare = (numbers for numbers in sharers.values() if len(numbers) <= MOST_SHARERS)
    for first, second in dict.fromkeys(pair for numbers in rare for pair in combinations(numbers, 2)):
        one, other = described[first], described[second]
        shared = one.words.keys() & other.words.keys()
        likeness = math.fsum(weight[word] for word in shared) / (lengths[first] * lengths[second])
        if likeness >= (LEAST_LIKENESS if len(shared) >= LEAST_WORDS_SHARED else NEARLY_THE_SAME):
            yield likeness, one, other, sorted(shared, key=lambda word: (-weight[word], word))


def _meet(one: Skill, other: Skill) -> bool:
    """Copies of one skill are no pair, and neither are those of two sub-folders."""
    is_apart = one.under and other.under and {*one.under}.isdisjoint(other.under)
    on_one_host = any(state == other.states.get(host) == "listed" for host, state in one.states.items())
    return on_one_host and not is_apart and bare_name(one.name) != bare_name(other.name)


def _told_apart(one: Described, other: Described) -> bool:
    """Whether one points to the other, or each states a subject of its own, as for two languages."""

    def points_to(it: Described, rival: Described) -> bool:
        name = re.escape(bare_name(rival.skill.name))
        pattern = rf"(?<![\w-]){name}(?![\w-])" if "-" in name else rf"\b(?:use|see|prefer|try) \W?{name}\b"
        return bool(re.search(pattern, it.skill.description, re.IGNORECASE))

    def has_own_subject(it: Described, rival: Described) -> bool:
        stated = it.words.keys() - rival.words.keys() - rival.name_words
        own = it.name_words - rival.name_words - rival.words.keys()
        return any(name.startswith(word) or word.startswith(name) for name in own for word in stated)

    pairs = (one, other), (other, one)
    return any(points_to(*pair) for pair in pairs) or all(has_own_subject(*pair) for pair in pairs)
