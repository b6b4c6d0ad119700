"""A second Python process, which never outlives this one."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context, parent_process
from threading import Thread
from typing import TypeVar

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def new_process() -> ProcessPoolExecutor:
    """It starts when it is first given work, with the code as it then stands."""
    return ProcessPoolExecutor(1, get_context("spawn"), _settle_in)


def in_two_processes(work: Callable[[_Job], _Result], jobs: Sequence[_Job], fewest: int) -> Iterator[_Result]:
    """Results, and any error, come in order. The second process starts from the back, and works until they meet.

    Fewer jobs than `fewest` are not shared, since they would be done before a second process had started.
    """
    process = new_process()
    queue = ThreadPoolExecutor(1)  # left to itself, the process would claim three jobs at a time

    def hand_over(job: _Job) -> _Result:
        return process.submit(work, job).result()

    try:
        shared = range(len(jobs)) if len(jobs) >= fewest else ()
        handed = {place: queue.submit(hand_over, jobs[place]) for place in reversed(shared)}
        for place, job in enumerate(jobs):
            yield work(job) if place not in handed or handed[place].cancel() else handed[place].result()
    finally:
        for pool in (queue, process):
            pool.shutdown(wait=False, cancel_futures=True)


def tune_python() -> None:
    """Each of these saves up to a second a build."""
    gc.set_threshold(100_000)  # SymPy and matplotlib hold millions of small objects, which are slow to sweep
    atexit.register(gc.freeze)  # and Python would sweep them all once more on its way out
    sys.setswitchinterval(0.0002)  # or the second process stands idle while a thread here waits to feed it


def _settle_in() -> None:
    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(0)

    tune_python()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C then ends it with no traceback
    Thread(target=end_with_parent, daemon=True).start()
