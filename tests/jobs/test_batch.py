import multiprocessing
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from kitgen.core.problems import KitgenError
from kitgen.jobs.batch import in_order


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
    with pytest.raises(KitgenError, match="workers 1"):
        list(in_order(os._exit, [1], 2))


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_build_leaves_no_temporary_files(tmp_path, workers):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    roster = Path(__file__).parents[2] / "rosters" / "goza.yaml"
    command = [sys.executable, "-m", "kitgen", "build", roster, "--workers", workers]
    subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"TMPDIR": str(scratch)}, check=True, capture_output=True
    )
    assert (tmp_path / "output" / "goza" / "kit.pdf").exists()
    assert list(scratch.iterdir()) == []
