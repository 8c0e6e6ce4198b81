import multiprocessing
import os
import signal
import sqlite3
from contextlib import closing

import pytest

from skillvow.check import workers
from skillvow.check.api import check
from skillvow.logs import portions
from skillvow.logs.portions import Portion
from tests.check.chats import BEFORE_PACK, FAILING, PASSING, write
from tests.logs.support import add_session

START_METHODS = [method for method in ("fork", "spawn") if method in multiprocessing.get_all_start_methods()]


@pytest.fixture
def logs(tmp_path):
    for number in range(9):
        write(tmp_path / f"{number}.jsonl", (PASSING, FAILING, BEFORE_PACK)[number % 3])
    return tmp_path


def process_id(portion):
    return os.getpid()


def process_ids(logs, most):
    files = [Portion(path, path.stat().st_size) for path in logs.iterdir()]
    return set(workers.map_logs(process_id, files, workers=most))


@pytest.mark.parametrize("method", START_METHODS)
def test_many_workers_give_the_result_of_one(logs, monkeypatch, method):
    monkeypatch.setattr(workers, "START_METHOD", method)
    monkeypatch.setitem(workers.BYTES_PER_WORKER, method, 1)
    assert os.getpid() not in process_ids(logs, 2)
    assert check([logs], workers=3, timeline=True) == check([logs], workers=1, timeline=True)


@pytest.mark.skipif("fork" not in START_METHODS, reason="only a forked worker inherits handlers")
def test_no_worker_runs_the_callers_signal_handler(logs, monkeypatch):
    monkeypatch.setattr(workers, "START_METHOD", "fork")
    monkeypatch.setitem(workers.BYTES_PER_WORKER, "fork", 1)
    earlier = signal.signal(signal.SIGTERM, lambda *_: ((logs / "cleaned up").touch(), os._exit(0)))
    try:
        check([logs], workers=2)
    finally:
        signal.signal(signal.SIGTERM, earlier)
    assert not (logs / "cleaned up").exists()


def test_small_input_starts_no_process(logs):
    assert process_ids(logs, 4) == {os.getpid()}


@pytest.mark.parametrize("method", START_METHODS)
def test_a_large_database_is_shared_out_and_gives_the_same_result(tmp_path, monkeypatch, method):
    path, sessions = tmp_path / "opencode.db", ["a", "b", "c"]
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for session in sessions:
            add_session(database, session, tmp_path, [{"type": "text", "text": "Done."}])
    whole = check([path])
    assert [transcript.session for transcript in whole.transcripts] == sessions
    monkeypatch.setattr(portions, "LARGEST_WHOLE_STORE", 0)
    monkeypatch.setattr(workers, "START_METHOD", method)
    monkeypatch.setitem(workers.BYTES_PER_WORKER, method, 1)
    assert len(list(portions.portions_of(path, None))) == len(sessions)
    assert check([path], workers=2) == whole


def test_a_folder_gives_no_result_for_side_logs_and_other_files(logs):
    side_log = logs / "agent-k.jsonl"
    side_log.write_text('{"type": "user", "isSidechain": true, "message": {"content": "Go."}}', "utf-8")
    (logs / "notes.txt").write_text("Nothing.", "utf-8")
    assert check([logs]).summary.transcripts == 9
    assert check([logs, side_log]).summary.transcripts == 10
