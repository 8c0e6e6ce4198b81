"""Check one log to pay for imports, then print the seconds that a second log takes, and its result."""

import json
import signal
import sys
import time

from skillvow.check.api import check

# Quadratic work may never end.
signal.alarm(60)
check([sys.argv[1]])
start = time.process_time()
(result,) = check([sys.argv[2]]).transcripts
seconds = time.process_time() - start
print(json.dumps({"seconds": seconds, "verdict": result.verdict, "tasks": len(result.tasks)}))
