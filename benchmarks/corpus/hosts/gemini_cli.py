from collections.abc import Iterator

from ..story import Step
from .log import Log, Record, instructions, tool_call

TOOLS = {
    "skill": ("activate_skill", "name"),
    "read": ("read_file", "file_path"),
    "shell": ("run_shell_command", "command"),
    "edit": ("replace", "file_path", "old_string", "new_string"),
    "agent": ("invoke_agent", "prompt"),
}


class GeminiCli(Log):
    # Words and thoughts share a message with the tool call that follows them.
    said = thought = ""

    def place(self) -> str:
        session = f"session-{self.now()[:16].replace(':', '-')}-{self.id[:8]}"
        return f"tmp/shop/chats/{f'{self.parent.id}/{self.id}' if self.parent else session}.jsonl"

    def opening(self) -> Iterator[Record]:
        kind = "subagent" if self.parent else "main"
        yield {"sessionId": self.id, "projectHash": "0" * 64, "startTime": self.now(), "kind": kind}
        tree = "\n".join(f"├───{name}/" for name in self.skills)
        yield self._message("user", [{"text": f"<session_context>\n{tree}\n</session_context>"}])

    def records(self, step: Step) -> Iterator[Record]:
        if step.kind == "user":
            yield self._message("user", [{"text": step.text}])
        elif step.kind == "think":
            self.thought = step.text
        elif step.kind == "say":
            self.said = f"{self.said}\n\n{step.text}".strip()
        else:
            message = self._message("gemini", step.text if step.kind == "answer" else self.said)
            message |= {"thoughts": [{"description": self.thought}] if self.thought else []}
            message |= {"tokens": self.counts("input output cached thoughts tool total"), "model": "a-model"}
            self.said = self.thought = ""
            yield message
            if step.kind != "answer":
                yield from self._call(step, message)
            yield {"$set": {"lastUpdated": self.now()}}

    def _call(self, step: Step, message: Record) -> Iterator[Record]:
        tool, arguments = tool_call(step, TOOLS)
        identity = {"id": f"{tool}_{self.uuid()}", "name": tool}
        call = identity | {"args": arguments, "status": "scheduled", "timestamp": self.now()}
        yield message | {"toolCalls": [call]}
        output = {
            "skill": f'<activated_skill name="{step.text}">\n{instructions(step)}</activated_skill>',
            "shell": f"<untrusted_context>\nOutput: {step.body}\n</untrusted_context>",
            "edit": "Replaced.",
        }.get(step.kind, step.body)
        result = [{"functionResponse": identity | {"response": {"output": output}}}]
        display = step.body if step.kind in ("shell", "edit") else ""
        child = {"agentId": self.delegate(step)} if step.steps else {}
        done = call | child | {"status": "success", "result": result, "resultDisplay": display}
        yield message | {"toolCalls": [done]}
        yield self._message("user", result)

    def _message(self, type: str, content: object) -> Record:
        return {"id": self.uuid(), "timestamp": self.now(), "type": type, "content": content}
