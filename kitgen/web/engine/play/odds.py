"""One unit's exact odds against another."""

from dataclasses import replace
from fractions import Fraction

from kitgen.core.numbers import percent, tenths
from kitgen.core.problems import Invalid, option
from kitgen.core.questions import Outcomes, Question, Spec, kills_outcome
from kitgen.core.roster import Unit
from kitgen.core.words import capital, label, series, title
from kitgen.editions.registry import EDITIONS
from kitgen.editions.shared.cards import main_line
from kitgen.web.engine.armies.checking import Checked, checked_army
from kitgen.web.engine.guides import guide
from kitgen.web.engine.messages import Arguments, Json, choice, malformed
from kitgen.web.engine.play.battles import under_one_rules
from kitgen.web.engine.session import Session


def choices(session: Session, arguments: Arguments) -> Json:
    edition = checked_army(session, arguments.text("army")).edition
    return {
        "actions": [
            choice(key, about["label"], about["help"], positions="positions" in about)
            for key, about in guide(edition.key)["actions"].items()
        ],
        "positions": [choice(word, title(word)) for word in edition.positions.words],
    }


def _unit(checked: Checked, side: Arguments) -> Unit:
    number = side.needed("unit", int)
    if not 0 <= number < len(checked.units):
        raise malformed("unit")
    if not (unit := checked.units[number]):
        raise Invalid("this unit is unfinished", "Open its army, and mend what is marked.")
    return unit


def odds(session: Session, arguments: Arguments) -> Json:
    sides = [Arguments(arguments.needed(key, dict)) for key in ("attacker", "target")]
    pair, _ = under_one_rules(
        session, [side.text("army") for side in sides], arguments.optional("rules", str)
    )
    attacker, target = map(_unit, pair, sides)
    edition, action = pair[0].edition, arguments.optional("action", str) or "shoot"
    if action not in EDITIONS[edition.key].actions:
        raise malformed("action")
    about = guide(edition.key)["actions"][action]
    specs = [
        Spec((), (replace(main_line(unit), count=1),) if role in about.get("alone", ()) else unit.figures)
        for role, unit in (("attacker", attacker), ("target", target))
    ]
    carried = {one.weapon: one for figure in attacker.figures for one in figure.weapons if one.weapon}
    weapons = [choice(label(key), title(key)) for key in carried] if "weapons" in about else []
    weapon = arguments.optional("weapon", str)
    position = arguments.optional("position", str) if "positions" in about else None
    question = Question(
        action,
        (specs[0],),
        (specs[1],),
        weapon if any(weapon == one["value"] for one in weapons) else None,
        position,
    )
    try:
        contest = edition.contest(question)
        outcomes = contest.odds()
    except Invalid as wrong:
        # Its remedy is for someone who types options.
        raise Invalid(
            wrong.cause, "Choose another unit or action." if option("")[0] in wrong.remedy else wrong.remedy
        ) from None
    what, *assumptions = contest.describe()
    wounds = [
        f"It loses {lost} of its wounds: {percent(chance)}."
        for lost, chance in contest.wounds().items()
        if lost and chance
    ]
    left_out = [f"Left out, as only text: {series(contest.left_out)}."] if contest.left_out else []
    return {
        "headline": _headline(outcomes, sum(figure.count for figure in specs[1].figures)),
        "lines": [f"{capital(what)}.", *assumptions, *wounds, *left_out],
        "outcomes": [
            {"label": title(name), "chance": float(chance), "text": percent(chance)}
            for name, chance in outcomes.items()
            if chance
        ],
        "weapons": weapons,
    }


def _headline(outcomes: Outcomes, targets: int) -> str:
    kills = {count: outcomes.get(kills_outcome(count, targets)) for count in range(1, targets + 1)}
    if all(chance is None for chance in kills.values()):
        name = max(outcomes, key=outcomes.__getitem__)
        return f"Most likely: {label(name)}, at {percent(outcomes[name])}."
    some = sum((chance for chance in kills.values() if chance), Fraction(0))
    if not some:
        return "It cannot kill this target in one attack."
    if targets == 1:
        return f"{percent(some)} to kill it."
    mean = sum((count * chance for count, chance in kills.items() if chance), Fraction(0))
    return f"{percent(some)} to kill at least one, and {tenths(mean)} on average."
