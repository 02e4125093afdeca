"""Real processes that are stopped, or have nowhere to print."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot signal one process")

KITGEN = [sys.executable, "-m", "kitgen"]
ARMY = ["build", Path(__file__).parents[2] / "rosters/goza.yaml", "--only", "army"]
STOPPED_AT_AN_IMPORT = """
import signal, sys
signal.signal(signal.{stop}, signal.{handler})

class Dropped:
    def __del__(self):
        signal.raise_signal(signal.{stop})

sys.addaudithook(lambda event, about: event == "import" and about[0] == "{module}" and {action})
from kitgen.cli.app import main
main()
"""


def stopped(folder, stop, module, handler="default_int_handler", action="signal.raise_signal(signal.{})"):
    script = STOPPED_AT_AN_IMPORT.format(
        stop=stop, module=module, handler=handler, action=action.format(stop)
    )
    result = subprocess.run([sys.executable, "-c", script, *ARMY], cwd=folder, capture_output=True, text=True)
    return result.returncode, result.stderr


@pytest.mark.parametrize("module", ["kitgen.cli.stopping", "typer", "yaml"])
def test_ctrl_c_while_starting_is_quiet(tmp_path, module):
    assert stopped(tmp_path, "SIGINT", module) == (130, "")


def test_ctrl_c_in_a_finaliser_is_not_lost(tmp_path):
    assert stopped(tmp_path, "SIGINT", "typer", action="Dropped()") == (130, "")


def test_a_closed_terminal_stops_a_build_unless_under_nohup(tmp_path):
    assert stopped(tmp_path, "SIGHUP", "yaml", "SIG_DFL") == (130, "")
    assert stopped(tmp_path, "SIGHUP", "yaml", "SIG_IGN")[0] == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="no device that is always full")
@pytest.mark.parametrize("command", ["--help", "schema"])
def test_standard_output_on_a_full_disk_gets_one_line(command):
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*KITGEN, command], stdout=full, stderr=subprocess.PIPE, text=True)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "No space left on device" in line) == (1, True)


def test_a_closed_pipe_is_quiet_and_stops_no_build(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as closed:
        result = subprocess.run([*KITGEN, "schema"], stdout=closed, stderr=subprocess.PIPE)
        assert (result.returncode, result.stderr) == (1, b"")
        subprocess.run([*KITGEN, *ARMY], cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=closed, check=True)
    assert (tmp_path / "output/goza/army.pdf").exists()
