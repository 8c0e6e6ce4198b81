"""Work through many logs, in order, on as many cores as the input repays."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from ..errors import SkillvowError

if TYPE_CHECKING:
    from ..logs.portions import Portion

Result = TypeVar("Result")

# Elsewhere fork is unsafe or absent, and a spawned worker has to start Python afresh.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
BYTES_PER_WORKER = {"fork": 3_000_000, "spawn": 30_000_000}
BYTES_FOR_PROGRESS = 200_000_000
MOST_WORKERS = 8
BATCHES_PER_WORKER = 8

# In a worker: the function and the portions, which are sent once and not with every batch.
_work: "tuple[Callable[[Portion], Any], Sequence[Portion]]"


def cores() -> int:
    available = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(available or 1, MOST_WORKERS)


def map_logs(
    function: "Callable[[Portion], Result]",
    portions: "Sequence[Portion]",
    *,
    workers: int | None = None,
    progress: bool = False,
) -> Iterator[Result]:
    """`workers` is the most to use. By default none is spawned, as that re-runs an unguarded script."""
    size = sum(portion.size for portion in portions) if len(portions) > 1 else 0
    if workers is None:
        workers = cores() if START_METHOD == "fork" and _is_single_threaded() else 1
    workers = min(workers, len(portions), size // BYTES_PER_WORKER[START_METHOD])
    is_parallel = workers > 1 and all(str(portion.path) != "-" for portion in portions)
    results = _in_processes(function, portions, workers) if is_parallel else map(function, portions)
    if not (progress and size > BYTES_FOR_PROGRESS and sys.stderr.isatty()):
        yield from results
        return
    import click

    with click.progressbar(results, len(portions), "Reading logs", file=sys.stderr, show_pos=True) as bar:
        yield from bar


def _is_single_threaded() -> bool:
    threading = sys.modules.get("threading")
    return threading is None or threading.active_count() == 1


def _in_processes(
    function: "Callable[[Portion], Result]", portions: "Sequence[Portion]", workers: int
) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context(START_METHOD)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (function, portions))
    try:
        for results in pool.map(_work_through, _batches([portion.size for portion in portions], workers)):
            yield from results
    except BrokenProcessPool:
        raise SkillvowError(
            "a worker process was killed, perhaps for lack of memory; try --workers 1"
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            # A forked worker would answer a gentler signal with the caller's handler.
            worker.kill()
        pool.shutdown(cancel_futures=True)


def _batches(sizes: Sequence[int], workers: int) -> Iterator[slice]:
    """Batches shrink towards the end, so that the workers finish together."""
    left = sum(sizes)
    largest = left / (workers * BATCHES_PER_WORKER)
    start = taken = 0
    for end, size in enumerate(sizes, 1):
        taken, left = taken + size, left - size
        if taken > min(largest, left / (workers * 4)) or end == len(sizes):
            yield slice(start, end)
            start, taken = end, 0


def _start_worker(function: "Callable[[Portion], Any]", portions: "Sequence[Portion]") -> None:
    import signal

    global _work
    _work = function, portions
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _work_through(batch: slice) -> list[Any]:
    function, portions = _work
    return list(map(function, portions[batch]))
