from collections.abc import Iterator

from ..story import Step
from .log import PROJECT, Log, Record, instructions, skill_folder, tool_call

TOOLS = {
    "skill": ("skill", "skill"),
    "read": ("view", "path"),
    "shell": ("bash", "command"),
    "edit": ("edit", "path", "old_str", "new_str"),
    "agent": ("task", "prompt"),
}
USAGE = """inputTokens outputTokens cacheReadTokens cacheWriteTokens duration timeToFirstTokenMs outputTtftMs
interTokenLatencyMs maxPromptTokens requestBodyBytes requestBodyWireBytes availableToolCount toolTokenCount
customToolCallCount unmatchedToolResultCount orphanToolCallCount numToolCalls"""
METRICS = "context_token_limit context_current_tokens large_output_threshold_bytes result_token_count"


class CopilotCli(Log):
    def place(self) -> str:
        return f"session-state/{self.id}/events.jsonl"

    def opening(self) -> Iterator[Record]:
        yield self._event(
            "session.start", sessionId=self.id, copilotVersion="1.0.102", context={"cwd": PROJECT}
        )
        listing = "".join(
            f"<skill>\n  <name>{name}</name>\n  <description>{text}</description>\n</skill>\n"
            for name, text in self.descriptions().items()
        )
        yield self._event("system.message", content=f"<available_skills>\n{listing}</available_skills>")

    def records(self, step: Step) -> Iterator[Record]:
        if step.kind == "user":
            expanded = f"<current_datetime>{self.now()}</current_datetime>\n\n{step.text}"
            yield self._event("user.message", content=step.text, transformedContent=expanded, delivery="idle")
        elif step.kind == "think":
            yield self._event("assistant.reasoning", content=step.text)
        elif step.kind == "say":
            yield self._event("assistant.message", messageId=self.uuid(), content=step.text, toolRequests=[])
        else:
            yield self._event("assistant.turn_start", turnId="0", interactionId=self.uuid())
            yield self._event("session.usage_record", usage=self.counts(USAGE))
            yield from self.records(Step("say", step.text)) if step.kind == "answer" else self._call(step)
            yield self._event("assistant.turn_end", turnId="0")

    def _call(self, step: Step) -> Iterator[Record]:
        call, (tool, arguments) = f"call_{self.uuid()}", tool_call(step, TOOLS)
        request = {"toolCallId": call, "name": tool, "arguments": arguments, "type": "function"}
        yield self._event("assistant.message", messageId=self.uuid(), content="", toolRequests=[request])
        yield self._event("tool.execution_start", toolCallId=call, toolName=tool, arguments=arguments)
        if step.steps:
            agent = {"agentId": self.uuid()}
            yield self._event("subagent.started", toolCallId=call) | agent
            for record in (record for inner in step.steps for record in self.records(inner)):
                if record["type"].startswith(("assistant.message", "tool.")):
                    record["data"]["parentToolCallId"] = call
                yield record | agent
            yield self._event("subagent.completed", toolCallId=call) | agent
        yield self._event(
            "tool.execution_complete",
            toolCallId=call,
            success=True,
            result={"content": {"skill": "Loaded.", "edit": "Edited."}.get(step.kind, step.body)},
            toolTelemetry={"metrics": self.counts(METRICS)},
            **({"shellExecution": {"exitCode": 0}} if step.kind == "shell" else {}),
        )
        if step.kind == "skill":
            path, body = f"{skill_folder(step.text)}/SKILL.md", instructions(step)
            yield self._event(
                "skill.invoked", name=step.text, path=path, content=body, trigger="agent-invoked"
            )

    def _event(self, type: str, **data: object) -> Record:
        before, self.previous = self.previous, self.uuid()
        return {"type": type, "data": data, "id": self.previous, "timestamp": self.now(), "parentId": before}
