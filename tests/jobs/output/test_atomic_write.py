import errno
import signal
from pathlib import Path

import pytest

from kitgen.core.problems import KitgenError
from kitgen.jobs.output.atomic_write import write_files

OLD = {"cards.pdf": b"old cards", "kit.pdf": b"old kit", "mine.txt": b"my notes", "gone.png": b"stale"}
NEW = {"cards.pdf": b"new cards", "png/1.png": b"picture", "kit.pdf": b"new kit"}
AFTER = {"mine.txt": b"my notes", "png": None, **NEW}


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None
        for path in folder.rglob("*")
    }


@pytest.fixture
def kit(tmp_path):
    for name, data in OLD.items():
        (tmp_path / name).write_bytes(data)
    return tmp_path


def at_call(monkeypatch, method, number, trouble):
    real, calls = getattr(Path, method), []

    def troubled(*arguments):
        calls.append(arguments)
        if len(calls) == number:
            trouble()
        return real(*arguments)

    monkeypatch.setattr(Path, method, troubled)


def failing(error):
    def trouble():
        raise error

    return trouble


def test_new_files_replace_old_ones_and_leave_the_rest(kit):
    assert write_files(kit, NEW, stale=[kit / "gone.png"]) == [kit / name for name in NEW]
    assert contents(kit) == AFTER


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_full_disk_leaves_the_last_good_kit(kit, monkeypatch, number):
    at_call(monkeypatch, "write_bytes", number, failing(OSError(errno.ENOSPC, "No space")))
    with pytest.raises(KitgenError, match="the disk is full"):
        write_files(kit, NEW)
    assert contents(kit) == OLD


@pytest.mark.parametrize("number", range(1, 4))
def test_a_failure_at_any_step_of_the_swap_is_undone(kit, monkeypatch, number):
    at_call(monkeypatch, "replace", number, failing(OSError(errno.EIO, "Bad disk")))
    with pytest.raises(KitgenError, match="Bad disk"):
        write_files(kit, NEW, stale=[kit / "gone.png"])
    assert contents(kit) == OLD


def test_a_file_that_is_locked_for_a_moment_is_waited_for(kit, monkeypatch):
    at_call(monkeypatch, "replace", 3, failing(PermissionError(errno.EACCES, "In use")))
    write_files(kit, NEW, stale=[kit / "gone.png"])
    assert contents(kit) == AFTER


def test_a_pdf_locked_by_a_viewer_is_named(kit, monkeypatch):
    real, locked = Path.replace, failing(PermissionError(errno.EACCES, "In use"))
    monkeypatch.setattr(Path, "replace", lambda new, to: locked() if to.name == "kit.pdf" else real(new, to))
    with pytest.raises(KitgenError, match=r"kit\.pdf: this file is open in another program.*Close it"):
        write_files(kit, NEW)
    assert contents(kit) == OLD


@pytest.mark.parametrize(("method", "expected"), [("write_bytes", OLD), ("replace", AFTER)])
def test_ctrl_c_leaves_the_old_kit_or_the_whole_new_one(kit, monkeypatch, method, expected):
    at_call(monkeypatch, method, 2, lambda: signal.raise_signal(signal.SIGINT))
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            write_files(kit, NEW, stale=[kit / "gone.png"])
    finally:
        signal.signal(signal.SIGINT, handler)
    assert contents(kit) == expected


def test_a_failed_first_build_leaves_no_folder(tmp_path, monkeypatch):
    at_call(monkeypatch, "write_bytes", 3, failing(OSError(errno.ENOSPC, "No space")))
    with pytest.raises(KitgenError):
        write_files(tmp_path / "out" / "army", NEW)
    assert contents(tmp_path) == {}


def test_an_input_is_neither_overwritten_nor_removed(kit):
    with pytest.raises(KitgenError, match="is an input"):
        write_files(kit, NEW, [kit / ".." / kit.name / "kit.pdf"])
    assert contents(kit) == OLD
    write_files(kit, NEW, [kit / "gone.png"], stale=[kit / "gone.png"])
    assert (kit / "gone.png").read_bytes() == b"stale"


def test_no_name_leads_out_of_the_folder(tmp_path):
    for name in ("../escaped.pdf", str(tmp_path / "escaped.pdf")):
        with pytest.raises(KitgenError, match="outside this folder"):
            write_files(tmp_path / "out", {name: b""})
    assert contents(tmp_path) == {}


def test_a_file_or_folder_in_the_way_is_left_alone(kit):
    with pytest.raises(KitgenError, match="a file stands where a folder is needed"):
        write_files(kit / "mine.txt" / "army", NEW)
    (kit / "odds.pdf").mkdir()
    with pytest.raises(KitgenError, match="a folder stands where this file belongs"):
        write_files(kit, {"odds.pdf": b""})
    assert contents(kit) == OLD | {"odds.pdf": None}
