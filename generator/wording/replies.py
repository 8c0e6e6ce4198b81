"""Reads the answer to a proposal, for each proposed skill."""

from collections.abc import Sequence

from msgspec import Struct

from ..contract.names import among
from .answer_terms import Answer
from .answers import answer_of
from .groups import grouped_tokens
from .meanings import ReadReply
from .pasted import PASTED, own_words
from .tokens import Token, Tokens, all_have, any_has, clauses, first, sentences, tokenise

_UNDECIDED = ("deferred", "question", "condition")
_PLAIN_APPROVALS = ("chosen", "yes", "unopposed")
_APPROVALS = (*_PLAIN_APPROVALS, "assent")
# A reply beyond this is a new request or a paste. It can refuse, but is not understood enough to approve.
LONGEST_REPLY = 4000


class Remark(Struct):
    answer: Answer
    # The proposed skills that it singles out; none where it speaks of the whole proposal.
    targets: tuple[str, ...]
    exclusive: bool
    corrects: bool = False
    # It opens with "but", so it outweighs the doubts before it.
    contrasts: bool = False
    is_one_word: bool = False


def read_reply(text: str, proposed: Sequence[str], skills: frozenset[str]) -> dict[str, ReadReply]:
    own = own_words(text)
    own = own if own.strip(f"{PASTED} \n.") else text
    if len(own) > LONGEST_REPLY:
        own = f"{own[: LONGEST_REPLY // 2]}\n?\n{own[-LONGEST_REPLY // 2 :]}"
    said = sentences(_without_letter_forms(own))
    known = skills if skills.issuperset(proposed) else skills.union(proposed)
    parts = [
        part
        for sentence in said
        for clause in clauses(_point_at(grouped_tokens(sentence, known, "replies"), proposed))
        for part in _one_decision_each(clause)
    ]
    remarks = _remarks(parts, proposed)
    if _is_a_bare_choice([token for part in parts for token in part]):
        remarks = [Remark("yes", tuple(s for r in remarks for s in r.targets), exclusive=True)]
    return {skill: _decide(skill, remarks) for skill in proposed}


