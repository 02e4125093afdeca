"""The battle job: from two rosters and a scenario to battle.pdf."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from kitgen.core.problems import KitgenError, Place, Problem, Problems, option, quoted, refusal
from kitgen.jobs.loading.armies import load_army
from kitgen.jobs.loading.combining.armies import under_one_rules
from kitgen.jobs.loading.scenarios import scenario_under_rules
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.output.claims import claimed
from kitgen.jobs.output.labels import PdfLabel, read_label
from kitgen.jobs.render.battle import BATTLE_PARTS, distinguish_armies, render_battle
from kitgen.jobs.render.glyphs import army_texts, glyph_warnings
from kitgen.jobs.render.parts import Request
from kitgen.printing.options import PrintOptions
from kitgen.reading.scenario import read_scenario

_MATCHUPS_BOOKMARK = "Matchups: "


@dataclass(frozen=True)
class BattlePack:
    """The battle.pdf that was written, and what it holds."""

    path: Path
    pages: int
    parts: Mapping[str, int]
    """The page count of each part, without any list of contents."""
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
    whose: str | None = None,
    only: Collection[str] = (),
    flags: Mapping[str, object] | None = None,
) -> BattlePack:
    """Write battle.pdf in `output`, for a game between the armies in two roster files.

    If either roster or the scenario is bad, raise KitgenError with the faults of all three, and write
    nothing. `whose` names the army whose house rules hold where the two differ.
    """
    if unknown := [part for part in only if part not in BATTLE_PARTS]:
        raise refusal(
            Place(option("only")), f"unknown part {quoted(unknown[0])}", f"Known: {', '.join(BATTLE_PARTS)}."
        )
    problems, armies, chosen_scenario = Problems(), [], None
    for path in (first, second):
        try:
            armies.append(load_army(path, rules, problems))
        except KitgenError as error:
            problems.add(*error.problems)
    try:
        chosen_scenario = read_scenario(Path(scenario), problems) if scenario else None
    except KitgenError as error:
        problems.add(*error.problems)
    try:
        if len(armies) == 2:
            combined = under_one_rules(armies, whose, problems)
            if chosen_scenario:
                chosen_scenario = scenario_under_rules(
                    chosen_scenario, combined.edition.rules, problems, [army.roster for army in armies]
                )
    except KitgenError as error:
        problems.add(*error.problems)
    problems.raise_errors()

    wanted = [part for part in BATTLE_PARTS if part in only or not only]
    options = (
        load_settings(armies[0].source.parent, flags or {}, cards="cards" in wanted)
        .reported_to(problems)
        .options
    )
    texts = [
        *army_texts(armies[0]),
        *army_texts(armies[1]),
        *(chosen_scenario.printed_texts() if chosen_scenario else ()),
    ]
    one, other = combined.armies
    rosters = distinguish_armies(one.roster, other.roster)
    request = Request(one.edition, options, rosters, chosen_scenario, whose_rules=combined.account)
    problems.add(*glyph_warnings(texts, options), *request.battle.unkillable_warnings())
    joined, counts = render_battle(request, wanted)
    inputs = [one.source, other.source, *([Path(scenario)] if scenario else [])]
    path = Path(output) / "battle.pdf"
    with claimed(path.parent):
        replaced = replaced_game(read_label(path), request)
        write_files(path.parent, {path.name: joined.data}, inputs)
    if replaced:
        remedy = f"To keep several packs, give each its own folder with {option('output')}."
        problems.note(Place(str(path)), f"this replaces the pack for {replaced}", remedy)
    return BattlePack(path, joined.pages, counts, options, list(problems))


def replaced_game(old: PdfLabel, request: Request) -> str | None:
    """Name the game that the old pack was for, or return None if it is this one, with either army first."""
    # Release 1 gave no subject, but named the sides in these bookmarks, or else in the title.
    marked = (
        name.removeprefix(_MATCHUPS_BOOKMARK) for name in old.bookmarks if name.startswith(_MATCHUPS_BOOKMARK)
    )
    sides = old.subject or next(marked, old.title)
    ours = {f"{own.name} against {foe.name}" for own, foe in request.battle.each_way()}
    same_game = {old.title, sides} <= {request.battle.title, *ours}
    if same_game or old.creator != "kitgen":
        return None
    return quoted(sides) if old.title == sides else f"{quoted(sides)} in {quoted(old.title)}"
