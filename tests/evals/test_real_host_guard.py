import socket

import pytest

from tests.real_hosts.isolation import INSIDE, require_isolation


@pytest.mark.parametrize(("is_marked", "interfaces"), [(False, ["lo"]), (True, ["lo", "eth0"])])
def test_the_harness_starts_no_host_outside_its_namespace(monkeypatch, is_marked, interfaces):
    monkeypatch.setattr(socket, "if_nameindex", lambda: list(enumerate(interfaces)))
    monkeypatch.delenv(INSIDE, raising=False)
    if is_marked:
        monkeypatch.setenv(INSIDE, "1")

    with pytest.raises(RuntimeError):
        require_isolation()
