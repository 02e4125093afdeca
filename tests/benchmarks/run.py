"""Times whole kitgen processes against a baseline B, in which WeasyPrint writes a one-line page.

    python tests/benchmarks/run.py [--runs N] [ROW ...]

B is taken again before each run, since a shared machine's speed drifts. Each figure is a median.
Memory is the peak of the largest single process, workers included.
It needs os.wait4, so Linux or macOS. The exit status is 1 if a row misses its target.
"""

import argparse
import ctypes.util
import json
import os
import platform
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import yaml

SAMPLE = str(Path(__file__).resolve().parents[2] / "rosters" / "jendari-collective.yaml")
ENEMY = str(Path(SAMPLE).with_stem("house-baronor"))
CAMPAIGN = str(Path(SAMPLE).parent / "examples" / "invasion-of-goza.yaml")
BASELINE = ["-c", "import weasyprint; weasyprint.HTML(string='<p>One line</p>').write_pdf('line.pdf')"]
FRONTS = ["--only", "cards", "--backs", "none"]

TIERS = ("hero", "elite", "veteran", "regular", "basic")
ARMOUR = ("none", "light", "medium", "heavy", "very heavy")
TYPES = ("infantry", "infantry", "infantry", "beast", "monster", "heavy vehicle")
WEAPONS = ("small arms", "repeater", "grenades", "destroyer", "heavy destroyer", "stalker rifle")
PLACES = ("Ash", "Cabolt", "Dune", "Ember", "Frost", "Iron", "Marsh", "Night", "Storm", "Void")
ROLES = ("Guard", "Lancers", "Raiders", "Rangers", "Reavers", "Sentinels", "Troopers", "Wardens")


class Measure(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


class Row(NamedTuple):
    title: str
    arguments: Callable[[Path], list[str]]
    """Writes the row's inputs into a folder, and gives its command."""
    times: float
    megabytes: int | None = None
    of: str = "B"


def random_unit(dice: random.Random, number: int) -> dict:
    kind = dice.choice(TYPES)
    return {
        "name": f"{dice.choice(PLACES)} {dice.choice(ROLES)} {number}",
        "type": kind,
        "count": dice.randint(1, 10) if kind == "infantry" else 1,
        "tier": dice.choice(TIERS),
        "armour": dice.choice(ARMOUR),
        "weapons": dice.sample(WEAPONS, dice.randint(1, 3)),
        "points": dice.randint(10, 300),
    }


def armies(folder: Path, count: int, units: int) -> str:
    dice, folder = random.Random(1), folder / f"{count}-of-{units}"
    folder.mkdir(exist_ok=True)
    for army in range(count):
        lines = [f"  - {json.dumps(random_unit(dice, army * units + n))}\n" for n in range(units)]
        (folder / f"army-{army}.yaml").write_text(f"name: Company {army}\nunits:\n{''.join(lines)}")
    return str(folder)


def typed_list(folder: Path, lines: int) -> str:
    dice, path = random.Random(1), folder / "list.txt"
    shape = "- {count}x {name} ({tier} {type}, {armour} armour): {carried} [{points} pts]\n"
    units = (random_unit(dice, number) for number in range(lines))
    path.write_text("".join(shape.format(**unit, carried=", ".join(unit["weapons"])) for unit in units))
    return str(path)


def changed(folder: Path, sample: str, change: Callable[[list[dict]], list[dict]]) -> str:
    roster = yaml.safe_load(Path(sample).read_text(encoding="utf-8"))
    path = folder / f"{Path(sample).stem}.json"
    path.write_text(json.dumps(roster | {"units": change(roster["units"])}))
    return str(path)


def without_last_units(folder: Path) -> str:
    """The samples are a fair game, which needs no advice."""
    return changed(folder, ENEMY, lambda units: units[:-2])


def doubled(folder: Path, sample: str) -> str:
    return changed(folder, sample, lambda units: [u | {"copies": 2 * u.get("copies", 1)} for u in units])


def singles(folder: Path, sample: str) -> str:
    """Write an army of 200 units of one figure each, from the sample's kinds of small figure."""

    def one_each(units: list[dict]) -> list[dict]:
        kinds = [unit for unit in units if "figures" not in unit and unit.get("count", 1) > 1]
        return [kinds[n % len(kinds)] | {"name": f"Figure {n}", "count": 1, "copies": 1} for n in range(200)]

    return changed(folder, sample, one_each)


def rows() -> dict[str, Row]:
    subsets = ctypes.util.find_library("harfbuzz-subset")
    odds = ["odds", "shoot", "--attacker", "elite", "--target", "heavy", "--weapon", "repeater"]
    return {
        "help": Row("`kitgen --help`", lambda _: ["--help"], 0.6),
        "check": Row("`check` of a sample", lambda _: ["check", SAMPLE], 0.6),
        "list": Row("`check` of a typed list of 2,000 lines", lambda at: ["check", typed_list(at, 2_000)], 2),
        "odds": Row("One `odds` answer", lambda _: odds, 0.6),
        "points": Row("`points` for a sample", lambda _: ["points", SAMPLE], 0.6),
        "muster": Row(
            "`muster` from 2,000 units",
            lambda at: ["muster", armies(at, 1, 2_000), ENEMY, "--points", "2000", "--seed", "1"],
            3,
        ),
        "games": Row(
            "400 games between the samples",
            lambda _: ["balance", SAMPLE, ENEMY, "--seed", "1", "--no-advice"],
            15,
            200,
        ),
        "doubled": Row(
            "400 games with twice the figures",
            lambda at: ["balance", doubled(at, SAMPLE), doubled(at, ENEMY), "--seed", "1", "--no-advice"],
            4,
            of="games",
        ),
        # A 25th of the games, so that taking as long means 25 times as long a game.
        "singles": Row(
            "16 games of 200 single figures a side",
            lambda at: [
                *("balance", singles(at, SAMPLE), singles(at, ENEMY)),
                *("--games", "16", "--seed", "1", "--no-advice"),
            ],
            1,
            of="games",
        ),
        "advice": Row(
            "400 uneven games, with advice",
            lambda folder: ["balance", SAMPLE, without_last_units(folder), "--seed", "1"],
            45,
            200,
        ),
        "scenario": Row(
            "`scenario` for the samples: an assault, the slowest",
            lambda _: ["scenario", SAMPLE, ENEMY, "--mission", "assault", "--seed", "1"],
            30,
            200,
        ),
        "forecast": Row("The sample campaign's forecast", lambda _: ["campaign", CAMPAIGN, "--forecast"], 60),
        "cards": Row("One sample army, `--only cards`", lambda _: ["build", SAMPLE, "--only", "cards"], 0.9),
        "kit": Row("One sample army, the whole kit", lambda _: ["build", SAMPLE], 3 if subsets else 4, 250),
        "club": Row(
            "40 armies of 12 units, whole kits",
            lambda folder: ["build", armies(folder, 40, 12)],
            9 if subsets else 30,
            250,
        ),
        "2000": Row("2,000 units, fronts", lambda at: ["build", armies(at, 1, 2_000), *FRONTS], 3, 150),
        "20000": Row(
            "20,000 units, fronts", lambda at: ["build", armies(at, 1, 20_000), *FRONTS], 11, 600, "2000"
        ),
    }


def measure_once(arguments: list[str], folder: Path) -> Measure:
    shutil.rmtree(folder / "output", ignore_errors=True)
    with (folder / "log.txt").open("wb") as log:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(arguments)} failed:\n{(folder / 'log.txt').read_text()[-2000:]}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return Measure(seconds, usage.ru_utime + usage.ru_stime, peak_bytes / 1e6)


