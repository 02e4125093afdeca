"""Turns the reference or the handout into text that a phone can flow, with its drawings as SVG."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kitgen.core.appearance.colours import WHITE
from kitgen.core.document import blocks
from kitgen.core.document.blocks import Block
from kitgen.core.document.text import Badge, Die, Span, Text, join
from kitgen.jobs.render.parts import PARTS, Request
from kitgen.printing.layout.block_slices import slices_of
from kitgen.printing.layout.flow import stack
from kitgen.printing.style import style_for
from kitgen.web.engine.armies.checking import checked_army
from kitgen.web.engine.messages import Arguments, Json, malformed
from kitgen.web.engine.pictures import SCREEN_OPTIONS, box_svg
from kitgen.web.engine.play.pairing import own_obstacles, refuse_obstacles
from kitgen.web.engine.play.print_settings import measure_for
from kitgen.web.engine.session import Session

_DRAWING_WIDTH = 280


def table_reference(session: Session, arguments: Arguments) -> Json:
    """Return the reference or the handout for an army's rules, as blocks for a page to show."""
    checked, piece = (
        checked_army(session, arguments.text("army")),
        arguments.optional("piece", str) or "reference",
    )
    if piece not in ("reference", "handout"):
        raise malformed("piece")
    if not checked.rules.edition:
        refuse_obstacles(own_obstacles(arguments.text("army"), checked))
    options = replace(SCREEN_OPTIONS, measure=measure_for(session, arguments))
    (sheet,) = PARTS[piece].sheets(Request(checked.edition, options, (checked.roster,)))
    return {"title": sheet.title, "blocks": blocks_json(sheet.blocks)}


def in_one_column(given: Iterable[Block]) -> Iterator[Block]:
    """Yield the blocks in reading order, without columns, spacing or page breaks."""
    for block in given:
        if isinstance(block, blocks.Columns):
            yield from in_one_column((*block.left, *block.right))
        elif isinstance(block, blocks.Balanced):
            yield from in_one_column(block.blocks)
        elif not isinstance(block, blocks.Room | blocks.NewPage):
            yield block


def drawing_svg(block: Block, description: str, width: float = _DRAWING_WIDTH) -> str:
    """Lay out a block, and return it as SVG."""
    return box_svg(stack(slices_of(block, style_for(SCREEN_OPTIONS), width), width), description, WHITE)


def blocks_json(given: Iterable[Block]) -> list[Json]:
    return [_block_json(block) for block in in_one_column(given)]


def _block_json(block: Block) -> Json:
    match block:
        case blocks.Heading():
            words = join(f"{block.number} " if block.number else "", block.text)
            return {"kind": "heading", "text": _text_runs(words, block.aside), "minor": block.minor}
        case blocks.Paragraph():
            return {"kind": "paragraph", "text": _text_runs(block.text), "marker": block.marker}
        case blocks.Panel():
            return {"kind": "panel", "title": block.title, "blocks": blocks_json(block.blocks)}
        case blocks.StatRow():
            cells = [_text_runs(stat.value, stat.caption) for stat in block.stats]
            head = [_text_runs(stat.label) for stat in block.stats]
            return {"kind": "table", "head": head, "rows": [{"cells": cells, "note": []}]}
        case blocks.Table():
            head = [
                _text_runs(join(f"{one.group}: " if one.group else "", one.head)) for one in block.columns
            ]
            return {"kind": "table", "head": head, "rows": [_row_json(row) for row in block.rows]}
    return {"kind": "picture", "svg": drawing_svg(block, getattr(block, "description", ""))}


def _row_json(row: blocks.Row | blocks.Band) -> Json:
    if isinstance(row, blocks.Band):
        return {"band": _text_runs(row.text, row.aside)}
    return {"cells": [_text_runs(cell.text, cell.under) for cell in row.cells], "note": _text_runs(row.note)}


def _text_runs(text: Text, aside: Text = "") -> list[Json]:
    """Return a text as runs of one style each, followed by its aside in a muted tone.

    Icons and tick boxes are left out, and a die becomes its name.
    """
    runs = []
    for part in join(text, " " if aside else ""):
        if isinstance(part, Die):
            part = Span(f"D{part.sides}", bold=True)
        elif isinstance(part, Badge | str):
            part = Span(part if isinstance(part, str) else part.faction.name)
        if isinstance(part, Span):
            runs.append({"text": part.text, "bold": part.bold, "tone": part.tone})
    return runs + [run | {"tone": "muted", "bold": False} for run in (_text_runs(aside) if aside else ())]
