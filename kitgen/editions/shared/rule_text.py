"""Rulings, suggestions and house rules as blocks, for any edition."""

from collections.abc import Callable, Collection, Iterable, Sequence
from fractions import Fraction
from textwrap import shorten

from kitgen.core.document.blocks import Balanced, Block, Cell, Column, Heading, Paragraph, Table, row
from kitgen.core.document.text import (
    HOUSE_MARK,
    SPECIAL_MARK,
    Span,
    Text,
    bold,
    join,
    join_with,
    muted,
    prose,
)
from kitgen.core.numbers import format_chance
from kitgen.core.schema.rule_tree import Change
from kitgen.core.words import capitalise_first, key_as_words, list_in_words, title
from kitgen.editions.shared import ruling_mark
from kitgen.editions.shared.own_terrain import own_kind_in_brief
from kitgen.editions.shared.rulebook import Rulebook

TEXT_KEYS = ("special_rules", "game_rules", "phases", "rulings", "suggestions")
"""The parts of a rules file that hold named texts."""
NOT_IN_ODDS = "The odds take no account of rules that are only text."
_FLIERS = (
    "**Fliers** land after each move, never in a building or bunker. They take cover, and are shot and "
    "charged, like anyone else."
)

OddsExample = tuple[str, Fraction | None, Fraction | None]
"""An attack that a house rule affects, in words, with its chance before and after."""


def house_span(name: str) -> Span:
    """Return the name in the colour of house rules, with their mark after it."""
    return Span(f"{name}{HOUSE_MARK}", bold=True, tone="house")


def house_name(rules: Rulebook, name: str) -> Span:
    """Return the name that leads a text of the house's: marked, unless the rules stand alone."""
    return bold(f"{name}.") if rules.standalone else house_span(name)


def special_span(text: str, *, marked: bool = True) -> Span:
    """Return a number in bold, with the mark and colour of a special rule unless `marked` is false."""
    return Span(text + SPECIAL_MARK, bold=True, tone="house") if marked else bold(text)


def is_text_only(rules: Rulebook, change: Change) -> bool:
    """Whether this house rule changes no dice."""
    table, name = change.path[0], change.path[-1]
    return not rules.effects[name] if table == "special_rules" else table in TEXT_KEYS


def may_change_odds(rules: Rulebook, change: Change) -> bool:
    """Whether this house rule may have an example of its odds. Terrain gives only cover that has its own."""
    return change.path[0] != "terrain" and not is_text_only(rules, change)


def has_text_rules(rules: Rulebook, specials: Iterable[str] | None = None) -> bool:
    """Whether any house rule is only text. Of the special rules, only `specials` count, if it is given."""
    for_everyone = any(
        change.path[0] in TEXT_KEYS and change.path[0] != "special_rules" for change in rules.differences
    )
    return for_everyone or bool(rules.text_only_rules(rules.effects if specials is None else specials))


def odds_caveat(rules: Rulebook, specials: Iterable[str] | None = None) -> tuple[Paragraph, ...]:
    """Return a note that the odds leave out rules that are only text, if there are any."""
    return (Paragraph(NOT_IN_ODDS, small=True),) if has_text_rules(rules, specials) else ()


def ruling_or_pointer(rules: Rulebook, name: str, ours: str) -> Text:
    """Return our sentence for part of a ruling, or a pointer to the house's ruling that replaced it.

    `ours` is marked up for `prose`. The result is "" if house rules removed the ruling.
    """
    if rules.values["rulings"].get(name):
        where = ruling_mark.unless_standalone(rules, "the house ruling", "the finer points")
        return join(house_name(rules, title(name)), f" See {where}.")
    return ruling_mark.sentence_if_ours(rules, name, ours) if name in rules.ruling_numbers else ""


def join_sentences(*texts: Text) -> Text:
    """Join the texts with spaces, leaving out any that are empty."""
    return join_with(filter(None, texts), " ")


def rulings_section(rules: Rulebook) -> tuple[Block, ...]:
    """Return the numbered rulings under their heading: ours, or the house's in their place."""
    ours = rules.our_rulings()
    suffix = ruling_mark.unless_standalone(rules, ": house rule")
    paragraphs = [
        Paragraph(
            join(house_name(rules, title(name) + suffix), " ", text) if text else prose(ours[name]),
            "•" if rules.standalone else f"R{rules.ruling_numbers[name]}",
        )
        for name, text in rules.values["rulings"].items()
        if text or ours[name]
    ]
    return two_column_section(_rulings_heading(rules), paragraphs)


def _rulings_heading(rules: Rulebook) -> Heading:
    """Return the heading over the rulings, which says whose they are."""
    if rules.standalone:
        return Heading("Finer points")
    if any(rules.values["rulings"].values()):
        return Heading("Rulings", aside=f"Not the author’s: ours, or with {HOUSE_MARK} the house’s.")
    return Heading("Our rulings", aside="Not the author’s: they settle what the posts leave open.")


def two_column_section(heading: Heading, blocks: Sequence[Block]) -> tuple[Block, ...]:
    """Return the blocks in two columns under a heading, or nothing if there are no blocks."""
    return (heading, Balanced(tuple(blocks))) if blocks else ()


def suggestion_paragraphs(rules: Rulebook, only: Collection[str] | None = None) -> tuple[Paragraph, ...]:
    """Return a paragraph for each suggestion, or for those in `only`.

    One that the house changed is marked.
    """
    edition = rules.unchanged()

    def heading(name: str) -> Span:
        shown = title(name).replace("Set up", "Set-up")
        is_ours = rules.suggestion(name) == edition.suggestion(name)
        return bold(f"{shown}.") if is_ours else house_name(rules, shown)

    names = [name for name in only or rules.values["suggestions"] if name in rules.values["suggestions"]]
    return tuple(Paragraph(join(heading(name), " ", rules.suggestion(name))) for name in names)


