"""A model's own answers under the pack to 31 scripted user turns, with long tool results cut short."""

from pathlib import Path

import pytest

from skillvow.check.api import check

LOGS = sorted(Path(__file__).with_name("long").glob("*.jsonl"))


@pytest.mark.parametrize("log", LOGS, ids=[log.stem for log in LOGS])
def test_an_ordinary_working_day_raises_no_alarm(log):
    (result,) = check([log]).transcripts
    assert (result.verdict, result.findings, result.router_loaded) == ("pass", [], True)
    assert len(result.tasks) > 20
