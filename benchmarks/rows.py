"""What is timed: each row is some jobs, ours first, and the targets that they are held to."""

import json
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from . import verify
from .corpus.build import LAST_FAULT, MB, WRITERS, Corpus, build_corpus
from .corpus.prose import Prose
from .corpus.story import ROUTER, SKILLS, make_skills
from .timing import Job
from .tools import PROGRAMS, ROOT, digest, peer, product, program

# The hook has 0.3 s on a machine where the floor takes 0.155 s, and as much more on a slower one.
HOOK_SECONDS, HOOK_FLOOR_SECONDS = 0.3, 0.155


class Target(Struct):
    """Met if the figure is no greater than the limit."""

    label: str
    figure: Callable[[], float]
    limit: float


class Row(Struct):
    ours: list[Job]
    others: list[Job] = []
    targets: list[Target] = []
    # Jobs whose output must be the same.
    twins: list[Job] = []

    def faults(self) -> list[str]:
        faults = [f"{job.label}: {job.fault}" for job in (*self.ours, *self.others) if job.fault]
        differ = len({job.output.strip() for job in self.twins}) > 1
        return [*faults, "one worker and many give different output"] if differ else faults


class Bench(Struct):
    corpora_folder: Path
    home: Path
    seed: int
    scale: float
    peers: tuple[str, ...]
    corpora: dict[str, Corpus] = {}

    def logs(self, megabytes: float, count: int, host: str = "claude-code") -> tuple[Path, Corpus]:
        size = round(megabytes * MB * (self.scale if megabytes > 1 else 1))
        count = max(round(count * self.scale), 1)
        name = f"{host}-{size / MB:g}MB-in-{count}"
        folder = self.corpora_folder / f"{name}-seed{self.seed}-{digest([ROOT / 'benchmarks' / 'corpus'])}"
        self.corpora[name] = build_corpus(folder, host, size, count, self.seed)
        return folder / "logs", self.corpora[name]


def _skillvow(*arguments: Path | str) -> list[Path | str]:
    return [product() / "skillvow", *arguments]


def _check(logs: Path, corpus: Corpus, label: str = "check") -> Job:
    return Job(label, _skillvow("check", logs), partial(verify.check_text, corpus), 1, size=corpus.size)


def _twins(function: str, format: str, logs: Path, corpus: Corpus, check: Callable[[str], str]) -> list[Job]:
    api: list[Path | str] = [product() / "python", PROGRAMS / "with_api.py", function, logs, format]
    alone = _skillvow(function, logs, "--format", format, "--workers", "1")
    return [
        Job(f"{function}, {format}, Python API", api, check, size=corpus.size),
        Job(f"{function}, {format}, one worker", alone, check, int(function == "check"), size=corpus.size),
    ]


def _check_row(logs: Path, corpus: Corpus) -> Row:
    twins = _twins("check", "json", logs, corpus, partial(verify.check_json, corpus))
    return Row([_check(logs, corpus), *twins], twins=twins)


def _floor(logs: Path, corpus: Corpus) -> Job:
    command: list[Path | str] = [product() / "python", PROGRAMS / "floor.py", logs]
    return Job("floor", command, lambda output: verify.mentions(output, str(corpus.lines)), size=corpus.size)


def _reading(logs: Path, corpus: Corpus) -> Job:
    # A request for each task, and a reply for each proposal.
    messages = sum(len(task) for planted in corpus.planted.values() for task in planted.tasks)
    command: list[Path | str] = [product() / "python", PROGRAMS / "read_only.py", logs]
    return Job(
        "reading alone", command, lambda output: verify.mentions(output, str(messages)), size=corpus.size
    )


def _peer(name: str, bench: Bench, logs: Path, corpus: Corpus) -> Job:
    if name != "promptfoo":
        script = PROGRAMS / ("with_agent_exam.py" if name == "agent-exam" else "with_strands.py")
        command: list[Path | str] = [peer(name) / "bin" / "python", script, logs]
        return Job(name, command, partial(verify.skills_json, corpus), size=corpus.size)
    tests = []
    for path in sorted(logs.rglob("*.jsonl")):
        # Every sub-agent opens a skill.
        is_used = path.stem not in corpus.planted or corpus.planted[path.stem].opened
        assertion = {"type": "skill-used" if is_used else "not-skill-used", "value": {"pattern": "*"}}
        tests.append({"vars": {"log": str(path)}, "assert": [assertion]})
    config, results = bench.home / "promptfoo.json", bench.home / "results.json"
    provider = f"file://{PROGRAMS / 'promptfoo_provider.cjs'}"
    config.write_text(json.dumps({"prompts": ["{{log}}"], "providers": [provider], "tests": tests}), "utf-8")
    command = [
        program("node"),
        peer(name) / "node_modules" / ".bin" / name,
        "eval",
        "-c",
        config,
        "-o",
        results,
    ]
    command += ["--no-cache", "--no-write", "--no-table", "--no-progress-bar"]
    return Job(name, command, lambda _: verify.promptfoo_file(corpus, results), size=corpus.size)


def _time_target(ours: Job, other: Job, limit: float) -> Target:
    label = f"time per byte ÷ that of {other.label}"
    return Target(label, lambda: ours.seconds / ours.size / (other.seconds / other.size), limit)


