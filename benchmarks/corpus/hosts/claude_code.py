from collections.abc import Iterator

from ..story import Step
from .log import PROJECT, Log, Record, instructions, numbered, skill_folder, tool_call

TOOLS = {
    "skill": ("Skill", "skill"),
    "read": ("Read", "file_path"),
    "shell": ("Bash", "command"),
    "edit": ("Edit", "file_path", "old_string", "new_string"),
    "agent": ("Agent", "prompt"),
}


class ClaudeCode(Log):
    def place(self) -> str:
        name = f"{self.session}/subagents/agent-{self.id}" if self.parent else self.id
        return f"projects/-home-dev-shop/{name}.jsonl"

    def opening(self) -> Iterator[Record]:
        listing = "\n".join(f"- {name}: {text}" for name, text in self.descriptions().items())
        yield self._entry(
            "attachment",
            attachment={"type": "skill_listing", "content": listing, "names": list(self.skills)},
            rendered=[{"content": f"<system-reminder>\n{listing}\n</system-reminder>"}],
        )

    def records(self, step: Step) -> Iterator[Record]:
        if step.kind == "user":
            yield {
                "type": "queue-operation",
                "operation": "enqueue",
                "sessionId": self.id,
                "content": step.text,
            }
            yield self._user(step.text, permissionMode="default")
            yield {"type": "last-prompt", "lastPrompt": step.text, "sessionId": self.id}
        elif step.kind == "think":
            signature = self.random.randbytes(300).hex()
            yield self._model({"type": "thinking", "thinking": step.text, "signature": signature})
        elif step.kind in ("say", "answer"):
            yield self._model({"type": "text", "text": step.text}, is_last=step.kind == "answer")
        else:
            yield from self._call(step)

    def _call(self, step: Step) -> Iterator[Record]:
        call, (tool, arguments) = f"toolu_{self.uuid()}", tool_call(step, TOOLS)
        yield {
            "type": "call-started",
            "sessionId": self.id,
            "toolUseId": call,
            "name": tool,
            "input": arguments,
        }
        yield self._model({"type": "tool_use", "id": call, "name": tool, "input": arguments})
        content, details = self._result(step)
        block = {"tool_use_id": call, "type": "tool_result", "content": content}
        yield self._user([block], toolUseResult=details, sourceToolAssistantUUID=self.previous)
        if step.kind == "skill":
            text = f"Base directory for this skill: {skill_folder(step.text)}\n\n{instructions(step)}"
            yield self._user([{"type": "text", "text": text}], isMeta=True, sourceToolUseID=call)

    def _result(self, step: Step) -> tuple[object, Record]:
        """What the model sees, and the host's own copy of it."""
        path = f"{PROJECT}/{step.text}"
        match step.kind:
            case "skill":
                return f"Launching skill: {step.text}", {"success": True, "commandName": step.text}
            case "read":
                lines = len(step.body.splitlines())
                file = {"filePath": path, "content": step.body, "numLines": lines, "totalLines": lines}
                return numbered(step.body, "\t"), {"type": "text", "file": file | {"startLine": 1}}
            case "shell":
                return step.body, {"stdout": step.body, "stderr": "", "interrupted": False, "isImage": False}
            case "edit":
                patch = [{"oldStart": 1, "lines": [f"+{line}" for line in step.body.splitlines()]}]
                return f"Edited {path}.", {"filePath": path, "newString": step.body, "structuredPatch": patch}
        content = [{"type": "text", "text": step.body}]
        return content, {"status": "completed", "agentId": self.delegate(step), "content": content}

    def _user(self, content: object, **more: object) -> Record:
        return self._entry("user", promptId=self.uuid(), message={"role": "user", "content": content}, **more)

    def _model(self, block: Record, is_last: bool = False) -> Record:
        usage = self.counts("input_tokens cache_creation_input_tokens cache_read_input_tokens output_tokens")
        usage |= {
            "server_tool_use": self.counts("web_search_requests web_fetch_requests"),
            "cache_creation": self.counts("ephemeral_1h_input_tokens ephemeral_5m_input_tokens"),
            "service_tier": "standard",
        }
        message = {"id": f"msg_{self.uuid()}", "type": "message", "role": "assistant", "model": "a-model"}
        ending = {"stop_reason": "end_turn" if is_last else "tool_use", "stop_sequence": None, "usage": usage}
        return self._entry(
            "assistant", message=message | {"content": [block]} | ending, requestRef=self.uuid()
        )

    def _entry(self, kind: str, **fields: object) -> Record:
        before, self.previous = self.previous, self.uuid()
        return {
            "parentUuid": before,
            "isSidechain": bool(self.parent),
            **({"agentId": self.id} if self.parent else {}),
            **fields,
            "type": kind,
            "uuid": self.previous,
            "timestamp": self.now(),
            "userType": "external",
            "entrypoint": "cli",
            "cwd": PROJECT,
            "sessionId": self.session,
            "version": "2.1.358",
            "gitBranch": "main",
        }
