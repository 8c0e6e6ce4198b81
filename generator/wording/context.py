"""Clauses of a reply that mean something only beside the others."""

from .answer_terms import THE_SKILL, Answer, is_understood
from .tokens import Tokens, all_have, any_has, first, run_until
from .weighing import APPROVALS, REFUSALS, Remark

AROUND_A_NAME = ("pause", "and", "determiner", "one", "skill", "filler", "of", "pronoun")
_PICKS = ("proposed", "both", "plea")
# An excuse comes straight after the thanks.
MOST_CLAUSES_OF_THANKS = 3


def read_in_context(remarks: list[Remark]) -> None:
    tokens = [token for remark in remarks for token in remark.clause]
    # The whole reply is "both", "please", or the skills wanted, as a question tool returns them.
    is_bare_choice = all_have(tokens, *_PICKS, *AROUND_A_NAME) and not any_has(tokens, "question_mark")
    for at, remark in enumerate(remarks):
        before = remarks[at - 1] if at else None
        after = remarks[at + 1] if at + 1 < len(remarks) else None
        if is_bare_choice and any_has(remark.clause, *_PICKS):
            remark.answer = "chosen"
        elif _is_an_exception(remark, before):
            remark.answer = _exception(before, after)
        elif remark.answer == "no" and _denies_an_objection(remark.clause, remarks[at + 1 : at + 3]):
            remark.answer = "neutral"
        elif remark.answer == "no" and before and _is_the_other_maybe(remark.clause, before):
            remark.answer = "deferred"
        elif remark.answer == "unread" and before and _answers_something_else(remark.clause, before):
            remark.answer = "objection"
        elif remark.answer == "neutral":
            remark.answer = _elliptical(remark.clause, before, after)
        elif remark.answer in APPROVALS and after and after.answer == "question":
            remark.answer = remark.answer if any_has(remark.clause[-1:], "pause") else "question"
        elif remark.answer in REFUSALS and before and before.answer in ("yes", "chosen"):
            remark.answer = "unread" if _is_a_comment(remark, before) else remark.answer
        elif remark.answer == "objection" and at <= MOST_CLAUSES_OF_THANKS:
            remark.answer = "balked" if _is_an_excuse(remark.clause, remarks[:at]) else "objection"


def _denies_an_objection(clause: Tokens, later: list[Remark]) -> bool:
    """As in "Nope, no concerns. Add it." """
    is_one_word = len(clause) == 2 and clause[1].has("comma")
    return is_one_word and [remark.answer for remark in later] == ["unopposed", "chosen"]


def _is_the_other_maybe(clause: Tokens, before: Remark) -> bool:
    """As in "maybe, maybe not"."""
    return before.answer == "deferred" and clause[0].has("later") and clause[0] == before.clause[0]


def _answers_something_else(clause: Tokens, before: Remark) -> bool:
    """A mere yes may confirm the fact that follows it: "Yes, the branch is the old one"."""
    if not (all_have(before.clause, "interjection", "comma") and any_has(before.clause, "comma")):
        return False
    subject = run_until(clause, "copula")
    equates = first(clause[len(subject) + 1 :]).has("determiner") and first(subject).has("determiner")
    return equates and not any_has(clause, *THE_SKILL, "topic", "praise")


def _is_an_exception(remark: Remark, before: Remark | None) -> bool:
    if remark.clause[0].has("but"):
        is_named = any_has(remark.clause[1:4], *THE_SKILL, "topic") and not any_has(
            remark.clause, "not", "no"
        )
        return is_named and before is not None and any_has(before.clause[-1:], "every", "nothing", "any")
    return remark.clause[0].has("except") and bool(remark.targets)


def _exception(*neighbours: Remark | None) -> Answer:
    """It is the opposite of the rest: "all but A", "none except A"."""
    rest = next((remark for remark in neighbours if remark and not remark.targets), None)
    if rest is None:
        return "objection"
    is_sweeping = any_has(rest.clause, "every", "nothing", "any")
    if rest.answer == "neutral" and is_sweeping:
        rest.answer = "yes"
    if rest.answer in REFUSALS and is_sweeping:
        return "chosen"
    return "no" if rest.answer in APPROVALS else "objection"


def _elliptical(clause: Tokens, before: Remark | None, after: Remark | None) -> Answer:
    """A closing "wait" leaves the answer open. A bare name is wanted in "yes, A" and in "A, not B"."""
    if not after and first(reversed(clause), skipping=("pause",)).has("mumble"):
        return "deferred" if any_has(clause, "correction") else "digression"
    if not any_has(clause, "proposed") or not all_have(clause, "proposed", "polite", *AROUND_A_NAME):
        return "neutral"
    follows_a_yes = before is not None and before.answer in APPROVALS
    if any_has(clause, "also"):
        is_wanted = follows_a_yes
    elif after and after.answer != "neutral":
        is_wanted = after.answer == "no" and any_has(after.clause, "proposed")
    else:
        is_wanted = follows_a_yes and not (before and before.targets)
    return "assent" if is_wanted else "neutral"


def _is_a_comment(remark: Remark, approval: Remark) -> bool:
    """After a yes, it bars others, or gives a reason or a misgiving: "though I doubt it'll find much"."""
    clause = remark.clause
    if remark.answer == "balked" and any_has(clause, "other") and any_has(clause, "not", "nothing"):
        return approval.answer == "chosen" or any_has(clause, "that_one", "because")
    if clause[0].has("because"):
        return not any_has(clause, *THE_SKILL, "no", "dispense")
    return clause[0].has("misgiving") and not is_understood(clause) and not any_has(clause, "not", "firm")


def _is_an_excuse(clause: Tokens, earlier: list[Remark]) -> bool:
    """Thanks or praise, then "but" and a statement: "Good idea, but the deadline is tonight"."""
    opening = [token for remark in earlier for token in remark.clause]
    is_courteous = any_has(opening, "praise", "thanks") and not any_has(opening, "yes", "okay", "use")
    is_statement = clause[0].has("but") and any_has(clause, "copula", "speaker", "cost", "topic", "not")
    return is_courteous and is_statement and not any_has(clause, "modal", "only", "beforehand", "you")
