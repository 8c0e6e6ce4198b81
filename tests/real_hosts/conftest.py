import os

import pytest

from tests.real_hosts.hosts import HOSTS
from tests.real_hosts.isolation import INSIDE
from tests.real_hosts.machine import Machine
from tests.real_hosts.scripted_model import ScriptedModel

collect_ignore_glob = [] if INSIDE in os.environ else ["test_*.py"]


@pytest.fixture
def model(tmp_path):
    with ScriptedModel() as server:
        yield server
        server.shutdown()
    # For whoever looks into a failure.
    (tmp_path / "requests.jsonl").write_text("\n".join(server.requests), encoding="utf-8")


@pytest.fixture(params=HOSTS, ids=lambda host: host.name)
def host(request):
    return request.param


@pytest.fixture
def machine(host, model, tmp_path):
    return Machine(host, model, tmp_path)
