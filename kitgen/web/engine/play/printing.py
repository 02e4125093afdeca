"""The editor's operations that print kits and battle packs, by the same jobs as the command line's."""

from collections.abc import Iterable, Sequence

from kitgen.core.problems import Problem
from kitgen.jobs.links.armies import link_to_print
from kitgen.jobs.print_advice import print_advice
from kitgen.jobs.render.battle import BATTLE_PARTS, distinguish_armies, render_battle
from kitgen.jobs.render.glyphs import army_texts, glyph_warnings
from kitgen.jobs.render.kit import KIT, PIECES, join_kit
from kitgen.jobs.render.parts import Request, render_part
from kitgen.printing.options import Printed
from kitgen.web.engine.armies.checking import CheckedArmy, checked_army
from kitgen.web.engine.messages import Arguments, Gone, Json, download, malformed, problem_json
from kitgen.web.engine.play.battles import fingerprint, load_meeting
from kitgen.web.engine.play.pairing import own_obstacles, refuse_obstacles
from kitgen.web.engine.play.print_settings import for_the_form, settings_for
from kitgen.web.engine.scenarios.made_up import keep_if_possible
from kitgen.web.engine.session import Session, slug


def _chosen_pieces(arguments: Arguments, known: Sequence[str]) -> list[str]:
    """Return the pieces that the page asks for, in the order of `known`, or all if it names none."""
    wanted = arguments.list_of("pieces", str) or known
    if not set(wanted) <= set(known):
        raise malformed("pieces")
    return [piece for piece in known if piece in wanted]


def print_kit(session: Session, arguments: Arguments) -> Json:
    """Return one army's chosen pieces as a PDF to download, with advice on printing it."""
    name, pieces = arguments.text("army"), _chosen_pieces(arguments, PIECES)
    checked = checked_army(session, name)
    refuse_obstacles(own_obstacles(name, checked))
    army = checked.army()
    settings = settings_for(session, name, arguments.optional("options", dict) or {}, cards="cards" in pieces)
    chosen = tuple(_unit_index(checked, unit) for unit in arguments.list_of("units", object))
    link, unlinked = link_to_print(army, settings.site if "army" in pieces else "")
    request = Request(army.edition, settings.options, (army.roster,), unit_indexes=chosen, link=link)
    made = {piece: render_part(piece, request)[0] for piece in pieces}
    printed, stem = (made[pieces[0]], pieces[0]) if len(pieces) == 1 else (join_kit(made, request), KIT)
    problems = [*settings.warnings, *glyph_warnings(army_texts(army), settings.options), *unlinked]
    file_name = f"{slug(army.roster.name)}-{stem}.pdf"
    cards_file = file_name if stem == "cards" else None
    advice = print_advice(settings.options, has_cards="cards" in pieces, cards_file=cards_file)
    return download_answer(file_name, printed, advice, problems) | {"made_from": fingerprint([checked])}


def _unit_index(checked: CheckedArmy, unit: object) -> int:
    """Return the place of the unit with this id or index. Raises Gone."""
    if (index := checked.draft.unit_index(unit)) is None:
        raise Gone(
            "a unit that was chosen for reprinting is no longer in the army", "Choose the cards again."
        )
    return index


def print_battle(session: Session, arguments: Arguments) -> Json:
    """Return the pack for a game between two armies as a PDF to download, with advice on printing it."""
    met, pieces = load_meeting(session, arguments), _chosen_pieces(arguments, BATTLE_PARTS)
    first, flags = arguments.list_of("armies", str)[0], arguments.optional("options", dict) or {}
    settings = settings_for(session, first, flags, cards="cards" in pieces)
    rosters = distinguish_armies(*met.rosters)
    request = Request(met.edition, settings.options, rosters, met.scenario, whose_rules=met.whose_rules)
    texts = [text for army in met.armies for text in army_texts(army)]
    texts += met.scenario.printed_texts() if met.scenario else ()
    problems = [*settings.warnings, *glyph_warnings(texts, settings.options)]
    name = "-against-".join(slug(roster.name) for roster in met.rosters)
    advice = print_advice(settings.options, has_cards="cards" in pieces)
    answer = download_answer(f"{name}.pdf", render_battle(request, pieces)[0], advice, problems)
    if scenario := arguments.optional("scenario", str):
        keep_if_possible(session.workspace, scenario)
    return answer | {"made_from": met.made_from}


def download_answer(
    file_name: str, printed: Printed, advice: Sequence[str], problems: Iterable[Problem]
) -> Json:
    return download(file_name, "application/pdf", printed.data) | {
        "pages": printed.pages,
        "advice": list(advice),
        "problems": [problem_json(for_the_form(problem)) for problem in problems],
    }
