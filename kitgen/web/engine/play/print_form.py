"""The editor's form of print options."""

from kitgen.core.distances import measure_as_typed
from kitgen.jobs.print_advice import backs_advice
from kitgen.jobs.render.battle import BATTLE_PARTS
from kitgen.jobs.render.kit import PIECES
from kitgen.jobs.render.parts import PARTS
from kitgen.printing.cards.sizes import SIZES, format_mm, format_size
from kitgen.printing.options import Backs
from kitgen.web.engine.armies.checking import checked_army
from kitgen.web.engine.messages import Arguments, Json, choice, form_field
from kitgen.web.engine.play.battles import fingerprint
from kitgen.web.engine.play.print_settings import LABELS, settings_for
from kitgen.web.engine.session import Session

_PIECE_HELP = {
    "cards": "One for each unit, with every number that it rolls.",
    "army": "The whole army on a page.",
    "reference": "The rules in brief, to keep on the table.",
    "tracker": "Keeps the turn, and who acts next.",
    "odds": "The chance of every shot and fight.",
    "tokens": "Markers and measures to cut out.",
    "handout": "The rules in full, with examples, for a new player.",
    "briefing": "The scenario, its map and both armies.",
    "log": "Boxes to tick as figures fall.",
    "matchups": "Each unit's chances against each enemy.",
}
_BACKS_NAMES: dict[Backs, str] = {
    "duplex": "Double-sided",
    "duplex-short": "Double-sided, short edge",
    "manual": "Turn by hand",
    "fold": "Fold and glue",
    "none": "Fronts only",
}
_MEASURES = {
    "inches": ("Inches", "As the rules are written."),
    "cm": ("Centimetres", "2.5 cm to the inch, so a move of 6″ is 15 cm."),
    "2cm": ("2 cm to the inch", "For a smaller table: a move of 6″ is 12 cm."),
    "1cm": ("1 cm to the inch", "For small figures: a move of 6″ is 6 cm."),
    "0.5in": ("Half distances", "In inches, for small figures: a move of 6″ is 3″."),
}
_SIZE_NAMES = {"us-poker": "US poker", "index": "Index card"}


def print_form(session: Session, arguments: Arguments) -> Json:
    """Return the pieces that can be printed, and the form's fields, filled in from the army's kitgen.toml."""
    army = arguments.optional("army", str) or ""
    settings = settings_for(session, army, {}, cards=False)
    options = settings.options
    sizes = [choice(key, _SIZE_NAMES.get(key, key.title()), format_size(size)) for key, size in SIZES.items()]
    size = next((key for key, size in SIZES.items() if size == options.card_size), None)
    if size is None:
        size = "x".join(map(format_mm, options.card_size)) + "mm"
        sizes.append(choice(size, "Your own", format_size(options.card_size)))

    def choice_field(key: str, name: str, value: str, choices: list[Json], *, advanced: bool = False) -> Json:
        return form_field(key, name, "choice", value=value, choices=choices, required=True, advanced=advanced)

    def advanced_field(key: str, name: str, kind: str, help: str, value: str) -> Json:
        return form_field(key, name, kind, help, value=value, advanced=True)

    papers = [choice("a4", "A4", "Most of the world."), choice("letter", "Letter", "The USA and Canada.")]
    inks = [choice("colour", "Full colour"), choice("saver", "Save ink", "Lines, with no solid fills.")]
    backs = [choice(key, name, backs_advice(key)) for key, name in _BACKS_NAMES.items()]
    text_sizes = [choice("normal", "Normal"), choice("large", "Large", "Easier to read, on more pages.")]
    copies = [
        choice("apart", "A card each"),
        choice("together", "One card", "They share it, with a row of boxes for each copy."),
    ]
    measure = measure_as_typed(options.measure)
    measures = [choice(key, *words) for key, words in _MEASURES.items()]
    if measure not in _MEASURES:
        measures.append(choice(measure, f"{measure} to the inch", "Your own."))
    offset = ", ".join(map(format_mm, options.back_offset)) if any(options.back_offset) else ""
    return {
        "made_from": fingerprint([checked_army(session, army)]) if army else "",
        "pieces": [choice(key, PARTS[key].title, _PIECE_HELP[key]) for key in PIECES],
        "battle_pieces": [choice(key, PARTS[key].title, _PIECE_HELP[key]) for key in BATTLE_PARTS],
        "options": [
            choice_field("paper", "Paper", options.paper, papers),
            choice_field("card_size", "Card size", size, sizes),
            choice_field("backs", "Backs", options.backs, backs),
            choice_field("ink", "Ink", "saver" if options.saver else "colour", inks),
            choice_field("measure", "Measure in", measure, measures),
            choice_field("copies", "Copies of a unit", options.copies, copies, advanced=True),
            choice_field("text_size", "Text on sheets", options.text_size, text_sizes, advanced=True),
            advanced_field(
                "back_offset",
                LABELS["back_offset"],
                "text",
                "If they miss their fronts: mm right, then mm down, such as 1, -2.",
                offset,
            ),
            advanced_field(
                "one_per_page",
                LABELS["one_per_page"],
                "flag",
                "For a print shop.",
                str(options.one_per_page).lower(),
            ),
            advanced_field(
                "bleed",
                "Bleed",
                "text",
                "For a print shop: the mm that the art runs past the cut.",
                format_mm(options.bleed) if options.bleed else "",
            ),
            advanced_field(
                "site",
                LABELS["site"],
                "text",
                "Of your club's published editor. An army list then has a QR code that opens the army there.",
                settings.site,
            ),
        ],
    }
