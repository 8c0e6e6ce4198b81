"""Write a corpus of a given size, with a manifest of what it holds."""

import shutil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec

from .hosts.claude_code import ClaudeCode
from .hosts.codex import Codex
from .hosts.copilot_cli import CopilotCli
from .hosts.cursor import Cursor
from .hosts.gemini_cli import GeminiCli
from .hosts.log import Log
from .hosts.opencode import OpenCode
from .prose import Prose
from .story import Planted, Step, Story, make_skills

WRITERS: dict[str, type[Log]] = {
    "claude-code": ClaudeCode,
    "codex": Codex,
    "gemini-cli": GeminiCli,
    "opencode": OpenCode,
    "copilot-cli": CopilotCli,
    "cursor": Cursor,
}
MB = 1_000_000
INSTALLED_SKILLS = 24
TOLERANCE = 0.03
ROOM_FOR_A_TASK = 150_000
SAMPLED_TASKS = 200
# Every corpus ends on this fault, so that even the smallest, and the hook, have something to find.
LAST_FAULT = "report-malformed"


class Corpus(msgspec.Struct):
    # By conversation id.
    planted: dict[str, Planted]
    size: int
    files: int
    lines: int
    # The median, the 99th percentile and the longest.
    line_sizes: list[int]
    output_share: float


def build_corpus(folder: Path, host: str, size: int, conversations: int, seed: int) -> Corpus:
    """Write the logs to `folder/logs`, unless they are there already."""
    manifest, logs = folder / "manifest.json", folder / "logs"
    if manifest.exists():
        return msgspec.json.decode(manifest.read_bytes(), type=Corpus)
    prose = Prose(f"{seed} {size} {conversations}")
    skills = make_skills(prose, INSTALLED_SKILLS)
    written: dict[Log, Planted] = {}
    # A log ends with a whole task, so a small corpus takes several tries.
    while abs(sum(log.size for log in written) / size - 1) > TOLERANCE:
        shutil.rmtree(logs, ignore_errors=True)
        written = _write_logs(WRITERS[host], logs, prose, skills, size, conversations)
    sizes = sorted(line for log in written for line in log.line_sizes)
    files = [path.stat().st_size for path in logs.rglob("*") if path.is_file()]
    corpus = Corpus(
        planted={log.id: planted for log, planted in written.items()},
        size=sum(files),
        files=len(files),
        lines=len(sizes),
        line_sizes=[sizes[len(sizes) // 2], sizes[len(sizes) * 99 // 100], sizes[-1]],
        output_share=_output_share(WRITERS[host], Story(prose, skills)),
    )
    manifest.write_bytes(msgspec.json.encode(corpus))
    return corpus


def _write_logs(
    writer: type[Log], folder: Path, prose: Prose, skills: dict[str, str], size: int, count: int
) -> dict[Log, Planted]:
    written = {}
    weights = [prose.about(1000, 0.7) for _ in range(count)]
    while weights:
        share = size * weights[-1] / sum(weights)
        weights.pop()
        log, story = writer(folder, Random(prose.random()), skills), Story(prose, skills)
        while log.size + ROOM_FOR_A_TASK < share:
            log.write(story.task())
        log.write(story.task("" if weights else LAST_FAULT))
        written[log] = story.planted
        size -= log.size
    return written


def _output_share(writer: type[Log], story: Story) -> float:
    """How much a sample of tasks shrinks when its tools return nothing."""
    steps = [step for _ in range(SAMPLED_TASKS) for step in story.task()]
    with TemporaryDirectory() as scratch:
        full, silent = (writer(Path(scratch), Random(seed), story.skills) for seed in (0, 1))
        full.write(steps)
        silent.write(map(_silenced, steps))
    return 1 - silent.size / full.size


def _silenced(step: Step) -> Step:
    return step if step.kind == "edit" else Step(step.kind, step.text, "", [*map(_silenced, step.steps)])
