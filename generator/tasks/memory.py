"""What one task leaves to the next."""

from ..contract.lock import Lock
from ..contract.names import among, is_router, same_skill
from ..contract.vocabulary import ROUTER
from ..logs.events import Instructions, Listing, Transcript
from ..wording.mentions import called_for
from .model import Evidence
from .turns import Turn


class Memory:
    def __init__(self, transcript: Transcript, *, in_force: bool, unavailable: tuple[str, ...]) -> None:
        self.transcript = transcript
        self.in_force = in_force
        # As a case states them.
        self.unavailable = unavailable
        self.opened: frozenset[str] = frozenset()
        self.has_runtime = False
        self.has_unseen_work = False
        self.lasting_lock = Lock()
        self.lasting_requests: list[Evidence] = []
        self.lasting_refusals: dict[str, Evidence] = {}
        self._instructions: dict[str, None] = {}
        self._bodies: dict[str, str] = {}
        self._calls: dict[tuple[str, int], tuple[str, ...]] = {}

    def look_over(self, turn: Turn) -> None:
        """Take in a turn's texts before it is replayed: a plan can rely on a skill that it opens next."""
        for event in turn.context:
            if isinstance(event, Instructions):
                self._instructions[event.text] = None
                self.in_force = self.in_force or ROUTER in event.text
            elif isinstance(event, Listing):
                self.in_force = self.in_force or any(map(is_router, event.skills))
        for opening in turn.opened:
            if len(opening.body) > len(self._bodies.get(opening.skill, "")):
                self._bodies[opening.skill] = opening.body
            self.in_force = self.in_force or is_router(opening.skill)
            # One copy is enough, and a task holds its events until it ends.
            opening.body = opening.body and self._bodies[opening.skill]
        self.in_force = self.in_force or bool(turn.planned or turn.actual)

    def is_called_for(self, skill: str, lock: Lock, known: frozenset[str]) -> bool:
        """By the user's always-on file, or by a named skill's text."""
        bodies = [body for name, body in self._bodies.items() if among(name, lock.named)]
        for text in (*self._instructions, *bodies):
            if (text, len(known)) not in self._calls:
                self._calls[text, len(known)] = called_for(text, known)
            if any(same_skill(skill, name) for name in self._calls[text, len(known)]):
                return True
        return False
