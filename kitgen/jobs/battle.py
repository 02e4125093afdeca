"""The battle job: from two rosters and a scenario to battle.pdf."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from kitgen.core.appearance.factions import apart
from kitgen.core.document.blocks import Sheet
from kitgen.core.problems import KitgenError, Place, Problem, Problems, quoted, refusal
from kitgen.core.words import series
from kitgen.editions.shared.rulebook import differences
from kitgen.jobs.build import cards_of
from kitgen.jobs.loading.armies import Army, load_army
from kitgen.jobs.loading.settings import load_settings
from kitgen.jobs.output.atomic_write import write_files
from kitgen.jobs.render import battle_sheets
from kitgen.jobs.render.battle_sheets import Battle
from kitgen.jobs.render.glyphs import army_texts, glyph_warnings
from kitgen.printing.options import Printed, PrintOptions
from kitgen.reading.scenario import read_scenario

PARTS = ("cards", "briefing", "log", "tracker", "matchups", "reference", "tokens")
"""The log backs on to the briefing, which is done with by the time that figures fall."""
_MOST_DIFFERENCES = 3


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
    if unknown := [part for part in only if part not in PARTS]:
        raise refusal(Place("--only"), f"unknown part {quoted(unknown[0])}", f"Known: {', '.join(PARTS)}.")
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
    if len(armies) == 2:
        _check_same_rules(armies[0], armies[1], problems)
    problems.raise_errors()

    wanted = [part for part in PARTS if part in only or not only]
    options = load_settings(armies[0].source.parent, flags or {}, cards="cards" in wanted).options
    texts = [*army_texts(armies[0]), *army_texts(armies[1]), *(terms.texts() if terms else ())]
    one, other = _opposed(*armies)
    battle = Battle(one.edition, (one.roster, other.roster), terms)
    problems.add(*glyph_warnings(texts, options), *battle.blind_spots())
    parts = {part: _print(part, battle, (one, other), options) for part in wanted}

    from kitgen.printing.pdf.joining import join

    named = [piece for pieces in parts.values() for piece in pieces]
    joined = join(named, battle.title, one.edition.rules.imprint, options)
    inputs = [one.source, other.source, *([Path(scenario)] if scenario else [])]
    (written,) = write_files(Path(output), {"battle.pdf": joined.data}, inputs)
    counts = {part: sum(printed.pages for _, printed in pieces) for part, pieces in parts.items()}
    return BattlePack(written, joined.pages, counts, options, list(problems))


def _check_same_rules(first: Army, second: Army, problems: Problems) -> None:
    """Two files that come to the same numbers and texts are the same rules, whatever they are called."""
    ours, theirs = first.edition.rules, second.edition.rules
    if first.edition.key != second.edition.key:
        reason = f"one is for the {first.edition.key} edition and one for the {second.edition.key} edition"
        remedy = "Give both armies the stats of one edition, and name it in each roster or with --rules."
    else:
        differing = [change.path for change in differences(ours.values, theirs.values)]
        if not differing:
            return
        keys = [".".join(path) for path in differing[:_MOST_DIFFERENCES]]
        more = [f"{len(differing) - len(keys)} more"] * (len(differing) > len(keys))
        reason = f"they differ in {series([*keys, *more])}"
        remedy = "Choose the rules for both with --rules NAME or --rules FILE."
    cause = (
        f"{second.roster.name} follows {quoted(theirs.imprint)} and "
        f"{first.roster.name} follows different rules, {quoted(ours.imprint)}: {reason}"
    )
    problems.error(second.roster.place, cause, remedy)


def _opposed(first: Army, second: Army) -> tuple[Army, Army]:
    """The armies with names, colours and symbols that tell them apart, even if they are one army."""
    factions = apart(first.roster.faction, second.roster.faction)
    one, other = (
        replace(army, edition=first.edition, roster=replace(army.roster, name=faction.name, faction=faction))
        for army, faction in zip((first, second), factions, strict=True)
    )
    return one, other


def _print(
    part: str, battle: Battle, armies: tuple[Army, Army], options: PrintOptions
) -> list[tuple[str, Printed]]:
    """The part's pieces, each with its bookmark."""
    from kitgen.printing.cards.deck import cards_pdf
    from kitgen.printing.sheets.typeset import sheet_pdf

    if part == "cards":
        # One deck, so that the second army fills the first one's last sheet.
        cards = [card for army in armies for card in cards_of(army, options)]
        return [("Cards", cards_pdf(cards, battle.sides, options))]
    if part == "matchups":
        printed = [(sheet.title, sheet_pdf(sheet, options)) for sheet in battle_sheets.matchups(battle)]
        # Both players read theirs at once, so one must not be on the back of the other.
        return [(f"Matchups: {title}", replace(pdf, one_sided=pdf.pages == 1)) for title, pdf in printed]
    content = battle.edition.content()
    sheets: dict[str, Callable[[], Sheet]] = {
        "briefing": lambda: battle_sheets.briefing(battle),
        "tracker": lambda: content.tracker(battle.rosters, battle.turns),
        "log": lambda: battle_sheets.log(battle),
        "reference": content.reference,
        "tokens": content.tokens,
    }
    return [(part.capitalize(), sheet_pdf(sheets[part](), options))]
