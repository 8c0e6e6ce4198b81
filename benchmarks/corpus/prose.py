"""Random text from the grammar in phrases.toml, so that no two messages are alike."""

import re
import tomllib
from math import log
from pathlib import Path
from random import Random

GRAMMAR = {
    name: entries.split() if isinstance(entries, str) else entries
    for name, entries in tomllib.loads(Path(__file__).with_name("phrases.toml").read_text("utf-8")).items()
} | {"n": [str(number) for number in range(2, 400)]}
SLOT = re.compile(r"\{(\w+)\}")
POOL_LINES = 20_000
MOST_OUTPUT_LINES = 2_000


class Prose(Random):
    def __init__(self, seed: str) -> None:
        super().__init__(seed)
        # Tool output is cut from a pool: writing a gigabyte word by word would take minutes.
        self.pools = {kind: [self.say(kind) for _ in range(POOL_LINES)] for kind in ("code", "console")}

    def say(self, name: str, **given: str) -> str:
        if name in given:
            return given[name]
        entry = self.choice(GRAMMAR[name])
        return SLOT.sub(lambda slot: self.say(slot[1], **given), entry) if "{" in entry else entry

    def about(self, median: float, spread: float = 0.8) -> int:
        """Sizes in real logs are long-tailed."""
        return max(round(self.lognormvariate(log(median), spread)), 1)

    def markdown(self, blocks: int) -> str:
        return "\n\n".join(self.say("block") for _ in range(blocks))

    def output(self, kind: str, median_lines: int) -> str:
        count = min(self.about(median_lines, 1.1), MOST_OUTPUT_LINES)
        start = self.randrange(POOL_LINES - count)
        return "\n".join(self.pools[kind][start : start + count])
