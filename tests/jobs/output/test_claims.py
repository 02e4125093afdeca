import errno
import json
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from kitgen.core.problems import KitgenError
from kitgen.jobs.build import build_kits
from kitgen.jobs.output import claims, manifest
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.output.locks import try_lock

UNITS = "units: [{name: Guard, tier: elite, armour: light}]"


def test_writers_take_turns(tmp_path):
    count = tmp_path / "count"
    count.write_text("0")

    def add_one(_):
        with claims.claimed(tmp_path):
            seen = int(count.read_text())
            time.sleep(0.002)
            write_files(tmp_path, {"count": str(seen + 1).encode()})

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(20)))
    assert (count.read_text(), list(tmp_path.iterdir())) == ("20", [count])


def test_a_writer_that_never_finishes_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(claims, "_PATIENCE_SECONDS", 0.05)
    lock = try_lock(tmp_path)
    with pytest.raises(KitgenError, match="another kitgen is still writing"):
        write_files(tmp_path, {"a": b""})
    lock.release()
    assert list(tmp_path.iterdir()) == []


def test_the_index_is_locked_from_reading_to_writing(tmp_path, monkeypatch):
    (tmp_path / "red.yaml").write_text(UNITS)
    others_got, read = [], manifest.read_manifest
    monkeypatch.setattr(manifest, "read_manifest", lambda out: others_got.append(try_lock(out)) or read(out))
    build_kits([tmp_path / "red.yaml"], tmp_path / "out", only=["army"])
    assert others_got == [None]
    assert len(json.loads((tmp_path / "out/index_files/manifest.json").read_text())["kits"]) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no flock")
def test_a_drive_without_locks_or_links_is_written_and_undone(tmp_path, monkeypatch):
    def unsupported(*_):
        raise OSError(errno.ENOLCK, "Not here")

    monkeypatch.setattr("fcntl.flock", unsupported)
    monkeypatch.setattr(os, "link", unsupported)
    write_files(tmp_path, {"a": b"old"})
    with pytest.raises(KitgenError):
        write_files(tmp_path, {"a": b"new", "b": b"", "b/c": b""})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old"}


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() == 0, reason="nothing is closed to this user")
def test_an_unreadable_kit_folder_fails_only_its_army(tmp_path):
    for stem in ("red", "blue"):
        (tmp_path / f"{stem}.yaml").write_text(UNITS)
    (tmp_path / "out/red").mkdir(0o000, parents=True)
    result = build_kits([tmp_path], tmp_path / "out", only=["cards"], flags={"dpi": 30})
    (tmp_path / "out/red").chmod(0o700)
    assert (len(result.kits), len(result.failed)) == (1, 1)
    assert "red: this cannot be written (Permission denied)" in str(result.problems[-1])
