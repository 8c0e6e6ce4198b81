"""Run a host's program so that nothing which it starts outlives it."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from threading import Event
from typing import NamedTuple

POLL_SECONDS = 0.1
GRACE_SECONDS = 2


class Finished(NamedTuple):
    # None if it was ended for taking too long, or on request.
    status: int | None
    stdout: bytes
    stderr: bytes


def run_program(
    command: Sequence[str],
    *,
    folder: Path,
    environment: Mapping[str, str],
    stdin: str,
    deadline: float,
    stop: Event,
) -> Finished:
    """`deadline` is on the clock of `time.monotonic`."""
    # Files, not pipes: OpenCode cuts a long export short on a pipe, and a stray child would hold one open.
    with TemporaryFile() as given, TemporaryFile() as stdout, TemporaryFile() as stderr:
        given.write(stdin.encode(errors="backslashreplace"))
        given.seek(0)
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=given,
            stdout=stdout,
            stderr=stderr,
            start_new_session=True,
        )
        try:
            while (status := process.poll()) is None and time.monotonic() < deadline and not stop.is_set():
                with suppress(subprocess.TimeoutExpired):
                    process.wait(POLL_SECONDS)
        finally:
            _end_tree(process)
        stdout.seek(0)
        stderr.seek(0)
        return Finished(status, stdout.read(), stderr.read())


def _end_tree(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
    else:
        # Politely first, so that the host ends the children which it put in groups of their own.
        for ending in (signal.SIGTERM, signal.SIGKILL):
            with suppress(ProcessLookupError, PermissionError, subprocess.TimeoutExpired):
                os.killpg(process.pid, ending)
                process.wait(GRACE_SECONDS)
    process.wait()
