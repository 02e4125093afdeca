"""Cards on paper, with each back behind its own front."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from kitgen.core.document.blocks import Card
from kitgen.core.problems import Invalid, Place, option
from kitgen.printing.boxes import Box, Page, Placed
from kitgen.printing.cards.imposition import CardGrid, plan_grid
from kitgen.printing.cards.sheet_marks import cut_marks, guides, legend
from kitgen.printing.cards.single_faces import Leaf, leaves, single_pages
from kitgen.printing.cards.sizes import check_fit
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.pdf.writer import duplex_setting, write_pdf
from kitgen.printing.style import style_for


def cards_pdf(cards: Sequence[Card], title: str, options: PrintOptions) -> Printed:
    try:
        check_fit(options)
    except Invalid as invalid:
        raise invalid.at(Place(option("card_size"))) from None
    grid = None if options.one_per_page else plan_grid(options)
    pages = _sheets(cards, title, grid, options) if grid else single_pages(cards, options)
    tally = count()
    counted = (page for page, _ in zip(pages, tally, strict=False))
    data = write_pdf(counted, title, style_for(options), duplex=duplex_setting(options))
    return Printed(data, next(tally), title, numbered=False)


def _sheets(cards: Iterable[Card], title: str, grid: CardGrid, options: PrintOptions) -> Iterator[Page]:
    remaining = leaves(cards, options)
    waiting: list[Page] = []
    for number, batch in enumerate(iter(lambda: list(islice(remaining, grid.capacity)), []), 1):
        yield _fronts(batch, number, title, grid, options)
        if options.backs == "manual":
            waiting.append(
                Page(_backs(batch, number, title, grid, options), bookmarks=() if waiting else ("Backs",))
            )
        elif options.backs in ("duplex", "duplex-short"):
            yield Page(_backs(batch, number, title, grid, options))
    yield from waiting


def _fronts(batch: list[Leaf], number: int, title: str, grid: CardGrid, options: PrintOptions) -> Page:
    marks = []
    for index, leaf in enumerate(batch):
        marks.append(grid.front(index).holding(leaf.front))
        if grid.folded and leaf.back:
            marks.append(grid.beside(index).holding(leaf.back))
    label = f"sheet {number}, " + ("fold on the dashed lines" if grid.folded else "fronts")
    marks += Placed(0, 0, guides(grid, len(batch))), Placed(0, 0, cut_marks(grid, len(batch)))
    marks.append(legend(grid, title, label, style_for(options)))
    names = " to ".join(dict.fromkeys((batch[0].name[:40], batch[-1].name[:40])))
    return Page(Box(*grid.page, marks), bookmarks=(f"Sheet {number}: {names}",))


def _backs(batch: list[Leaf], number: int, title: str, grid: CardGrid, options: PrintOptions) -> Box:
    """With no cut marks: a printer drifts, and only the fronts' marks are sure to be right."""
    short_edge = options.backs == "duplex-short"
    backs = [
        grid.behind(at, short_edge=short_edge).holding(leaf.back)
        for at, leaf in enumerate(batch)
        if leaf.back
    ]
    name = legend(grid, title, f"sheet {number}, backs", style_for(options), options.back_offset)
    return Box(*grid.page, (Placed(*options.back_offset, Box(*grid.page, backs)), name))
