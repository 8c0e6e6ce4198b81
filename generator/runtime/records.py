"""What the runtime remembers: skills' names, Phases' labels and moments, and none of the user's words."""

import secrets
from typing import Literal

from msgspec import Struct, field

from ..contract.consent import ConsentState
from ..contract.names import among

# Among `subjects`, it stands for skill files at large.
EVERY_SKILL = "*"

Answerer = Literal["user", "model"]


def new_mark() -> str:
    return secrets.token_hex(6)


class StoredConversation(Struct):
    id: str
    # Of a sub-agent that its host gives an id of its own. It then has nothing else.
    parent: str = ""
    # Changes with each message of the user's.
    request: str = field(default_factory=new_mark)
    # Changes whenever the user may have spoken, which includes the host's question tool.
    user_input: str = field(default_factory=new_mark)
    # The host's own id of the turn, where it has one.
    turn: str = ""
    # Whether the gate follows it. If not, the two marks above mean nothing.
    watched: bool = False
    # Skills whose files this request edits or reviews.
    subjects: frozenset[str] = frozenset()

    def begin_request(self) -> None:
        self.request, self.user_input, self.subjects = new_mark(), new_mark(), frozenset()


class StoredAnswer(Struct, frozen=True):
    by: Answerer
    user_input: str


class StoredWork(Struct):
    id: str
    state: ConsentState
    # The request in which a tool was last called for it. The gate enforces it there and nowhere else.
    request: str = ""
    conversation: str = ""
    # The conversation's marks when it was last planned.
    planned_request: str = ""
    planned_input: str = ""
    # By the state machine's reference.
    answers: dict[str, StoredAnswer] = {}
    subjects: frozenset[str] = frozenset()
    # Each skill whose folder and frontmatter give it two names.
    name_pairs: tuple[tuple[str, str], ...] = ()

    def user_input_in(self, conversation: StoredConversation | None) -> str:
        """The mark of the user's last words. Where no gate follows them, it stays as it was planned."""
        return conversation.user_input if conversation and conversation.watched else self.planned_input

    def names_of(self, skill: str) -> set[str]:
        return {skill}.union(*(pair for pair in self.name_pairs if among(skill, pair)))
