import multiprocessing
import os
import time

import pytest

from kitgen.core.problems import KitgenError
from kitgen.kits.batch import in_order


@pytest.mark.parametrize("workers", [1, 2])
def test_results_keep_the_order_of_the_tasks(workers):
    assert list(in_order(hex, range(50), workers)) == list(map(hex, range(50)))


def test_closing_stops_busy_workers():
    before = multiprocessing.active_children()
    results = in_order(time.sleep, [0, 3600, 3600], 2)
    next(results)
    results.close()
    assert multiprocessing.active_children() == before


def test_a_worker_that_dies_gets_a_message():
    with pytest.raises(KitgenError, match="--workers 1"):
        list(in_order(os._exit, [1], 2))
