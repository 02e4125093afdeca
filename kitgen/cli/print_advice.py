"""What to tell the user about printing their cards."""

from kitgen.printing.cards.sizes import in_mm, spoken_size
from kitgen.printing.options import PrintOptions

_ADVICE = {
    "duplex": "Print the cards double-sided, flipping on the long edge, and cut from the front.",
    "duplex-short": "Print the cards double-sided, flipping on the short edge, and cut from the front.",
    "manual": "Print the first half of cards.pdf (the fronts). Turn the sheets over like the pages of "
    "a book, feed them in again top edge first, starting with sheet 1, and print the second half.",
    "fold": "Print the cards on one side, cut along the marks, then fold on the dashed line and glue.",
    "none": "Print the cards on one side, and cut along the marks.",
}


def print_advice(options: PrintOptions) -> list[str]:
    """How to print the cards, a sentence or two a line."""
    if options.one_per_page:
        order = {"none": "fronts only", "manual": "all fronts, then all backs"}.get(
            options.backs, "each front, then its back"
        )
        bleed = f"{in_mm(options.bleed)} mm of bleed" if options.bleed else "no bleed (see --bleed)"
        return [
            f"For the print shop: one face a page ({order}), "
            f"trimmed to {spoken_size(options.card_size)}, with {bleed}."
        ]
    advice = [
        f'Print on {options.paper.title()} at 100% ("Actual size"), never "Fit to page".',
        _ADVICE[options.backs],
    ]
    if options.backs not in ("fold", "none") and not any(options.back_offset):
        advice.append("If the backs miss their fronts, run: kitgen calibrate")
    return advice
