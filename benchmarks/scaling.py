"""Grow one thing tenfold at a time. Linear work then takes about ten times as long."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from random import Random

from .corpus import reports
from .corpus.hosts.claude_code import ClaudeCode
from .corpus.prose import Prose
from .corpus.story import Step, Story, make_skills
from .timing import Job, run
from .tools import PROGRAMS, product

GROWTH = 10
# Given a story and 1 or 10, the steps of a log.
Shape = Callable[[Story, int], Iterable[Step]]


def _tasks(story: Story, times: int) -> Iterator[Step]:
    for _ in range(100 * times):
        yield from story.task()


def _skills(story: Story, times: int) -> Iterator[Step]:
    """Installed, and all of them named, planned, opened and reported in one task."""
    story.skills = make_skills(story.prose, 100 * times)
    names = list(story.skills)[1:]
    yield Step("user", f"Use {', '.join(names)}. {story.prose.say('job')}.")
    yield Step(
        "say", reports.planned(story.prose, names, envelope="single", phase="all", consent="not-required")
    )
    yield from (Step("skill", name, story.skills[name]) for name in names)
    yield Step("answer", reports.actual(story.prose, names))


def _sub_agents(story: Story, times: int) -> Iterator[Step]:
    """One deep, then ten, which is as deep as logs are followed."""
    for _ in range(30):
        *start, answer = story.task("auto")
        inner = answer
        for _ in range(times):
            inner = Step("agent", "Pass it on.", "Done.", [*list(story.task("trivial"))[:-1], inner])
        yield from (*start, inner, answer)


def _padded(padding: Callable[[Prose, int, str], str]) -> Shape:
    """Requests, replies, commentary, answers and commands, each with the padding added."""

    def shape(story: Story, times: int) -> Iterator[Step]:
        skill = list(story.skills)[2]
        for step in story.task("approved"):
            if step.kind in ("user", "say", "answer", "shell"):
                step.text += f"\n\n{padding(story.prose, times, skill)}"
            yield step

    return shape


def _repeated(text: str, count: int = 500, end: str = "") -> Shape:
    return _padded(lambda _, times, skill: (text * count * times + end).replace("SKILLNAME", skill))


SHAPES: dict[str, Shape] = {
    "tasks": _tasks,
    "skills": _skills,
    "message-length": _padded(lambda prose, times, _: prose.markdown(30 * times)),
    "nested-sub-agents": _sub_agents,
    "nested-lists": _repeated("> - ", end="Planned Skills: SKILLNAME"),
    "nested-brackets": _repeated("([$(", end="cat SKILLNAME/SKILL.md"),
    "long-word": _repeated("use-a", 2000, "! SKILLNAME"),
    "spaces": _repeated(" \t", 5000, "Outcome SKILLNAME"),
    "unclosed-emphasis": _repeated("**_`Phase ", end="SKILLNAME"),
    "unclosed-tags": _repeated("<system-reminder><skill "),
    "unclosed-quotes": _repeated("use 'SKILLNAME \\\" "),
    "negations": _repeated("do not use only SKILLNAME or ", 100),
    "questions": _repeated("may I also use SKILLNAME and ", 100, "?"),
    "labels": _repeated("Actual Skills: SKILLNAME\n", 100),
    "table-cells": _repeated("| Planned Skills ", end="|"),
    "paths": _repeated("../skills/", end="SKILL.md"),
}


def scaling_row(name: str, seed: int, runs: int, home: Path) -> tuple[str, ...]:
    """The times exclude start-up, which would hide growth."""
    warm_up = _write(_padded(lambda *_: ""), 1, seed + 1, home / name / "warm-up")
    jobs = [
        Job(name, [product() / "python", PROGRAMS / "check_time.py", warm_up, log], _was_read)
        for log in (_write(SHAPES[name], times, seed, home / name / str(times)) for times in (1, GROWTH))
    ]
    for job in jobs * runs:
        run(job, home)
        if job.fault:
            return name, "", "", f"WRONG: {job.fault}"
        job.times.append(json.loads(job.output)["seconds"])
    small, large = (job.seconds for job in jobs)
    return name, f"{small:.3f}", f"{large:.3f}", f"{large / small:.1f}"


def _write(shape: Shape, times: int, seed: int, folder: Path) -> Path:
    prose = Prose(str(seed))
    story = Story(prose, make_skills(prose, 10))
    steps = list(shape(story, times))
    log = ClaudeCode(folder, Random(seed), story.skills)
    log.write(steps)
    return log.path


def _was_read(output: str) -> str:
    result = json.loads(output)
    return "" if result["tasks"] and result["verdict"] in ("pass", "fail", "unverified") else output.strip()
