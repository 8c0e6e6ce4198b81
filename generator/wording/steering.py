"""What a message does to the task in hand: goes on, redoes it, drops it, or lifts its limits."""

from .meanings import Request
from .screening import may_hold
from .tokens import Tokens, all_have, any_has, clauses, first, run_of, tokenise

# People say these things as they begin or end a message.
HEAD, TAIL = 200, 120
LONGEST_GO_ON = 100
# Up to this length a message is read in full, since its one cue may be mistyped: "pls contineu".
LONGEST_MISTYPED = 16
_CUES = ("lasting", "release", "redo", "complaint", "abandon", "halt")
_PLAIN = Request()
_LEAD_IN = ("filler", "polite", "pause", "but", "then", "and", "you", "speaker", "modal", "just", "assent")


def read_steering(text: str) -> Request:
    if len(text) > HEAD + TAIL:
        text = f"{text[:HEAD]}; {text[-TAIL:]}"
    cues = (*_CUES, "go_on", "assent") if len(text) <= LONGEST_GO_ON else _CUES
    if len(text) > LONGEST_MISTYPED and not may_hold(text, "steering", *cues):
        return _PLAIN
    tokens = tokenise(text, "steering")
    parts = clauses(tokens)
    return Request(
        lasting=any_has(tokens, "lasting"),
        releases=any(_affirms(clause, "release") for clause in parts),
        redo=any_has(tokens, "complaint") or any(first(_opening(clause)).has("redo") for clause in parts),
        go_on=any_has(tokens, "go_on", "assent") and all_have(tokens, "go_on", "work", *_LEAD_IN),
        abandons=any(map(_abandons, parts[:3])),
    )


def _opening(clause: Tokens) -> Tokens:
    """The clause from its main verb on."""
    return clause[len(run_of(clause, *_LEAD_IN)) :]


def _affirms(clause: Tokens, tag: str) -> bool:
    return any(token.has(tag) and not any_has(clause[:at], "not", "if") for at, token in enumerate(clause))


def _abandons(clause: Tokens) -> bool:
    """ "Forget that" drops the task; "cancel the order when it expires" is one."""
    rest = _opening(clause)
    return first(rest).has("abandon") or (first(rest).has("halt") and all_have(rest[1:], "work", *_LEAD_IN))
