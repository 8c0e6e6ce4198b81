import json
from collections.abc import Iterator

from ..story import SKILLS, Step, as_read
from .log import PROJECT, Log, Record

USAGE = "input_tokens cached_input_tokens output_tokens reasoning_output_tokens total_tokens"


class Codex(Log):
    ordinal = -1
    turn = ""

    def place(self) -> str:
        time = self.now()[:19].replace(":", "-")
        return f"sessions/{time[:10].replace('-', '/')}/rollout-{time}-{self.id}.jsonl"

    def opening(self) -> Iterator[Record]:
        meta: Record = {
            "session_id": self.session,
            "id": self.id,
            "cwd": PROJECT,
            "source": "cli",
        }
        meta |= {"cli_version": "0.177.4", "thread_source": "user", "history_mode": "paginated"}
        if self.parent:
            origin = {"parent_thread_id": self.parent.id}
            meta |= origin | {"thread_source": "subagent", "source": {"subagent": {"thread_spawn": origin}}}
        yield self._line("session_meta", meta)
        listing = "".join(f"- {name}: (file: r1/{name}/SKILL.md)\n" for name in self.skills)
        text = f"### Skill roots\n- `r1` = `{PROJECT}/{SKILLS}`\n### Available skills\n{listing}"
        yield self._message("developer", f"<skills_instructions>\n{text}</skills_instructions>")

    def records(self, step: Step) -> Iterator[Record]:
        if step.kind == "user":
            self.turn = self.uuid()
            yield self._line("event_msg", {"type": "task_started", "turn_id": self.turn})
            yield self._line("turn_context", {"turn_id": self.turn, "cwd": PROJECT, "model": "a-model"})
            yield self._message("user", step.text)
            yield self._item("UserMessage", content=[{"type": "text", "text": step.text}])
        elif step.kind == "think":
            yield self._response("reasoning", summary=[], encrypted_content=step.text.encode().hex())
        elif step.kind in ("say", "answer"):
            fields = {"id": self.uuid(), "phase": "commentary" if step.kind == "say" else "final_answer"}
            yield self._item("AgentMessage", content=[{"type": "Text", "text": step.text}], **fields)
            yield self._message("assistant", step.text, **fields)
            if step.kind == "answer":
                ending = {"type": "task_complete", "turn_id": self.turn, "last_agent_message": step.text}
                yield self._line("event_msg", ending)
        else:
            yield from self._spawn(step) if step.kind == "agent" else self._script(as_read(step))
            usages = {
                name: self.counts(USAGE) for name in ("usage", "turn_token_usage", "thread_token_usage")
            }
            yield self._line("token_usage_record", {"thread_id": self.id, "turn_id": self.turn} | usages)
            yield self._line("event_msg", {"type": "token_count", "info": usages})

    def _script(self, step: Step) -> Iterator[Record]:
        call, output = f"call_{self.uuid()}", "Patched."
        if step.kind == "edit":
            added = step.body.replace("\n", "\n+")
            patch = f"*** Begin Patch\n*** Update File: {step.text}\n@@\n+{added}\n*** End Patch"
            source = f"text(await tools.apply_patch({json.dumps(patch)}));"
            yield self._response("custom_tool_call", call_id=call, name="exec", input=source)
        else:
            command = f"sed -n '1,2000p' {step.text}" if step.kind == "read" else step.text
            source = f"text(await tools.exec_command({json.dumps({'cmd': command})}));"
            yield self._response("custom_tool_call", call_id=call, name="exec", input=source)
            parsed = {"type": "read", "path": step.text} if step.kind == "read" else {"type": "unknown"}
            yield self._item(
                "CommandExecution",
                command=["/bin/bash", "-lc", command],
                cwd=f"file://{PROJECT}",
                parsed_cmd=[parsed | {"cmd": command}],
                status="completed",
                aggregated_output=step.body,
                exit_code=0,
            )
            output = json.dumps({"exit_code": 0, "output": step.body}, ensure_ascii=False)
        parts = [{"type": "input_text", "text": text} for text in ("Script completed\nOutput:\n", output)]
        yield self._response("custom_tool_call_output", call_id=call, output=parts)

    def _spawn(self, step: Step) -> Iterator[Record]:
        call, arguments = f"call_{self.uuid()}", json.dumps({"task_name": "part", "message": step.text})
        yield self._response("function_call", name="spawn_agent", arguments=arguments, call_id=call)
        yield self._item("SubAgentActivity", id=call, kind="started", agent_thread_id=self.delegate(step))
        yield self._response("function_call_output", call_id=call, output='{"task_name":"/root/part"}')
        content = [{"type": "input_text", "text": step.body}]
        yield self._response("agent_message", author="/root/part", recipient="/root", content=content)

    def _message(self, role: str, text: str, **more: object) -> Record:
        content = [{"type": "output_text" if role == "assistant" else "input_text", "text": text}]
        return self._response("message", role=role, content=content, **more)

    def _response(self, type: str, **fields: object) -> Record:
        origin = {"turn_id": self.turn} | (
            {"content_item_kinds": ["user.text"]} if fields.get("role") == "user" else {}
        )
        payload = {
            "type": type,
            "id": self.uuid(),
            **fields,
            "internal_chat_message_metadata_passthrough": origin,
        }
        metadata = self.counts("history_sequence sampled_through_sequence")
        return self._line("response_item", payload) | {"metadata": metadata}

    def _item(self, type: str, **fields: object) -> Record:
        payload = {"type": "item_completed", "thread_id": self.id, "turn_id": self.turn}
        item = {"type": type, "id": self.uuid(), **fields}
        return self._line("event_msg", payload | {"item": item, "completed_at_ms": self.ms})

    def _line(self, type: str, payload: Record) -> Record:
        self.ordinal += 1
        return {"timestamp": self.now(), "ordinal": self.ordinal, "type": type, "payload": payload}
