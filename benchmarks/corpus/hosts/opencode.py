"""All conversations share one database. A row's JSON counts as a line."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing

from ..story import Step
from .log import PROJECT, Log, Record, instructions, numbered, skill_folder, tool_call

TOOLS = {
    "skill": ("skill", "name"),
    "read": ("read", "filePath"),
    "shell": ("bash", "command"),
    "edit": ("edit", "filePath", "oldString", "newString"),
    "agent": ("task", "prompt"),
}
TIMES = "time_created integer, time_updated integer"
SCHEMA = f"""
PRAGMA journal_mode = WAL;
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS session (
    id text PRIMARY KEY, project_id text, parent_id text, directory text, title text, version text, {TIMES});
CREATE TABLE IF NOT EXISTS message (id text PRIMARY KEY, session_id text, {TIMES}, data text);
CREATE TABLE IF NOT EXISTS part (id text PRIMARY KEY, message_id text, session_id text, {TIMES}, data text);
CREATE INDEX IF NOT EXISTS session_parent_idx ON session (parent_id);
CREATE INDEX IF NOT EXISTS message_session_time_created_id_idx ON message (session_id, time_created, id);
CREATE INDEX IF NOT EXISTS part_message_id_id_idx ON part (message_id, id);
"""


class OpenCode(Log):
    # Words and thoughts share a message with the tool call that follows them.
    waiting: tuple[Record, ...] = ()

    def place(self) -> str:
        return "opencode.db"

    def records(self, step: Step) -> Iterator[Record]:
        if step.kind == "user":
            yield from ({"role": "user", "agent": "build"}, {"type": "text", "text": step.text})
        elif step.kind in ("say", "think"):
            self.waiting += ({"type": "text" if step.kind == "say" else "reasoning", "text": step.text},)
        else:
            finish = "stop" if step.kind == "answer" else "tool-calls"
            costs = {"tokens": self.counts("total input output reasoning"), "cost": 0}
            place = {
                "path": {"cwd": PROJECT, "root": PROJECT},
                "time": {"created": self.ms, "completed": self.ms},
            }
            yield (
                {"role": "assistant", "agent": "build", "modelID": "a-model", "finish": finish}
                | place
                | costs
            )
            yield from ({"snapshot": self.uuid(), "type": "step-start"}, *self.waiting)
            yield {"type": "text", "text": step.text} if step.kind == "answer" else self._call(step)
            yield {"reason": finish, "snapshot": self.uuid(), "type": "step-finish"} | costs
            self.waiting = ()

    def _call(self, step: Step) -> Record:
        tool, arguments = tool_call(step, TOOLS)
        output, metadata = step.body, dict[str, object]()
        match step.kind:
            case "skill":
                output = f'<skill_content name="{step.text}">\n{instructions(step)}</skill_content>'
                metadata = {"name": step.text, "dir": skill_folder(step.text)}
            case "read":
                output, metadata = (
                    f"<content>\n{numbered(step.body, ': ')}\n</content>",
                    {"preview": output[:800]},
                )
            case "shell":
                metadata = {"output": step.body, "exit": 0}
            case "edit":
                output, metadata = "Edited.", {"diff": step.body}
            case _:
                metadata = {"parentSessionId": self.id, "sessionId": self.delegate(step)}
        state = {"status": "completed", "input": arguments, "output": output, "metadata": metadata}
        return {"type": "tool", "tool": tool, "callID": f"call_{self.uuid()}", "state": state}

    def store(self, records: Iterable[Record]) -> None:
        with closing(sqlite3.connect(self.path)) as database, database:
            database.executescript(SCHEMA)
            session = (self.id, self.parent and self.parent.id, PROJECT, self.ms, self.ms)
            database.execute(
                "INSERT OR IGNORE INTO session VALUES (?, 'p', ?, ?, 'Work', '1.19.5', ?, ?)", session
            )
            for record in records:
                self.now()
                key, row = (
                    f"{self.ms:x}{self.id[:8]}",
                    (self.id, self.ms, self.ms, self.counted(record).decode()),
                )
                if "role" in record:
                    self.previous = f"msg_{key}"
                    database.execute("INSERT INTO message VALUES (?, ?, ?, ?, ?)", (self.previous, *row))
                else:
                    database.execute(
                        "INSERT INTO part VALUES (?, ?, ?, ?, ?, ?)", (f"prt_{key}", self.previous, *row)
                    )
            database.execute("UPDATE session SET time_updated = ? WHERE id = ?", (self.ms, self.id))
