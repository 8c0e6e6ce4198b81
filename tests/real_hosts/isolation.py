"""The only conditions under which these tests start a host."""

import os
import socket
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".cache" / "real-hosts"
PROGRAMS = CACHE / "node_modules" / ".bin"
# Set only inside the namespace. Without it pytest does not collect this folder.
INSIDE = "SKILLVOW_REAL_HOSTS"
# Links to Node.js and npm, whose own folder may also hold the developer's hosts.
NODE = CACHE / "node"
PATH_WITHOUT_SKILLVOW = f"{PROGRAMS}:{NODE}:/usr/bin:/bin"
PATH = f"{PROGRAMS}:{NODE}:{Path(sys.executable).parent}:/usr/bin:/bin"

UNSHARE = ("unshare", "--user", "--map-root-user", "--net", "--pid", "--kill-child", "--mount-proc")
WITH_LOOPBACK = ("sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"; exit 1', "sh")


def isolated(command, home):
    """`command`, with loopback as its only network, `home` as its home and none of our environment."""
    variables = (f"PATH={PATH}", f"HOME={home}", "LANG=C.UTF-8", f"{INSIDE}=1")
    return ["env", "-i", *variables, *UNSHARE, *WITH_LOOPBACK, *map(str, command)]


def require_isolation():
    if INSIDE not in os.environ or [name for _, name in socket.if_nameindex()] != ["lo"]:
        raise RuntimeError("a real host runs only under `python -m tests.real_hosts`")
