"""A sheet as a PDF, by whichever typesetter suits it and the machine."""

from kitgen.core.document.blocks import Sheet
from kitgen.printing.boxes import Box, Mark, Page, Placed
from kitgen.printing.html.typesetter import by_weasyprint
from kitgen.printing.layout.flow import stack
from kitgen.printing.options import Printed, PrintOptions
from kitgen.printing.pdf.writer import write_pdf
from kitgen.printing.sheets import header_footer
from kitgen.printing.sheets.fitting import ROOM_GAP, Fitted, fit
from kitgen.printing.sheets.header_footer import FOOT_HEIGHT, FOOT_SIZE, MARGIN
from kitgen.printing.style import MUTED
from kitgen.printing.text.lines import words


def sheet_pdf(sheet: Sheet, options: PrintOptions) -> Printed:
    if tagged := by_weasyprint(sheet, options):
        return tagged
    fitted = fit(sheet, options)
    title = f"{sheet.title[:200]} · {sheet.kicker}"
    pages = [_page(fitted, number) for number in range(len(fitted.pages))]
    return Printed(write_pdf(pages, title, fitted.style), len(pages), title, sheet.one_sided)


def _page(fitted: Fitted, number: int) -> Page:
    style, slices, count = fitted.style, fitted.pages[number], len(fitted.pages)
    body, bottom = stack(slices, fitted.width), fitted.paper[1] - MARGIN
    marks: list[Mark] = [
        Placed(MARGIN, MARGIN, fitted.running_head if number else fitted.masthead),
        Placed(MARGIN, fitted.top(number), body),
    ]
    if number == count - 1 and (room := fitted.room()):
        marks.append(Placed(MARGIN, fitted.top(number) + body.height + ROOM_GAP, room))
    folio = f"{number + 1} / {count}"
    marks += [
        Placed(MARGIN, bottom - FOOT_HEIGHT, header_footer.footer(fitted.sheet, style, fitted.width)),
        words(
            MARGIN + fitted.width,
            bottom - 2.5,
            folio,
            style,
            size=FOOT_SIZE,
            weight="bold",
            colour=MUTED,
            align="right",
        ),
    ]
    bookmarks = tuple(part.bookmark for part in slices if part.bookmark) if count > 1 else ()
    return Page(Box(*fitted.paper, marks), bookmarks=bookmarks)
