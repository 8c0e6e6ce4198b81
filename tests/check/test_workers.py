import multiprocessing
import os

import pytest

from skillvow.check import workers
from skillvow.check.api import check
from tests.check.chats import BEFORE_PACK, FAILING, PASSING, write

START_METHODS = [method for method in ("fork", "spawn") if method in multiprocessing.get_all_start_methods()]


@pytest.fixture
def logs(tmp_path):
    for number in range(9):
        write(tmp_path / f"{number}.jsonl", (PASSING, FAILING, BEFORE_PACK)[number % 3])
    return tmp_path


def process_id(path):
    return os.getpid()


@pytest.mark.parametrize("method", START_METHODS)
def test_many_workers_give_the_result_of_one(logs, monkeypatch, method):
    monkeypatch.setattr(workers, "START_METHOD", method)
    monkeypatch.setitem(workers.BYTES_PER_WORKER, method, 1)
    assert os.getpid() not in set(workers.map_logs(process_id, sorted(logs.iterdir()), workers=2))
    assert check([logs], workers=3, timeline=True) == check([logs], workers=1, timeline=True)


def test_small_input_starts_no_process(logs):
    assert set(workers.map_logs(process_id, sorted(logs.iterdir()), workers=4)) == {os.getpid()}