def _without_letter_forms(text: str) -> str:
    """Without a greeting line at the top, and without the name under a sign-off."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) < 2:
        return text
    greeting, sign_off, name = (tokenise(lines[at], "replies") for at in (0, -2, -1))
    is_greeted = first(greeting).has("greeting") and len(greeting) < 5 and _is_a_name(greeting[1:])
    is_signed = first(sign_off).has("sign_off") and lines[-1].istitle() and _is_a_name(name)
    return "\n".join(lines[is_greeted : len(lines) - is_signed])


def _is_a_name(tokens: Tokens) -> bool:
    return all(token.tags <= {"plain", "comma", "pause"} for token in tokens)


def _is_a_bare_choice(tokens: Tokens) -> bool:
    """The whole reply is "both", "please", or the skills wanted, as a question tool returns them."""
    picks = ("proposed", "both", "plea")
    is_bare = all_have(tokens, *picks, "pause", "and", "determiner", "one", "skill")
    return is_bare and any_has(tokens, *picks) and not any_has(tokens, "question_mark")


def _point_at(tokens: Tokens, proposed: Sequence[str]) -> list[Token]:
    """Tag what stands for a proposed skill as `proposed`, and any other skill as `rival`."""
    places = {"first": 0, "second": 1, "third": 2, "last": len(proposed) - 1}
    pointed = []
    for token in tokens:
        chosen = [skill for skill in proposed if among(skill, token.skills)]
        if len(proposed) > 1:
            chosen += [skill for at, skill in enumerate(proposed) if at in map(places.get, token.tags)]
            chosen += [skill for skill in proposed if _is_short_for(token, skill, proposed)]
        if chosen:
            token = Token(token.text, frozenset(["proposed"]), tuple(chosen))
        elif token.has("marked", "distinct") and not token.has("guess"):
            token = Token(token.text, frozenset(["rival"]))
        elif token.has("name"):
            token = first(tokenise(token.text, "replies"))
        pointed.append(token)
    return pointed


def _is_short_for(token: Token, skill: str, proposed: Sequence[str]) -> bool:
    """As in "the security one"."""
    return not token.tags and [skill] == [other for other in proposed if token.text in other.split("-")]


def _one_decision_each(clause: Tokens) -> list[Tokens]:
    """Cut "yes to A and no to B", "A yes B no" and "all except B" in two."""
    parts: list[list[Token]] = [[]]
    for token in clause:
        part = parts[-1]
        decided = any_has(part, "proposed") and any_has(part, "yes", "assent", "use", "no", "not")
        opens_another = token.has("and", "not", "no") or (
            token.has("proposed") and part[:1] and part[0].skills
        )
        if token.has("except", "correction") or (decided and opens_another and _names_another(clause, part)):
            parts.append([])
        parts[-1].append(token)
    return [part for part in parts if part]


def _names_another(clause: Tokens, part: Tokens) -> bool:
    return any(token.has("proposed", "rival") and token not in part for token in clause)


def _remarks(parts: list[Tokens], proposed: Sequence[str]) -> list[Remark]:
    remarks: list[Remark] = []
    topic: tuple[str, ...] = ()
    for number, part in enumerate(parts):
        targets = tuple(skill for token in part for skill in token.skills) or topic
        if any_has(part, "except") and any_has(part, "every") and any_has(part, "yes", "use") and targets:
            remarks.append(Remark("yes", (), exclusive=False))
        if any_has(part, "other") and len(proposed) > 1 and not targets:
            spoken = {skill for remark in remarks for skill in remark.targets}
            targets = tuple(skill for skill in proposed if skill not in spoken) if spoken else ()
        answer = answer_of(part)
        # "A: yes" and "as for B, no" name first and decide after.
        topic = targets if answer == "neutral" and all_have(part[-1:], "pause") else ()
        if answer == "neutral" and targets and _is_picked(part, parts[number + 1 : number + 2], remarks):
            answer = "assent"
        remarks.append(
            Remark(
                answer,
                targets,
                any_has(part, "only", "just", "enough"),
                any_has(part, "correction"),
                part[0].has("but"),
                all_have(part[1:], "pause"),
            )
        )
    return remarks


def _is_picked(part: Tokens, following: list[Tokens], remarks: list[Remark]) -> bool:
    """A bare name is wanted in "yes, A" and in "A, not B"."""
    if remarks:
        return remarks[-1].answer in _APPROVALS
    is_bare = all_have(part, "proposed", "determiner", "one", "skill", "comma")
    return is_bare and any(after[0].has("not") and any_has(after, "proposed") for after in following)


def _decide(skill: str, remarks: list[Remark]) -> ReadReply:
    bearing = [remark for remark in remarks if not remark.targets or skill in remark.targets]
    singled_out = any(skill in remark.targets for remark in remarks)
    chosen = [remark for remark in remarks if remark.targets and remark.answer in _APPROVALS]
    if chosen and not singled_out:
        if any(remark.exclusive for remark in chosen):
            return "rejected"
        if _weigh(bearing) != "rejected":
            return "unclear"
    return _weigh(bearing)


def _weigh(remarks: list[Remark]) -> ReadReply:
    answers = _standing_answers(remarks)
    approves, undecided = (any(answer in kind for answer in answers) for kind in (_APPROVALS, _UNDECIDED))
    if "no" in answers:
        since = answers[len(answers) - answers[::-1].index("no") :]
        is_torn = any(answer in _PLAIN_APPROVALS for answer in since) or (
            (approves or answers[0] == "objection") and "deferred" in since
        )
        return "unclear" if is_torn else "rejected"
    if "balked" in answers:
        is_open = "question" in answers or answers[-1] in ("deferred", *_PLAIN_APPROVALS)
        return "unclear" if is_open else "rejected"
    if undecided:
        return "unclear"
    if "dispensed" in answers:
        return "unclear" if "chosen" in answers or answers[-1] == "yes" else "rejected"
    if not approves:
        return "unknown" if answers else "unclear"
    is_plain = any(answer in _PLAIN_APPROVALS for answer in answers)
    return "unknown" if "objection" in answers or ("unread" in answers and not is_plain) else "approved"


def _standing_answers(remarks: list[Remark]) -> list[Answer]:
    """Without those that a later one takes back or outweighs."""
    standing: list[Answer] = []
    correcting = contrasting = False
    for remark in remarks:
        correcting, contrasting = correcting or remark.corrects, contrasting or remark.contrasts
        answer = remark.answer
        if correcting and answer in ("chosen", "yes", "no"):
            standing, correcting = [], False
        elif answer == "chosen" or (answer == "yes" and contrasting):
            doubts = ("objection", "deferred") if contrasting else ("objection",)
            standing = [earlier for earlier in standing if earlier not in doubts]
        elif answer == "unopposed" and standing == ["no"] and remarks[0].is_one_word:
            standing = []
        if answer != "neutral":
            standing.append(answer)
    return standing
