"""A mustered force, as the terminal shows it."""

from kitgen.cli.reports.columns import escaped_table
from kitgen.core.numbers import format_number
from kitgen.core.words import capitalise_first, count_with_noun
from kitgen.jobs.muster.mustering import Muster


def muster_lines(muster: Muster) -> list[str]:
    """Return the force's total, a table of its units, and what a player should know of it."""
    force = muster.force
    rows = [
        (
            unit.name,
            f"{unit.copies} of {owned.copies}",
            str(unit.count * unit.copies),
            format_number((unit.points or 0) * unit.copies),
        )
        for unit, owned, _ in muster.picks
    ]
    size = f"{count_with_noun(force.unit_count, 'unit')}, {count_with_noun(force.figure_count, 'figure')}"
    sentences = [
        *(f"{use.in_words}." for use in muster.quotas if use.points),
        *(f"{remark.cause}. {remark.remedy}".rstrip() for remark in muster.remarks()),
    ]
    return [
        f"{force.name}: {force.points_in_words}, {size} (seed {muster.seed})",
        "",
        *escaped_table([("Unit", "Taken", "Figures", "Points"), *rows]),
        "",
        *map(capitalise_first, sentences),
    ]