def beside_peers(bench: Bench, megabytes: float, count: int, times_faster: int) -> Row:
    logs, corpus = bench.logs(megabytes, count)
    row = _check_row(logs, corpus)
    row.others = [_peer(name, bench, logs, corpus) for name in bench.peers]
    row.others += _reading(logs, corpus), _floor(logs, corpus)
    row.targets = [
        _time_target(row.ours[0], job, 1 / times_faster) for job in row.others if job.label == "agent-exam"
    ]
    return row


def gigabyte(bench: Bench) -> Row:
    row = beside_peers(bench, 1000, 2000, times_faster=5)
    row.targets.append(_time_target(row.ours[0], row.others[-1], 1))
    return row


def _beside_claude_code(bench: Bench, row: Row) -> Row:
    row.others = [_check(*bench.logs(100, 200), "check on Claude Code")]
    row.targets = [_time_target(row.ours[0], row.others[0], 1.5)]
    return row


def other_host(bench: Bench, host: str) -> Row:
    return _beside_claude_code(bench, _check_row(*bench.logs(100, 200, host)))


def usage(bench: Bench) -> Row:
    logs, corpus = bench.logs(100, 200)
    check = partial(verify.usage_json, corpus)
    job = Job("usage, json", _skillvow("usage", logs, "--format", "json"), check, size=corpus.size)
    jobs = [job, *_twins("usage", "json", logs, corpus, check)]
    return _beside_claude_code(bench, Row(jobs, twins=jobs))


def hook(bench: Bench) -> Row:
    """The turn ends on a malformed report. A claim of one more skill makes the hook look further back."""
    logs, corpus = bench.logs(50, 1)
    (planted,) = corpus.planted.values()
    log = next(logs.glob("projects/*/*.jsonl"))

    def job(label: str, claimed: str = "", *, is_true: bool = True) -> Job:
        report = f"Actual Skills: {claimed}\nChanged from plan: added it\nOutcome: complete\nEvidence: above"
        payload = {"transcript_path": str(log), "last_assistant_message": report if claimed else None}
        rules = {LAST_FAULT} if is_true else {LAST_FAULT, "actual-overclaimed"}
        command = _skillvow("hook", "--host", "claude-code")
        return Job(label, command, partial(verify.hook_feedback, rules), stdin=json.dumps(payload))

    jobs = [
        job("hook"),
        job("hook, reusing an earlier skill", min(planted.opened - {ROUTER})),
        job("hook, claiming a skill never named", "never-named", is_true=False),
        job("hook, claiming a skill named like a common word", "order", is_true=False),
    ]
    floor = _floor(logs, corpus)

    def seconds(job: Job) -> float:
        return job.seconds / max(floor.seconds / HOOK_FLOOR_SECONDS, 1)

    targets = [Target(f"{job.label}: adjusted seconds", partial(seconds, job), HOOK_SECONDS) for job in jobs]
    return Row(jobs, [floor], targets)


def one_huge_log(bench: Bench) -> Row:
    logs, corpus = bench.logs(1000, 1)
    row = _check_row(logs, corpus)
    row.others = [_floor(logs, corpus)]
    return row


def html(bench: Bench) -> Row:
    logs, corpus = bench.logs(1000, 2000)

    def check(output: str) -> str:
        return verify.mentions(output, *(conversation[:8] for conversation in corpus.planted))

    job = Job("check, html", _skillvow("check", logs, "--format", "html"), check, 1, size=corpus.size)
    jobs = [job, *_twins("check", "html", logs, corpus, check)]
    return Row(jobs, [_check(logs, corpus, "check, text")], twins=jobs)


def install(bench: Bench) -> Row:
    """`doctor` follows `install` in each round, and so finds a fresh install."""
    project = bench.home / "project"
    skills = make_skills(Prose(str(bench.seed)), max(round(1000 * bench.scale), 3))
    del skills[ROUTER]

    def lay_out() -> None:
        shutil.rmtree(project)
        for name, text in skills.items():
            (project / SKILLS / name).mkdir(parents=True)
            (project / SKILLS / name / "SKILL.md").write_text(text, "utf-8")

    def catalogued(_: str) -> str:
        return verify.mentions(
            "".join(path.read_text("utf-8") for path in project.glob(".skillvow/**/*.md")), *skills
        )

    def counted(output: str) -> str:
        return "" if json.loads(output)["hosts"][0]["skills"] == len(skills) else "other skills than planted"

    installing = Job("install", _skillvow("install", "--host", "codex"), catalogued, prepare=lay_out)
    command = _skillvow("doctor", "--host", "codex", "--format", "json")
    return Row([installing, Job("doctor", command, counted)])


def rendering(bench: Bench, command: str, pattern: str) -> Row:
    out = bench.home / "out"

    def written(_: str) -> str:
        return "" if any(out.rglob(pattern)) else f"no {pattern} was written"

    clear = partial(shutil.rmtree, out, ignore_errors=True)
    return Row([Job(command, _skillvow(command, "--out", out), written, prepare=clear)])


ROWS: dict[str, Callable[[Bench], Row]] = {
    "45kb": partial(beside_peers, megabytes=0.045, count=1, times_faster=2),
    "100mb": partial(beside_peers, megabytes=100, count=200, times_faster=3),
    "1gb": gigabyte,
    **{host: partial(other_host, host=host) for host in WRITERS if host != "claude-code"},
    "usage": usage,
    "hook": hook,
    "1gb-log": one_huge_log,
    "html": html,
    "install": install,
    "build": partial(rendering, command="build", pattern="SKILL.md"),
    "docs": partial(rendering, command="docs", pattern="index.html"),
}
