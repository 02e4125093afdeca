"""Spreads tasks over processes. Results keep the tasks' order, whatever the number of workers."""

import os
import shutil
import signal
import tempfile
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from kitgen.core.problems import Place, option, refusal
from kitgen.jobs.output.scratch import scratch_folder
from kitgen.jobs.this_process import STOP_SIGNALS, collect_garbage_seldom

Task = TypeVar("Task")
Result = TypeVar("Result")

_TERMINAL_SIGNALS = set(STOP_SIGNALS) - {signal.SIGTERM}
"""These reach every process of a terminal, and are the main one's to handle."""
_MOST_WORKERS = 61
"""Windows can wait on no more."""
_QUEUED_PER_WORKER = 8
"""Enough tasks to keep a worker busy, and few enough that waiting results take little memory."""
_IN_HAND = 2
"""The tasks that keep a worker busy while this process does one."""


def map_in_order(
    work: Callable[[Task], Result],
    tasks: Iterable[Task],
    workers: int,
    *,
    first_here: bool = False,
    some_here: bool = False,
) -> Generator[Result, None, None]:
    """Yield `work(task)` for each task in order, using up to `workers` processes.

    One worker means this process. Closing the generator stops the others at once. With `first_here` this
    process is one of the workers, and does the first task while the others start. That suits a short job, in
    which it would otherwise only wait. With `some_here` it is also one of the workers, and does any task that
    the others are too busy for. That suits many small tasks.
    """
    if workers <= 1:
        yield from map(work, tasks)
        return
    # Spares multiprocessing, which the static site lacks.
    import multiprocessing  # noqa: PLC0415
    from concurrent.futures import Future  # noqa: PLC0415
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor  # noqa: PLC0415

    workers = min(workers, _MOST_WORKERS)
    others = workers - 1 if first_here or some_here else workers
    not_ours = set(multiprocessing.active_children())
    # Spawn everywhere: it is all that Windows has, and forking is unsafe once Pango has threads.
    spawn = multiprocessing.get_context("spawn")
    with scratch_folder() as scratch:
        try:
            with _terminal_signals_blocked():
                pool = ProcessPoolExecutor(others, spawn, _start_worker, (scratch,))
        except (OSError, NotImplementedError):
            # The system has no room for a pool's semaphores, or has none at all.
            yield from map(work, tasks)
            return
        waiting: deque[Callable[[], Result]] = deque()
        sent: list[Future[Result]] = []
        try:
            for number, task in enumerate(tasks):
                sent = [future for future in sent if not future.done()]
                if first_here and not number:
                    waiting.append(partial(work, task))
                elif some_here and len(sent) >= others * _IN_HAND:
                    waiting.append(partial(_as_it_is, work(task)))
                else:
                    with _terminal_signals_blocked():
                        sent.append(pool.submit(work, task))
                    waiting.append(sent[-1].result)
                if len(waiting) >= workers * _QUEUED_PER_WORKER:
                    yield waiting.popleft()()
            while waiting:
                yield waiting.popleft()()
        except BrokenProcessPool:
            cause = "a worker process ended early, perhaps for lack of memory"
            raise refusal(Place(option("workers")), cause, f"Try again with {option('workers')} 1.") from None
        finally:
            # Workers write only scratch files, so nothing is lost by not waiting for them.
            for process in set(multiprocessing.active_children()) - not_ours:
                process.terminate()
            pool.shutdown()


def _as_it_is(result: Result) -> Result:
    return result


def _start_worker(scratch: str | None) -> None:
    """Set up a new worker to ignore Ctrl-C, put temporary files in `scratch`, and end with its parent."""
    for number in _TERMINAL_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    tempfile.tempdir = scratch  # A worker is stopped, so it cannot clear up after itself.
    threading.Thread(target=_end_with_parent, args=(scratch,), daemon=True).start()
    collect_garbage_seldom()


def _end_with_parent(scratch: str | None) -> None:
    """Wait for the parent process to end, then clear the scratch folder and exit.

    A parent that is killed cannot stop its workers, which would wait for tasks for ever.
    """
    # The static site lacks it.
    import multiprocessing  # noqa: PLC0415

    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    if scratch:
        shutil.rmtree(scratch, ignore_errors=True)
    os._exit(1)


@contextmanager
def _terminal_signals_blocked() -> Iterator[None]:
    """Hold back Ctrl-C, so that a worker started in this block cannot be stopped before it is set up."""
    mask = getattr(signal, "pthread_sigmask", None)
    before = mask(signal.SIG_BLOCK, _TERMINAL_SIGNALS) if mask else None
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, before)
