"""Work through many logs, in order, on as many cores as the input repays."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ..errors import SkillvowError

Result = TypeVar("Result")

# Elsewhere fork is unsafe or absent, and a spawned worker has to start Python afresh.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
BYTES_PER_WORKER = {"fork": 3_000_000, "spawn": 30_000_000}
BYTES_FOR_PROGRESS = 200_000_000
MOST_WORKERS = 8
BATCHES_PER_WORKER = 16


def cores() -> int:
    available = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(available or 1, MOST_WORKERS)


def map_logs(
    function: Callable[[Path], Result],
    paths: Sequence[Path],
    *,
    workers: int | None = None,
    progress: bool = False,
) -> Iterator[Result]:
    """`workers` is the most to use. By default none is spawned, as that re-runs an unguarded script."""
    size = sum(map(_size, paths)) if len(paths) > 1 else 0
    if workers is None:
        workers = cores() if START_METHOD == "fork" and _is_single_threaded() else 1
    workers = min(workers, len(paths), size // BYTES_PER_WORKER[START_METHOD])
    is_parallel = workers > 1 and Path("-") not in paths
    results = _in_processes(function, paths, workers) if is_parallel else map(function, paths)
    if not (progress and size > BYTES_FOR_PROGRESS and sys.stderr.isatty()):
        yield from results
        return
    import click

    with click.progressbar(results, len(paths), "Reading logs", file=sys.stderr, show_pos=True) as bar:
        yield from bar


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def _is_single_threaded() -> bool:
    threading = sys.modules.get("threading")
    return threading is None or threading.active_count() == 1


def _in_processes(
    function: Callable[[Path], Result], paths: Sequence[Path], workers: int
) -> Iterator[Result]:
    import multiprocessing
    import signal
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context(START_METHOD)
    # Ctrl-C is the parent's to handle.
    pool = ProcessPoolExecutor(workers, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(function, paths, chunksize=max(len(paths) // (workers * BATCHES_PER_WORKER), 1))
    except BrokenProcessPool:
        raise SkillvowError(
            "a worker process was killed, perhaps for lack of memory; try --workers 1"
        ) from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown(cancel_futures=True)
