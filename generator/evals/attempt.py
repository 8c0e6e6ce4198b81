"""One conversation with the host, and whether its log may be scored."""

import os
import re
import shutil
import time
from pathlib import Path
from threading import Event

from msgspec import Struct

from ..errors import SkillvowError
from ..hosts.model import layout_of
from ..privacy import mask, one_line
from ..text import read_text
from .headless import Launch, headless_of, write_file
from .model import Attempt, Run
from .process import Finished, run_program
from .validity import require_valid
from .workspace import router_file, workspace

VERSION_SECONDS = 60
LONGEST_CAUSE = 300


class Conversation(Struct):
    """The host's program, bound to one attempt's folder, switches and time."""

    program: str
    folder: Path
    launch: Launch
    deadline: float
    stop: Event
    printed: bytes = b""

    def call(self, arguments: list[str], session: str, prompt: str = "") -> bytes:
        variables = {**os.environ, **self.launch.environment, "PWD": str(self.folder)}
        finished = run_program(
            [self.program, *(argument.replace("{session}", session) for argument in arguments)],
            folder=self.folder,
            environment={name: value for name, value in variables.items() if value is not None},
            stdin=prompt,
            deadline=self.deadline,
            stop=self.stop,
        )
        self.printed += finished.stdout + finished.stderr
        if finished.status != 0:
            raise SkillvowError(_cause(finished))
        return finished.stdout


def find_program(host: str) -> tuple[str, str]:
    """The host's program and its version, if that is one which we know how to confine."""
    proven, name = headless_of(host).proven, layout_of(host).programs[0]
    if not (program := shutil.which(name)):
        raise SkillvowError(f"{host}: `{name}` is not on the PATH")
    program = str(Path(program).absolute())
    finished = run_program(
        [program, "--version"],
        folder=Path.home(),
        environment=os.environ,
        stdin="",
        deadline=time.monotonic() + VERSION_SECONDS,
        stop=Event(),
    )
    if not (found := re.search(r"\d+\.\d+\.\d+", finished.stdout.decode(errors="replace"))):
        raise SkillvowError(f"{program}: gave no version: {_cause(finished)}")
    have, need = ([int(part) for part in version.split(".")] for version in (found[0], proven))
    if have < need or have[0] != need[0]:
        raise SkillvowError(
            f"{host} {found[0]}: refused, as eval can confine only {proven} and later {need[0]}.x releases"
        )
    return program, found[0]


def make_attempt(run: Run, attempt: Attempt, stop: Event) -> str | None:
    """Keep the attempt's log in the run's folder, or return why it cannot be scored."""
    headless, failures = headless_of(run.host), run.failures_of(attempt)
    shutil.rmtree(failures, ignore_errors=True)
    with workspace(run.host, attempt.case, attempt.arm) as scratch:
        launch = headless.confine(scratch)
        talk = Conversation(run.program, scratch.project, launch, time.monotonic() + run.timeout, stop)
        # It moves to its place only once it is known to be sound, so a log in that place is a finished one.
        log = failures / run.log_of(attempt).name
        try:
            _converse(talk, run, attempt, headless.session_key, log)
            printed = talk.printed.decode(errors="replace")
            if headless.breakdown and (found := re.search(headless.breakdown, printed)):
                raise SkillvowError(f"the host's tools do not work: {one_line(mask(found[1]))}")
            router = router_file(scratch.project, run.host, attempt.arm)
            require_valid(log, len(attempt.case.turns), read_text(router) if router else None)
        except SkillvowError as error:
            write_file(failures / "host-output.txt", talk.printed.decode(errors="replace"))
            return str(error)
    run.log_of(attempt).parent.mkdir(parents=True, exist_ok=True)
    log.replace(run.log_of(attempt))
    failures.rmdir()
    return None


def _converse(talk: Conversation, run: Run, attempt: Attempt, session_key: str, log: Path) -> None:
    arguments = [*talk.launch.arguments, *([f"--model={run.model}"] if run.model else [])]
    session = ""
    try:
        for turn in attempt.case.turns:
            talk.call(
                [*arguments, *(talk.launch.later if session else talk.launch.first)], session, turn.user
            )
            if not (session := _session_in(talk.printed, session_key)):
                raise SkillvowError("the host named no conversation")
    finally:
        if session := _session_in(talk.printed, session_key):
            _keep_log(talk, session, log)
    if not log.exists():
        raise SkillvowError("the host stored no log")


def _session_in(printed: bytes, key: str) -> str:
    found = re.search(rf'"{key}":\s*"([\w-]+)"'.encode(), printed)
    return found[1].decode() if found else ""


def _keep_log(talk: Conversation, session: str, log: Path) -> None:
    log.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(talk.launch.log, list):
        if not talk.stop.is_set():
            talk.deadline = time.monotonic() + VERSION_SECONDS
            log.write_bytes(talk.call(talk.launch.log, session))
        return
    folder, pattern = talk.launch.log
    if stored := list(folder.glob(pattern.format(session=session))):
        shutil.copyfile(max(stored, key=lambda path: path.stat().st_size), log)


def _cause(finished: Finished) -> str:
    if finished.status is None:
        return "timed out"
    text = (finished.stdout + b"\n" + finished.stderr).decode(errors="replace")
    # A stream's last message says more than the chatter on stderr.
    messages = re.findall(r'"(?:message|result)":\s*"((?:[^"\\\n]|\\.)++)"', text)
    said = (messages or [line for line in text.splitlines() if line.strip()] or ["nothing printed"])[-1]
    return f"exit status {finished.status}: {one_line(mask(said))[:LONGEST_CAUSE]}"
