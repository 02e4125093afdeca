"""A sheet as text that a phone can flow, with its drawings as SVG."""

from collections.abc import Iterable, Iterator

from kitgen.core.appearance.colours import WHITE
from kitgen.core.document import blocks
from kitgen.core.document.blocks import Block
from kitgen.core.document.text import Badge, Die, Span, Text, join
from kitgen.core.problems import Invalid
from kitgen.jobs.render.parts import PARTS, Request
from kitgen.printing.layout.block_slices import slices_of
from kitgen.printing.layout.flow import stack
from kitgen.printing.style import style_for
from kitgen.web.engine.armies.checking import checked_army
from kitgen.web.engine.messages import Arguments, Json, malformed
from kitgen.web.engine.pictures import SCREEN, svg
from kitgen.web.engine.session import Session

_DRAWING_WIDTH = 280


def reference(session: Session, arguments: Arguments) -> Json:
    checked, piece = (
        checked_army(session, arguments.text("army")),
        arguments.optional("piece", str) or "reference",
    )
    if piece not in ("reference", "handout"):
        raise malformed("piece")
    if not checked.rules.edition:
        raise Invalid("the army's rules are missing or have a mistake", "Mend them, or choose other rules.")
    sheets = PARTS[piece].sheets
    assert sheets
    (sheet,) = sheets(Request(checked.edition, SCREEN, (checked.roster,)))
    return {"title": sheet.title, "blocks": _blocks(sheet.blocks)}


def flattened(given: Iterable[Block]) -> Iterator[Block]:
    """In one column."""
    for block in given:
        if isinstance(block, blocks.Columns):
            yield from flattened((*block.left, *block.right))
        elif isinstance(block, blocks.Balanced):
            yield from flattened(block.blocks)
        elif not isinstance(block, blocks.Room | blocks.NewPage):
            yield block


def drawing_svg(block: Block, description: str) -> str:
    return svg(stack(slices_of(block, style_for(SCREEN), _DRAWING_WIDTH), _DRAWING_WIDTH), description, WHITE)


def _blocks(given: Iterable[Block]) -> list[Json]:
    return [_block(block) for block in flattened(given)]


def _block(block: Block) -> Json:
    match block:
        case blocks.Heading():
            words = join(f"{block.number} " if block.number else "", block.text)
            return {"kind": "heading", "text": _runs(words, block.aside), "minor": block.minor}
        case blocks.Paragraph():
            return {"kind": "paragraph", "text": _runs(block.text), "marker": block.marker}
        case blocks.Panel():
            return {"kind": "panel", "title": block.title, "blocks": _blocks(block.blocks)}
        case blocks.StatRow():
            cells = [_runs(stat.value, stat.caption) for stat in block.stats]
            head = [_runs(stat.label) for stat in block.stats]
            return {"kind": "table", "head": head, "rows": [{"cells": cells, "note": []}]}
        case blocks.Table():
            head = [_runs(join(f"{one.group}: " if one.group else "", one.head)) for one in block.columns]
            return {"kind": "table", "head": head, "rows": [_row(row) for row in block.rows]}
    return {"kind": "picture", "svg": drawing_svg(block, getattr(block, "description", ""))}


def _row(row: blocks.Row | blocks.Band) -> Json:
    if isinstance(row, blocks.Band):
        return {"band": _runs(row.text, row.aside)}
    return {"cells": [_runs(cell.text, cell.under) for cell in row.cells], "note": _runs(row.note)}


def _runs(text: Text, aside: Text = "") -> list[Json]:
    """Icons and tick boxes are left out, and a die becomes its name."""
    runs = []
    for part in join(text, " " if aside else ""):
        if isinstance(part, Die):
            part = Span(f"D{part.sides}", bold=True)
        elif isinstance(part, Badge | str):
            part = Span(part if isinstance(part, str) else part.faction.name)
        if isinstance(part, Span):
            runs.append({"text": part.text, "bold": part.bold, "tone": part.tone})
    return runs + [run | {"tone": "muted", "bold": False} for run in (_runs(aside) if aside else ())]
