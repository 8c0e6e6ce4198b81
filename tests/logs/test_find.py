import hashlib
import json
import os
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest
import yaml

from skillvow.check.api import check
from skillvow.hosts import HOST_NAMES
from skillvow.logs.find import find_history
from skillvow.logs.read import read_log
from skillvow.reading.projects import is_eval_project
from tests.logs.support import FORMATS, add_session, describe, write

CHAT = FORMATS["openai"][0]["log"]


def logs_under(folder):
    return [Path(each.path) for each in check(folder).transcripts]


def flat(folder):
    return re.sub(r"[^A-Za-z0-9]", "-", str(folder))


def leave_log(host, root, folder, name):
    """Write a log of work in `folder` where the host would, under its own folder `root`."""
    cwd = str(folder)
    match host:
        case "claude-code":
            return write(
                root / "projects" / flat(folder) / f"{name}.jsonl",
                [{"type": "user", "cwd": cwd, "message": {}}],
            )
        case "codex":
            return write(
                root / f"sessions/2027/01/02/{name}.jsonl",
                [{"type": "session_meta", "payload": {"cwd": cwd}}],
            )
        case "gemini-cli":
            write(root / "tmp" / name / ".project_root", cwd)
            return write(root / "tmp" / name / "chats/session-1.jsonl", FORMATS[host][0]["log"])
        case "copilot-cli":
            start = {"type": "session.start", "data": {"context": {"cwd": cwd}}}
            return write(root / "session-state" / name / "events.jsonl", [start])
        case "cursor":
            return write(
                root / "projects" / flat(folder).strip("-") / f"agent-transcripts/{name}/{name}.jsonl", []
            )
    return write(root / f"storage/session/p/{name}.json", {"id": f"ses_{name}", "directory": cwd})


# Each host's folder in the home, the variable that moves it, and its place under that variable.
ROOTS = {
    "claude-code": (".claude", "CLAUDE_CONFIG_DIR", ""),
    "codex": (".codex", "CODEX_HOME", ""),
    "gemini-cli": (".gemini", "GEMINI_CLI_HOME", ".gemini"),
    "opencode": (".local/share/opencode", "XDG_DATA_HOME", "opencode"),
    "copilot-cli": (".copilot", "COPILOT_HOME", ""),
    "cursor": (".cursor", "", ""),
}


@pytest.mark.parametrize("host", HOST_NAMES)
def test_history_is_the_project_and_the_folders_below_it(host, home, project):
    assert host in ROOTS, f"add {host} to ROOTS and to leave_log, in this file"
    (project / "api").mkdir()
    folders = {
        "old": project,
        "below": project / "api",
        "beside": f"{project}-web",
        "trial": "/t/skillvow-eval-1",
    }
    logs = {name: leave_log(host, home / ROOTS[host][0], folder, name) for name, folder in folders.items()}
    os.utime(logs["old"], (1, 1))

    assert find_history([host], project, None).logs == [logs["below"], logs["old"]]
    assert find_history([host], project, datetime(2020, 1, 1, tzinfo=UTC)).logs == [logs["below"]]
    assert set(find_history(HOST_NAMES, None, None).logs) == {logs["old"], logs["below"], logs["beside"]}


@pytest.mark.parametrize("host", [host for host in ROOTS if ROOTS[host][1]])
def test_history_follows_the_hosts_variable(host, project, tmp_path, monkeypatch):
    _, variable, inner = ROOTS[host]
    monkeypatch.setenv(variable, str(tmp_path / "moved"))
    log = leave_log(host, tmp_path / "moved" / inner, project, "a")
    history = find_history([host], project, None)
    assert history.logs == [log]
    assert history.searched[0] in log.parents


def test_history_includes_geminis_sandbox(home, project):
    log = leave_log("gemini-cli", home / ".cache" / ".gemini", project, "a")
    assert find_history(["gemini-cli"], project, None).logs == [log]


