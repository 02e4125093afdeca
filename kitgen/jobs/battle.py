"""The battle job: from two rosters and a scenario to battle.pdf."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from kitgen.core.problems import KitgenError, Place, Problem, Problems, option, quoted, refusal
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.same_rules import shared_edition
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.render.battle import BATTLE_PARTS, opposed, render_battle
from kitgen.jobs.render.glyphs import army_texts, glyph_warnings
from kitgen.jobs.render.parts import Request
from kitgen.printing.options import PrintOptions
from kitgen.reading.scenario import read_scenario


@dataclass(frozen=True)
class BattlePack:
    path: Path
    pages: int
    parts: Mapping[str, int]
    """The page count of each part, without the notes pages between them."""
    options: PrintOptions
    problems: list[Problem]
    """Warnings and notes."""


def build_battle(
    first: str | Path,
    second: str | Path,
    output: str | Path = "output",
    *,
    scenario: str | Path | None = None,
    rules: str | Path | None = None,
    only: Collection[str] = (),
    flags: Mapping[str, object] | None = None,
) -> BattlePack:
    """Raises KitgenError with the faults of all three files, and then writes nothing."""
    if unknown := [part for part in only if part not in BATTLE_PARTS]:
        raise refusal(
            Place(option("only")), f"unknown part {quoted(unknown[0])}", f"Known: {', '.join(BATTLE_PARTS)}."
        )
    problems, armies, terms = Problems(), [], None
    for path in (first, second):
        try:
            armies.append(load_army(path, rules, problems))
        except KitgenError as error:
            problems.add(*error.problems)
    try:
        terms = read_scenario(Path(scenario), problems) if scenario else None
    except KitgenError as error:
        problems.add(*error.problems)
    try:
        if len(armies) == 2:
            shared_edition(armies)
    except KitgenError as error:
        problems.add(*error.problems)
    problems.raise_errors()

    wanted = [part for part in BATTLE_PARTS if part in only or not only]
    options = (
        load_settings(armies[0].source.parent, flags or {}, cards="cards" in wanted)
        .reported_to(problems)
        .options
    )
    texts = [*army_texts(armies[0]), *army_texts(armies[1]), *(terms.texts() if terms else ())]
    one, other = armies
    request = Request(one.edition, options, opposed(one.roster, other.roster), terms)
    problems.add(*glyph_warnings(texts, options), *request.battle.blind_spots())
    joined, counts = render_battle(request, wanted)
    inputs = [one.source, other.source, *([Path(scenario)] if scenario else [])]
    (written,) = write_files(Path(output), {"battle.pdf": joined.data}, inputs)
    return BattlePack(written, joined.pages, counts, options, list(problems))
