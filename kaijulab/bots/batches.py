"""Sharing numbered jobs among an executor's workers, with only a few in flight at a time."""

import numbers
import signal
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from time import perf_counter
from typing import TypeVar

from kaijulab.engine import SetupError
from kaijulab.engine.words import cite

T = TypeVar("T")

MAX_WORKERS = 256
_BATCH_SECONDS = 0.2
"""Long enough to hide the cost of sending a batch, and short enough to lose little to a stop."""


def run_jobs(
    job: Callable[[int], T], count: int, workers: int | str, executor: Executor | None
) -> Generator[T, None, None]:
    """`job(n)` for each n below `count`, as they finish. Closing it cancels the rest."""
    if executor is not None:
        if workers != 1:
            raise SetupError("Give either workers or an executor, not both.")
        if not isinstance(executor, Executor):
            raise SetupError(
                f"executor must be a concurrent.futures.Executor, not {type(executor).__name__}. "
                "For Dask, give client.get_executor()."
            )
        yield from _in_batches(job, count, executor, in_flight=MAX_WORKERS)
    elif (processes := min(count, _count_workers(workers))) == 1:
        yield from map(job, range(count))
    else:
        yield from _in_processes(job, count, processes)


def _count_workers(workers: int | str) -> int:
    if workers in ("all", -1):
        from loky import cpu_count

        return int(cpu_count())
    if not isinstance(workers, numbers.Integral) or not 1 <= workers <= MAX_WORKERS:
        raise SetupError(
            f'workers must be "all" or a number from 1 to {MAX_WORKERS}, not {cite(workers)}.'
        )
    return int(workers)


def _in_processes(job: Callable[[int], T], count: int, processes: int) -> Iterator[T]:
    from loky import ProcessPoolExecutor

    # An interrupt goes to the whole process group, and only the parent should answer it.
    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    pool = ProcessPoolExecutor(processes, **deaf)
    try:
        # Killing the workers ends their batches, so nothing is left to cancel.
        yield from _in_batches(job, count, pool, 2 * processes, cancels=False)
    finally:
        pool.shutdown(kill_workers=True)


def _in_batches(
    job: Callable[[int], T], count: int, executor: Executor, in_flight: int, cancels: bool = True
) -> Iterator[T]:
    pending: set[Future[tuple[list[T], float]]] = set()
    sent, finished, seconds = 0, 0, 1e-9
    try:
        while finished < count:
            while sent < count and len(pending) < in_flight:
                # Batches shrink towards the end, so that the workers finish together.
                size = max(1, int(min(_BATCH_SECONDS * finished / seconds, (count - sent) / 8)))
                pending.add(executor.submit(_batch, job, range(sent, sent + size)))
                sent += size
            done, pending = wait(pending, return_when=FIRST_COMPLETED)
            for future in done:
                results, took = future.result()
                finished, seconds = finished + len(results), seconds + took
                yield from results
    finally:
        for future in pending if cancels else ():
            future.cancel()


def _batch(job: Callable[[int], T], jobs: range) -> tuple[list[T], float]:
    start = perf_counter()
    return [job(number) for number in jobs], perf_counter() - start