def test_history_includes_the_projects_other_worktrees(home, tmp_path):
    main, linked = tmp_path / "main", tmp_path / "elsewhere" / "fix"
    write(main / ".git/worktrees/fix/gitdir", f"{linked / '.git'}\n")
    write(main / ".git/worktrees/fix/commondir", "../..\n")
    write(linked / ".git", "gitdir: ../../main/.git/worktrees/fix\n")
    folders = {"a": main / "api", "b": linked / "api", "c": linked / "web", "d": linked.parent}
    logs = {
        name: leave_log("claude-code", home / ".claude", folder, name) for name, folder in folders.items()
    }
    for start, found in ((main, "abc"), (linked, "abc"), (main / "api", "ab")):
        assert set(find_history(["claude-code"], start, None).logs) == {logs[name] for name in found}


def test_older_gemini_history_is_found_by_its_hash(home, project):
    log = write(home / ".gemini/tmp" / hashlib.sha256(str(project).encode()).hexdigest() / "chats/s.json", {})
    assert find_history(["gemini-cli"], project, None).logs == [log]


@pytest.mark.parametrize("style", [None, "'", '"', ">"])
def test_older_copilot_history_is_found_by_its_workspace_file(style, home, tmp_path):
    project = tmp_path / "Ann's café and shop"
    folder = home / ".copilot/session-state/s1"
    log = write(folder / "events.jsonl", [{"type": "session.start", "data": {}}])
    workspace = {"name": "Print cwd: now", "cwd": str(project)}
    write(folder / "workspace.yaml", yaml.dump(workspace, default_style=style, width=20, sort_keys=False))
    assert find_history(["copilot-cli"], project, None).logs == [log]
    assert find_history(["copilot-cli"], tmp_path / "other", None).logs == []


def test_history_leaves_out_subagents(home, project):
    meta = {"cwd": str(project), "source": {"subagent": "review"}}
    write(home / ".codex/sessions/2027/01/02/k.jsonl", [{"type": "session_meta", "payload": meta}])
    leave_log("claude-code", home / ".claude", project, "agent-k")
    assert find_history(HOST_NAMES, project, None).logs == []


def test_a_folder_gives_its_transcripts_and_its_damaged_logs(tmp_path):
    kept = {
        "a.jsonl": CHAT,
        "b.md": "User: Go.\nAssistant: Done.",
        "c.jsonl": '{"sessionId": "s',
        "chat.jsonl.1": CHAT,
        "chat.jsonl.xz": b"\xfd7zXZ\0",
        "claude.md": "User: Go.\nAssistant: Done.",
        "no-labels.md": "Planned Skills: pdf\n\nDone.\n\nActual Skills: pdf",
        "other-format.json": {"log": {"turns": [{"speaker": "human"}, {"speaker": "bot"}]}},
        "d/e.txt": CHAT,
    }
    passed_over = {
        "README.md": "User: Go.\nAssistant: Done.",
        "labels.json": {"a.jsonl": {"opened": []}},
        "hook.jsonl": [{"session_id": "s", "hook_event_name": "Stop", "cwd": "/shop"}],
        "summary.jsonl": [{"type": "summary", "summary": "Cart"}],
        "empty.jsonl": "",
        "notes.txt": "Nothing.",
        "CLAUDE.md": "User: Go.\nAssistant: Done.",
        "form.md": "Write:\n```\nPlanned Skills: pdf\nActual Skills: pdf\n```\n",
        "chart.png": b"\x89PNG",
    }
    write(tmp_path / "agent-k.jsonl", [{"type": "user", "isSidechain": True, "message": {}}])
    # With no parent to be read with.
    assert check(tmp_path).summary.passed_over == 1
    for name, content in (kept | passed_over).items():
        write(tmp_path / name, content)
    assert logs_under(tmp_path) == [tmp_path / name for name in kept]
    result = check(tmp_path)
    assert {Path(each.path).name for each in result.passed_over} == set(passed_over)
    assert (result.summary.passed_over, result.summary.verdicts["unreadable"]) == (len(passed_over), 4)


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_a_folder_with_a_loop_and_a_pipe(tmp_path):
    log = write(tmp_path / "a/log.jsonl", CHAT)
    (tmp_path / "a/back").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe.jsonl")
    assert logs_under(tmp_path) == [log]


