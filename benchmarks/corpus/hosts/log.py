"""What the hosts' writers share: ids, a clock, and a file of JSON lines."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Any, Self
from uuid import UUID

from msgspec.json import encode

from ..story import SKILLS, Step

Record = dict[str, Any]
PROJECT = "/home/dev/shop"
START_MS = 1_790_000_000_000
MONTH_MS = 30 * 24 * 3600 * 1000


class Log:
    """One conversation. A host says where it goes, how it begins and what each step writes."""

    def __init__(
        self, root: Path, random: Random, skills: dict[str, str], parent: Self | None = None
    ) -> None:
        self.root, self.random, self.skills, self.parent = root, random, skills, parent
        self.id = self.uuid()
        self.session: str = parent.session if parent else self.id
        self.ms: int = parent.ms if parent else START_MS + random.randrange(MONTH_MS)
        self.previous: str | None = None
        # Both include the sub-agents' logs.
        self.line_sizes: list[int] = parent.line_sizes if parent else []
        self.size = 0
        self.path = root / self.place()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.store(self.opening())

    def place(self) -> str:
        raise NotImplementedError

    def opening(self) -> Iterable[Record]:
        return ()

    def records(self, step: Step) -> Iterable[Record]:
        raise NotImplementedError

    def write(self, steps: Iterable[Step]) -> None:
        self.store([record for step in steps for record in self.records(step)])

    def store(self, records: Iterable[Record]) -> None:
        with self.path.open("ab") as file:
            file.writelines(self.counted(record) + b"\n" for record in records)

    def counted(self, record: Record) -> bytes:
        line = encode(record)
        self.line_sizes.append(len(line) + 1)
        self.size += len(line) + 1
        return line

    def delegate(self, step: Step) -> str:
        """Write a sub-agent's own log, and give its id."""
        child = type(self)(self.root, self.random, self.skills, self)
        child.write(step.steps)
        self.size += child.size
        self.ms = child.ms
        return child.id

    def uuid(self) -> str:
        return str(UUID(int=self.random.getrandbits(128), version=4))

    def now(self) -> str:
        self.ms += self.random.randrange(5, 3000)
        return datetime.fromtimestamp(self.ms / 1000, UTC).isoformat(timespec="milliseconds")[:-6] + "Z"

    def counts(self, names: str) -> Record:
        return {name: self.random.randrange(90_000) for name in names.split()}

    def descriptions(self) -> dict[str, str]:
        return {name: text.split("\n")[3].strip() for name, text in self.skills.items()}


def skill_folder(name: str) -> str:
    return f"{PROJECT}/{SKILLS}/{name}"


def instructions(step: Step) -> str:
    return step.body.partition("\n---\n\n")[2]


def numbered(text: str, separator: str) -> str:
    return "\n".join([f"{number}{separator}{line}" for number, line in enumerate(text.splitlines(), 1)])


def tool_call(step: Step, tools: dict[str, tuple[str, ...]]) -> tuple[str, Record]:
    """`tools` gives each kind of step a tool, then the names of its arguments."""
    tool, *names = tools[step.kind]
    subject = f"{PROJECT}/{step.text}" if step.kind in ("read", "edit") else step.text
    values = (subject, step.body[: len(step.body) // 2], step.body) if step.kind == "edit" else (subject,)
    return tool, dict(zip(names, values, strict=True))
