"""Install the pinned hosts, then run this folder's tests in isolation. Arguments go to pytest."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.real_hosts.hosts import HOSTS
from tests.real_hosts.isolation import CACHE, NODE, PROGRAMS, ROOT, isolated

HERE = Path(__file__).parent


def link_node():
    NODE.mkdir(parents=True, exist_ok=True)
    for name in ("node", "npm"):
        (NODE / name).unlink(missing_ok=True)
        (NODE / name).symlink_to(shutil.which(name) or sys.exit(f"These tests need `{name}`."))


def install_hosts(home):
    pins = (HERE / "package.json").read_text(encoding="utf-8")
    stamp = CACHE / "installed.json"
    if stamp.exists() and stamp.read_text(encoding="utf-8") == pins:
        return
    (CACHE / "package.json").write_text(pins, encoding="utf-8")
    download = ["npm", "install", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund"]
    subprocess.run(download, cwd=CACHE, check=True)
    # An install script may start its host, so those run in isolation too.
    scripts = ["npm", "rebuild", "--offline", *json.loads(pins)["dependencies"]]
    subprocess.run(isolated(scripts, home), cwd=CACHE, check=True)
    stamp.write_text(pins, encoding="utf-8")


def main():
    if sys.platform != "linux":
        sys.exit("These tests need Linux network namespaces.")
    with tempfile.TemporaryDirectory(prefix="skillvow-hosts-") as home:
        link_node()
        install_hosts(home)
        # A missing one would be looked for further along the PATH, where the developer's own may be.
        if missing := [host.name for host in HOSTS if not (PROGRAMS / host.command.split()[0]).exists()]:
            sys.exit(f"Not installed: {', '.join(missing)}. Delete {CACHE} and try again.")
        pytest = [sys.executable, "-m", "pytest", "-o", f"testpaths={HERE}", *sys.argv[1:]]
        return subprocess.run(isolated(pytest, home), cwd=ROOT, check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