def test_an_unreadable_folder_is_not_passed_over(tmp_path, monkeypatch):
    log, locked, scandir = write(tmp_path / "log.jsonl", CHAT), tmp_path / "locked", os.scandir
    locked.mkdir()

    def refuse(path):
        if path == str(locked):
            raise PermissionError(13, "Permission denied", path)
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refuse)
    assert logs_under(tmp_path) == [log, locked]


def test_the_database_is_read_while_its_host_writes_and_is_left_as_it_was(home, project):
    path = write(home / ".local/share/opencode/opencode.db", b"")
    task = {
        "type": "tool",
        "tool": "task",
        "state": {"status": "completed", "metadata": {"sessionId": "child"}},
    }
    skill = {"type": "tool", "tool": "skill", "state": {"status": "completed", "input": {"name": "pdf"}}}
    expected = {"main": ["call task", "opened pdf by tool in a sub-agent"]}

    def stories():
        return {each.session: [*map(describe, each.events)] for each in read_log(path, project)}

    with closing(sqlite3.connect(path, isolation_level=None)) as host:
        host.execute("PRAGMA journal_mode = WAL")
        add_session(host, "main", project, [task])
        add_session(host, "child", project, [skill, task], parent="main")
        add_session(host, "other", "/elsewhere", [skill])
        expected["main"].append("call task")
        host.execute("BEGIN IMMEDIATE")
        host.execute("DELETE FROM part")
        assert stories() == expected
    before = path.read_bytes()
    assert stories() == expected
    assert find_history(["opencode"], project, None).logs == [path]
    assert (list(path.parent.iterdir()), path.read_bytes()) == ([path], before)


def test_the_database_marks_turns_that_were_reverted(tmp_path):
    with closing(sqlite3.connect(tmp_path / "opencode.db", isolation_level=None)) as host:
        add_session(host, "s1", tmp_path, [{"type": "text", "text": "Go."}])
        host.executescript("""
            UPDATE message SET data = '{"role": "user"}';
            ALTER TABLE session ADD revert DEFAULT '{"messageID": "s1"}';
        """)
    [transcript] = read_log(tmp_path / "opencode.db")
    assert [*map(describe, transcript.events)] == ["user Go.", "undone since 1", "cut"]


def test_a_v2_database_beside_the_sessions_that_it_copied(tmp_path):
    def said(*parts):
        return json.dumps({"time": {"completed": 1}, "content": parts})

    skill = {"type": "tool", "name": "skill", "state": {"status": "completed", "input": {"id": "pdf"}}}
    agent = {"type": "tool", "name": "subagent", "state": {"metadata": {"sessionID": "child"}}}
    with closing(sqlite3.connect(tmp_path / "opencode.db", isolation_level=None)) as host:
        for session in ("old", "copied"):
            add_session(host, session, tmp_path, [{"type": "text", "text": "First."}])
        host.executescript("""
            CREATE TABLE session_v2 (id, parent_id, directory, time_created);
            CREATE TABLE session_message (id, session_id, type, seq, data);
            INSERT INTO session_v2 VALUES ('copied', NULL, '/shop', 1), ('child', 'copied', '/shop', 2);
        """)
        rows = [("copied", said(agent)), ("child", said(skill))]
        host.executemany("INSERT INTO session_message VALUES ('m', ?, 'assistant', 1, ?)", rows)
    assert {each.session: [*map(describe, each.events)] for each in read_log(tmp_path / "opencode.db")} == {
        "old": ["model First."],
        "copied": ["call subagent", "opened pdf by tool in a sub-agent"],
    }


@pytest.mark.parametrize(
    ("cwd", "expected"),
    [("/t/skillvow-eval-1/api", True), (r"C:\t\skillvow-eval-1", True), ("/my-skillvow-eval-1", False)],
)
def test_eval_projects(cwd, expected):
    assert is_eval_project(cwd) == expected
