"""Writes and reads what a fit leaves behind: the constants, the pool, and the whole price list."""

from pathlib import Path

import yaml

from kitgen.core.points import PRICE_LIST_VERSION
from kitgen.editions.shared.pricing.constants import Constants
from tests.benchmarks.games.arena import prices_at
from tests.benchmarks.games.armies import Part, Sort

TESTS = Path(__file__).parents[2]
KEPT = TESTS / "data" / "prices"
WRITTEN_BY = "Written by `python -m tests.benchmarks.games.fit`."


def in_words(parts):
    whole = sum(part.share for part in parts)
    return "; ".join(f"{part.share / whole:.0%} {part.sort} (in {part.size}s)" for part in parts)


def price_list_text(prices):
    lines = []
    for table in prices.price_list():
        lines += ["", f"{table.title}: {', '.join(table.headings[1:])}"]
        lines += [f"{name:20}" + "".join(f"{cost:8.2f}" for cost in row) for name, row in table.rows.items()]
    return "\n".join(lines[1:]) + "\n"


def write(key, constants, pool):
    values = "".join(f"    {name}={value},\n" for name, value in constants.items())
    (TESTS.parent / "kitgen" / "editions" / key / "points" / "fitted.py").write_text(
        f'"""The constants of the prices. {WRITTEN_BY}"""\n\n'
        "from kitgen.editions.shared.pricing.constants import Constants\n\n"
        f"CONSTANTS = Constants(\n{values})\n",
        "utf-8",
    )
    lists = [
        [
            {name: value for name, value in part.sort._asdict().items() if value}
            | {"share": part.share, "size": part.size}
            for part in parts
        ]
        for parts in pool
    ]
    listed = yaml.safe_dump(lists, sort_keys=False, default_flow_style=None, width=110)
    (KEPT / f"{key}-pool.yaml").write_text(
        f"# The strongest lists of each round. {WRITTEN_BY}\n{listed}", "utf-8"
    )
    (KEPT / f"{key}-{PRICE_LIST_VERSION}.txt").write_text(
        price_list_text(prices_at(key, Constants(**constants))), "utf-8"
    )


def pool_of(key):
    def part(share, size, weapons=(), rules=(), **stats):
        return Part(Sort(weapons=tuple(weapons), rules=tuple(rules), **stats), share, size)

    lists = yaml.safe_load((KEPT / f"{key}-pool.yaml").read_text("utf-8"))
    return [tuple(part(**one) for one in parts) for parts in lists]
