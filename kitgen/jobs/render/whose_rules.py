"""The section of a battle's briefing that says whose each house rule is."""

from collections.abc import Collection, Sequence

from kitgen.core.document.blocks import Block, Columns, Heading, Paragraph
from kitgen.core.document.text import Badge, Text, bold, join, join_with, muted
from kitgen.core.roster import Roster
from kitgen.core.words import capitalise_first
from kitgen.jobs.loading.combining.account import Account, Disagreement


def whose_rules_blocks(
    account: Account | None, rosters: Sequence[Roster], special_rules: Collection[str]
) -> tuple[Block, ...]:
    """Return what each army's rules add, and whose hold where they differ.

    `special_rules` are those that the pack prints.
    """
    if not account:
        return ()
    added = [account.added_by(side, special_rules) for side in range(len(rosters))]

    def column(side: int) -> tuple[Block, ...]:
        roster, imprint = rosters[side], account.imprints[side]
        head = join(Badge(roster.faction), " ", bold(roster.name), muted(f" {imprint}"))
        lines = [join(muted(f"{capitalise_first(kind)}: "), names) for kind, names in added[side].items()]
        return (Paragraph(join_with((head, *(lines or [join(muted("Nothing of its own."))])), "\n")),)

    blocks = (*([Columns(column(0), column(1))] if any(added) else []), *_settled(account))
    marks = " or ".join(f"({tag})" for tag in account.tags)
    aside = f"A name with {marks} is only for that army." if account.has_two_meanings else ""
    return (Heading("Whose house rules", aside=aside), *blocks) if blocks else ()


def _settled(account: Account) -> tuple[Block, ...]:
    """Return a paragraph that lists the differences as they were settled, if there were any."""
    side = account.chosen
    if side is None or not account.differences:
        return ()

    def outcome(one: Disagreement) -> Text:
        held, other = (
            "reworded" if value.startswith("“") else value
            for value in (one.values[side], one.values[1 - side])
        )
        return join(f"{one.rule} ", bold(held), muted(f" ({other})"))

    lead = bold(f"Where they differ, the rules of {account.armies[side]} hold")
    listed = join_with(map(outcome, account.disagreements), ". ")
    return (Paragraph(join(lead, muted(" (the others are in brackets)"), ". ", listed, ".")),)
