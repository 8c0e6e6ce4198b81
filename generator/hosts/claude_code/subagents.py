"""Finds what Claude Code's sub-agents did: in side files, in the parent's own records, or nowhere."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ...reading.events import Event, Transcript, Unseen
from ...reading.log import Log
from ...reading.projects import entries
from ...reading.side_logs import SideLogs, is_plain_id
from ...reading.values import as_text


class Subagents:
    def __init__(
        self, log: Path, side_logs: SideLogs, read: Callable[[Log], Transcript], is_stream: bool
    ) -> None:
        self._is_stream = is_stream
        self._log = log
        self._folders_by_session: dict[str, list[Path]] = {}
        self._side_logs = side_logs
        self._read = read
        # The line of each call that has no result yet.
        self.running: dict[str, int] = {}
        self._inline: set[str] = set()
        # The model may stop to wait for such an agent, and its task goes on.
        self.in_background = False

    def start(self, call: str, line: int) -> None:
        self.running[call] = line

    def saw_inline(self, call: str | None) -> None:
        """Old logs do not say which call a sub-agent's record belongs to."""
        self._inline.update([call] if call else self.running)

    def finish(self, call: str, details: dict[str, Any], result: str, session: str) -> list[Event]:
        line = self.running.pop(call, None)
        if line is None or result.startswith("<tool_use_error>"):
            return []
        is_launch = details.get("status") == "async_launched"
        self.in_background |= is_launch
        if is_plain_id(run := as_text(details.get("runId"))):
            return self._workflow(line, run, session)
        agent = as_text(details.get("agentId")) or next(iter(re.findall(r"agentId: (\w+)", result)), "")
        events = self._side_logs.events(line, self._places(agent, session), self._read)
        if events is not None:
            return events
        if is_launch and self._is_stream:
            # Its records may yet come.
            self.running[call] = line
            return []
        is_known = call in self._inline or details.get("totalToolUseCount") == 0
        return [] if is_known else [Unseen(line)]

    def unfinished(self) -> list[Event]:
        return [Unseen(line) for call, line in self.running.items() if call not in self._inline]

    def _workflow(self, line: int, run: str, session: str) -> list[Event]:
        """Only the folder of a workflow's run says which agents it had."""
        files = [
            path
            for folder in self._folders(session)
            for path in entries(folder / "workflows" / run, ".jsonl")
        ]
        agents = [
            self._side_logs.events(line, [path], self._read)
            for path in files
            if path.name.startswith("agent-")
        ]
        work = [event for events in agents for event in events or ()]
        return work if agents and None not in agents else [*work, Unseen(line)]

    def _places(self, agent: str, session: str) -> list[Path]:
        return [folder / f"agent-{agent}.jsonl" for folder in self._folders(session) if is_plain_id(agent)]

    def _folders(self, session: str) -> list[Path]:
        if session not in self._folders_by_session:
            folder = self._log.parent
            # A fork keeps the session id of the log that it copies, and a copied log may have been renamed.
            owners = filter(is_plain_id, dict.fromkeys((self._log.name.partition(".")[0], session)))
            places = (
                *(f"{folder}/{owner}/subagents" for owner in owners),
                str(folder),
                f"{folder}/subagents",
            )
            self._folders_by_session[session] = list(map(Path, filter(os.path.isdir, places)))
        return self._folders_by_session[session]
