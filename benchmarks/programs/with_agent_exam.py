"""The skills that agent-exam finds in each log under a folder."""

import json
import sys
from pathlib import Path

from agent_exam.providers.claude_code.transcripts import build_trajectory

found = {
    str(path): [use.skill_name for turn in build_trajectory(str(path)) for use in turn.skill_invocations]
    for path in Path(sys.argv[1]).rglob("*.jsonl")
}
print(json.dumps(found))
