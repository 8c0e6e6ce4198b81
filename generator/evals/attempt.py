"""One conversation with the host, and whether its log may be scored."""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path
from threading import Event

from msgspec import Struct

from ..cases.model import Case
from ..errors import SkillvowError
from ..hosts.confinement import Headless, Launch, headless_of
from ..hosts.model import layout_of
from ..shared.privacy import mask, one_line
from ..shared.text import read_text
from ..shared.writing import write_file
from .model import Attempt, Run
from .process import Finished, run_program
from .validity import require_valid
from .workspace import router_file, workspace

# For asking the host its version, or for a log.
ERRAND_SECONDS = 60
LONGEST_CAUSE = 300


class HostSession(Struct):
    """The host's program, bound to one attempt's folder, switches and time."""

    program: str
    headless: Headless
    folder: Path
    launch: Launch
    deadline: float
    stop: Event
    printed: str = ""

    def converse(self, case: Case, model: str | None) -> None:
        arguments = [*self.launch.arguments, *([f"--model={model}"] if model else [])]
        for number, turn in enumerate(case.turns):
            # A case writes a typed command as `/name`, and Codex takes `$name`.
            typed = re.sub(r"\A/(?=[\w:.-]+(?:\s|\Z))", self.headless.command_mark, turn.user)
            if number:
                self._call([*arguments, *self.launch.later], self._session_id(), typed)
            else:
                self._call([*arguments, *self.launch.first], "", typed)
            if self.headless.breakdown and (found := re.search(self.headless.breakdown, self.printed)):
                raise SkillvowError(f"the host's tools do not work: {one_line(mask(found[1]))}")

    def read_log(self) -> bytes:
        session = self._session_id()
        if isinstance(self.launch.log, list):
            self.deadline = time.monotonic() + ERRAND_SECONDS
            return self._call(self.launch.log, session)
        folder, pattern = self.launch.log
        if not (stored := list(folder.glob(pattern.format(session=session)))):
            raise SkillvowError("the host stored no log")
        return max(stored, key=lambda path: path.stat().st_size).read_bytes()

    def _session_id(self) -> str:
        if not (found := re.search(rf'"{self.headless.session_key}":\s*"([\w-]+)"', self.printed)):
            raise SkillvowError("the host named no conversation")
        return found[1]

    def _call(self, arguments: list[str], session: str, prompt: str = "") -> bytes:
        variables = {**os.environ, **self.launch.environment, "PWD": str(self.folder)}
        finished = run_program(
            [self.program, *(argument.replace("{session}", session) for argument in arguments)],
            folder=self.folder,
            environment={name: value for name, value in variables.items() if value is not None},
            stdin=prompt,
            deadline=self.deadline,
            stop=self.stop,
        )
        self.printed += (finished.stdout + finished.stderr).decode(errors="replace")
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
        deadline=time.monotonic() + ERRAND_SECONDS,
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
    headless, place = headless_of(run.host), run.log_of(attempt)
    with workspace(run.host, attempt.case, attempt.arm) as scratch:
        launch = headless.confine(scratch)
        session = HostSession(
            run.program, headless, scratch.project, launch, time.monotonic() + run.timeout, stop
        )
        log = scratch.private / place.name
        try:
            session.converse(attempt.case, run.model)
            write_file(log, session.read_log())
            router = router_file(scratch.project, run.host, attempt.arm)
            require_valid(log, len(attempt.case.turns), read_text(router) if router else None)
        except SkillvowError as error:
            failures = run.failures_of(attempt)
            kept = failures / str(len(list(failures.glob("*"))) + 1)
            write_file(kept / "host-output.txt", f"{session.printed}\nskillvow: {error}\n")
            with suppress(SkillvowError):
                write_file(kept / place.name, session.read_log())
            return str(error)
        # A log in its place counts as finished, so it gets there whole or not at all.
        write_file(place, log.read_bytes())
    return None


def _cause(finished: Finished) -> str:
    if finished.status is None:
        return "timed out"
    text = (finished.stdout + b"\n" + finished.stderr).decode(errors="replace")
    # A stream's last message says more than the chatter on stderr.
    messages = re.findall(r'"(?:message|result)":\s*"((?:[^"\\\n]|\\.)++)"', text)
    lines = [line for line in text.splitlines() if line.strip()]
    errors = [line for line in lines if "error" in line.lower()]
    said = (messages or errors or lines or ["nothing printed"])[-1]
    return f"exit status {finished.status}: {one_line(mask(said))[:LONGEST_CAUSE]}"