def game_rule_paragraphs(rules: Rulebook, phase: str) -> tuple[Paragraph, ...]:
    """Return a bullet for each text that house rules add to this phase."""
    added = rules.values["game_rules"][phase]
    return tuple(
        Paragraph(join(house_name(rules, title(name)), " ", text), "•") for name, text in added.items()
    )


def special_rule_text(rules: Rulebook, name: str, whose: str = "") -> Text:
    """Return a special rule's name, its own text, and what it does to the dice.

    `whose` names the lines that have it, if the whole unit does not.
    """
    head = f"{title(name)} ({whose})." if whose else f"{title(name)}."
    if not rules.effects[name]:
        return join(bold(head), " ", rules.text_of(name))
    texts = dict.fromkeys(filter(None, (rules.own_text(name), rules.effects_text(name))))
    return join(Span(SPECIAL_MARK + head, bold=True, tone="house"), " ", " ".join(texts))


def special_rules_heading(rules: Rulebook, names: Collection[str]) -> Heading:
    """Return the heading over these special rules, which explains their mark if any changes the dice."""
    if any(rules.effects[name] for name in names):
        return Heading("Special rules", aside=f"Numbers marked {SPECIAL_MARK} already include them.")
    return Heading("Special rules")


def special_rule_texts(rules: Rulebook, names: Collection[str]) -> list[Text]:
    """Return the text of each named special rule, and then what a card has no room to say of fliers."""
    texts = [special_rule_text(rules, name) for name in names]
    flies = any("flies" in rules.effects[name] for name in names)
    return [*texts, prose(_FLIERS)] if flies else texts


def special_rule_paragraphs(rules: Rulebook, names: Collection[str]) -> tuple[Paragraph, ...]:
    """Return `special_rule_texts` as paragraphs."""
    return tuple(map(Paragraph, special_rule_texts(rules, names)))


def house_legend(rules: Rulebook) -> tuple[Paragraph, ...]:
    """Return a note that explains the house rules' mark and lists what they removed, if there are any."""
    if not rules.changes:
        return ()
    gone = [key_as_words(c.path[-1]) for c in rules.changes if c.after is None and len(c.path) == 2]
    removed = f" Removed: {list_in_words(gone)}." if gone else ""
    caveat = f" {NOT_IN_ODDS}" if has_text_rules(rules) else ""
    differs = f" marks what differs from {rules.edition_values['name']}.{removed}{caveat}"
    return (Paragraph(join(house_span(""), differs), small=True),)


def house_rule_changes(
    rules: Rulebook,
    format_value: Callable[[Change, object], str],
    odds_example: Callable[[Change], OddsExample | None],
) -> tuple[Block, ...]:
    """Return tables of every change that house rules make, with an example of its odds before and after.

    `format_value` words a changed value, and `odds_example` finds the example.
    """
    if not rules.changes:
        return ()

    def example_cells(change: Change) -> tuple[Text | Cell, ...]:
        if is_text_only(rules, change):
            return muted("Text: not in the odds"), "", ""
        found = odds_example(change) if may_change_odds(rules, change) else None
        return (
            (found[0], *map(_optional_chance_cell, found[1:]))
            if found
            else (muted("Changes no odds"), "", "")
        )

    changed, specials = [], []
    for change in sorted(rules.changes, key=lambda change: change.path[0] in TEXT_KEYS):
        if change.path[0] == "special_rules":
            specials.append(row(special_rule_text(rules, change.path[1]), *example_cells(change)))
        else:
            changed.append(
                row(bold(_change_name(change)), *_was_and_now(change, format_value), *example_cells(change))
            )
    heads = (Column(head, "left", 1, wraps=True) for head in ("Rule", "Was", "Now"))
    tables = (
        Table((*heads, *_example_columns("Before", "After")), tuple(changed)),
        Table(
            (Column("Special rule", "left", 3, wraps=True), *_example_columns("Without", "With")),
            tuple(specials),
        ),
    )
    heading = Heading("What the house rules change", aside=rules.imprint)
    return heading, *(table for table in tables if table.rows), *house_legend(rules)


def _example_columns(before: str, after: str) -> tuple[Column, ...]:
    return Column("For example", "left", 2, wraps=True), Column(before, even=True), Column(after, even=True)


def _was_and_now(change: Change, format_value: Callable[[Change, object], str]) -> tuple[Text, Text]:
    if change.path[0] in TEXT_KEYS:
        text = change.after["text"] if change.path[0] == "phases" else change.after
        now = "removed" if text is None else shorten(text, 90, placeholder=" …")
        return "new" if change.before is None else "ours", now
    if change.path[0] == "terrain":
        return "new", bold(own_kind_in_brief(change.after))
    was = "new" if change.before is None else format_value(change, change.before)
    return was, bold("removed" if change.after is None else format_value(change, change.after))


def _change_name(change: Change) -> str:
    """Return a change's name, such as "Beast: melee", or "Flamer (weapon)" for a whole entry."""
    table, *keys = map(key_as_words, change.path)
    if len(keys) == 1 and (change.before is None or change.after is None):
        return f"{capitalise_first(keys[0])} ({table.removesuffix('s')})"
    return capitalise_first(": ".join([table, *keys][-2:]))


def _optional_chance_cell(chance: Fraction | None) -> Cell:
    return Cell(muted("n/a")) if chance is None else chance_cell(chance)


def chance_cell(chance: Fraction) -> Cell:
    """Return a cell that shows a chance as a percentage, shaded darker the likelier it is."""
    return Cell(format_chance(chance), shade=float(chance))
