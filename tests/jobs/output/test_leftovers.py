import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kitgen.jobs.build import build_kits
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.output.claims import claimed
from kitgen.jobs.output.leftovers import clear_output, new_stage
from kitgen.jobs.render.kit import STEMS

ROOT = Path(__file__).parents[3]
STOPPED_AT_A_RENAME = """
import os, signal, sys
from pathlib import Path
from kitgen.jobs.output.atomic_write import write_files

folder, stop, renames = Path(sys.argv[1]), int(sys.argv[2]), iter(range(int(sys.argv[3]), -9, -1))
if stop != 9:
    signal.signal(stop, signal.SIG_DFL)
sys.addaudithook(lambda event, _: event == "os.rename" and not next(renames) and os.kill(os.getpid(), stop))
write_files(folder, dict.fromkeys("abc", b"new"))
"""


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def stopped_write(folder, stop, renames):
    write_files(folder, dict.fromkeys("abc", b"old"))
    command = [sys.executable, "-c", STOPPED_AT_A_RENAME, folder, str(stop), str(renames)]
    assert subprocess.run(command, cwd=ROOT).returncode != 0


@pytest.mark.parametrize("renames", range(3))
def test_a_kill_leaves_each_file_old_or_new_and_the_next_build_tidies(tmp_path, renames):
    kit = tmp_path / "red"
    stopped_write(kit, 9, renames)
    expected = {name: b"new" if number < renames else b"old" for number, name in enumerate("abc")}
    assert contents(kit).items() > expected.items()
    build_kits([tmp_path / "missing.yaml"], tmp_path)
    assert contents(kit) == expected


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot signal one process")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_request_to_end_waits_for_the_swap(tmp_path, name):
    stopped_write(tmp_path, getattr(signal, name).value, 1)
    assert contents(tmp_path).items() >= dict.fromkeys("abc", b"new").items()


def test_last_good_files_that_release_1_hid_come_back(tmp_path):
    build_kits([ROOT / "rosters/goza.yaml"], tmp_path, flags={"typesetter": "reportlab"})
    kit = tmp_path / "goza"
    good = contents(kit)
    stage = kit / ".kitgen-0123456789ab"
    stage.mkdir()
    for number, stem in enumerate(sorted(STEMS)):
        (kit / f"{stem}.pdf").rename(stage / f"old-{number}")
        (stage / f"new-{number}").write_bytes(b"%PDF half")
    (kit / "army.pdf").write_bytes(b"newer")
    clear_output(tmp_path)
    assert contents(kit) == good | {"army.pdf": b"newer"}


def test_a_hidden_file_that_cannot_be_named_is_kept_in_sight(tmp_path):
    stage = tmp_path / ".kitgen-0123456789ab"
    stage.mkdir()
    for name, data in {"old-0": b"\x89PNG replaced", "old-1": b"\x89PNG last", "new-1": b""}.items():
        (stage / name).write_bytes(data)
    write_files(tmp_path, {"a": b""})
    assert sorted(os.listdir(tmp_path)) == ["a", "recovered"]  # noqa: PTH208
    assert contents(tmp_path / "recovered") == {"89ab-old-1.png": b"\x89PNG last"}


def test_what_is_in_use_or_not_ours_is_left(tmp_path):
    notes = tmp_path / ".kitgen-0123456789ab" / "notes.txt"
    notes.parent.mkdir()
    notes.touch()
    with claimed(tmp_path):
        stage = new_stage(tmp_path)
        stage.mkdir()
        clear_output(tmp_path)
        assert stage.exists()
    assert notes.exists()
