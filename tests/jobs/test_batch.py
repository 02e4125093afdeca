import multiprocessing
import os
import subprocess
import sys
import time

import pytest

from kitgen.core.problems import KitgenError
from kitgen.jobs.batch import map_in_order


@pytest.mark.parametrize("workers", [1, 2])
def test_results_keep_the_order_of_the_tasks(workers):
    assert list(map_in_order(hex, range(50), workers)) == list(map(hex, range(50)))


def process_of(task):
    return task, os.getpid()


def test_this_process_does_the_tasks_that_its_workers_are_too_busy_for():
    tasks, processes = zip(*map_in_order(process_of, range(50), 2, some_here=True), strict=True)
    assert tasks == tuple(range(50))
    assert os.getpid() in processes
    assert len(set(processes)) == 2


def test_closing_stops_busy_workers():
    before = multiprocessing.active_children()
    results = map_in_order(time.sleep, [0, 3600, 3600], 2)
    next(results)
    results.close()
    assert multiprocessing.active_children() == before


def test_a_worker_that_dies_gets_a_message():
    with pytest.raises(KitgenError, match="workers 1"):
        list(map_in_order(os._exit, [1], 2))


def test_workers_end_and_tidy_up_when_their_parent_is_killed(tmp_path):
    script = """
import time
from kitgen.jobs.batch import map_in_order
for _ in map_in_order(time.sleep, [0, 100, 100], 2):
    print("working", flush=True)
"""
    with subprocess.Popen(
        [sys.executable, "-c", script],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    ) as parent:
        parent.stdout.readline()
        assert list(tmp_path.iterdir())
        parent.kill()
        parent.communicate(timeout=60)  # The pipe closes only when every worker has ended.
    assert list(tmp_path.iterdir()) == []


def test_without_semaphores_this_process_does_the_work(monkeypatch):
    def no_room(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr("concurrent.futures.process.ProcessPoolExecutor", no_room)
    assert list(map_in_order(hex, [1, 2], 2)) == ["0x1", "0x2"]
