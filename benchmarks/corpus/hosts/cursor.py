"""Cursor logs no tool output, so a megabyte holds many more tasks than another host's."""

from collections.abc import Iterator

from ..story import Step, as_read
from .log import Log, Record, tool_call

TOOLS = {
    "read": ("Read", "path"),
    "shell": ("Shell", "command"),
    "edit": ("StrReplace", "path", "old_string", "new_string"),
    "agent": ("Task", "prompt"),
}


class Cursor(Log):
    def place(self) -> str:
        folder = f"{self.parent.id}/subagents" if self.parent else self.id
        return f"projects/home-dev-shop/agent-transcripts/{folder}/{self.id}.jsonl"

    def records(self, step: Step) -> Iterator[Record]:
        if step.kind == "user":
            yield _message("user", type="text", text=f"<user_query>\n{step.text}\n</user_query>")
        elif step.kind in ("say", "answer"):
            yield _message("assistant", type="text", text=step.text)
        elif step.kind != "think":
            tool, arguments = tool_call(as_read(step), TOOLS)
            yield _message("assistant", type="tool_use", name=tool, input=arguments)
        if step.kind == "answer":
            yield {"type": "turn_ended", "status": "success"}
        if step.steps:
            self.delegate(step)


def _message(role: str, **block: object) -> Record:
    return {"role": role, "message": {"content": [block]}}