def measure(arguments: list[str], folder: Path, runs: int) -> tuple[Measure, float]:
    """The job's figures, and B as it stood meanwhile."""
    pairs = [(measure_once(BASELINE, folder), measure_once(arguments, folder)) for _ in range(runs)]
    seconds, cpu_seconds, megabytes = zip(*(job for _, job in pairs), strict=True)
    baseline = statistics.median(baseline.seconds for baseline, _ in pairs)
    return Measure(statistics.median(seconds), statistics.median(cpu_seconds), max(megabytes)), baseline


def main() -> None:
    table = rows()
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(table)}; default: all")
    parser.add_argument("--runs", type=int, default=3, help="runs of each row; default: 3")
    chosen = parser.parse_args()
    if unknown := set(chosen.rows) - set(table):
        parser.error(f"unknown rows: {', '.join(sorted(unknown))}")
    wanted = {name for row in chosen.rows or table for name in (row, table[row].of)}
    missed = False
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed kitgen is not compiled on every run.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measure_once(["-m", "kitgen", "build", SAMPLE], folder)  # Warms the bytecode and font caches.
        in_b = {"B": 1.0}
        print(f"{platform.platform()}, Python {platform.python_version()}, {os.cpu_count()} cores\n")
        print(
            "| Job | Time | CPU time | B | Ratio | Target | Peak memory | Target | Met |\n" + "|---" * 9 + "|"
        )
        for key, row in table.items():
            if key not in wanted:
                continue
            got, baseline = measure(["-m", "kitgen", *row.arguments(folder)], folder, chosen.runs)
            in_b[key] = got.seconds / baseline
            ratio, unit = in_b[key] / in_b[row.of], "B" if row.of == "B" else f"x the row {row.of}"
            met = ratio <= row.times and got.megabytes <= (row.megabytes or got.megabytes)
            missed |= not met
            verdict = "yes" if met else "NO"
            print(
                f"| {row.title} | {got.seconds:.2f} s | {got.cpu_seconds:.2f} s | {baseline:.2f} s "
                f"| {ratio:.2f} {unit} | {row.times} | {got.megabytes:.0f} MB | "
                f"{row.megabytes or ''} | {verdict} |",
                flush=True,
            )
    sys.exit(missed)


if __name__ == "__main__":
    main()
