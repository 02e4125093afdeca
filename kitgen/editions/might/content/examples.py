"""Worked examples and diagrams. The dice are chosen, but every verdict is worked out from the rules."""

from kitgen.core.document.blocks import Panel, Paragraph, numbered
from kitgen.core.document.drawings import Arrow, Caption, Diagram, Disc, Slab
from kitgen.core.document.text import prose
from kitgen.core.numbers import inches
from kitgen.core.words import counted
from kitgen.editions.might import chances
from kitgen.editions.might.content import wording
from kitgen.editions.might.rules.model import SITUATIONS, Rules, State

_ATTACKER, _TARGET = 12, 8


def _dice(rules: Rules, attacker: int, target: int) -> str:
    return wording.dice(chances.dice(rules, chances.band_of(rules, attacker, target)))


def comparing(rules: Rules) -> Panel:
    shapes: list[Disc | Arrow | Caption] = [Disc(9, 25, 7, "friend", str(_ATTACKER))]
    for y, target in ((7, 5), (25, _ATTACKER), (43, 20)):
        shapes += [
            Arrow(18, 25 + (y - 25) * 0.2, 54, y),
            Disc(62, y, 6, "foe", str(target)),
            Caption(84, y, _dice(rules, _ATTACKER, target), 28),
        ]
    text = f"A Might {_ATTACKER} trooper has three targets. The weaker the target, the more dice."
    return Panel("Example: how many dice", (Diagram(50, tuple(shapes)), Paragraph(text)))


def shooting(rules: Rules) -> Panel:
    needed = {situation: chances.success(rules, situation) for situation in SITUATIONS}
    shapes = (
        Disc(22, 22, 21, "area"),
        Disc(22, 22, 4.2, "friend"),
        Disc(34, 13, 4.2, "foe"),
        Caption(22, 34, f"close: {needed['close']}+", 30),
        Caption(13, 13, inches(rules.close_range), 12),
        Disc(66, 8, 4.2, "foe"),
        Caption(86, 8, f"open: {needed['open']}+", 28),
        Slab(58, 34, 3, 14, "friend"),
        Disc(66, 34, 4.2, "foe"),
        Caption(86, 34, f"cover: {needed['cover']}+", 28),
    )
    count = chances.dice(rules, chances.band_of(rules, _ATTACKER, _TARGET))
    pattern = (min(rules.die, needed["open"]), 1, rules.die, max(1, min(rules.die, needed["open"] - 1)))
    rolls = [pattern[at % len(pattern)] for at in range(count)]
    successes = sum(roll >= needed["open"] for roll in rolls)
    result = wording.state_name(chances.state_after(rules, State(), successes)).lower()
    text = prose(
        f"Might {_ATTACKER} shoots at Might {_TARGET} in the open, with {wording.dice(count)}: "
        f"{', '.join(map(str, rolls)) or 'none'}. That is {counted(successes, 'success', 'successes')}, so "
        f"the target is **{result}**."
    )
    return Panel("Example: shooting", (Diagram(44, shapes), Paragraph(text)))


def markers(rules: Rules) -> Panel:
    steps, state = [], State()
    for result in ("pin", "pin", "pin", "wound"):
        successes = rules.results[result]
        after = chances.state_after(rules, state, successes)
        verdict = "no change" if after == state else wording.state_name(after).lower()
        steps.append(prose(f"A shot gets {counted(successes, 'success', 'successes')}: **{verdict}**."))
        if after is None:
            break
        state = after
    return Panel(
        "Example: under fire", (Paragraph("A fresh figure is shot at again and again."), *numbered(*steps))
    )


def melee(rules: Rules) -> Panel:
    bonus, roll = chances.dice(rules, chances.band_of(rules, _ATTACKER, _TARGET)), (rules.die + 1) // 2
    verdict = "the target dies" if roll + bonus >= rules.melee_kill else "nothing happens"
    shapes = (
        Arrow(22, 8, 34, 8),
        Disc(43, 8, 7, "friend", str(_ATTACKER)),
        Disc(57.4, 8, 7, "foe", str(_TARGET)),
        Caption(83, 8, f"{roll} + {bonus} = {roll + bonus}", 32),
    )
    text = prose(
        f"Might {_ATTACKER} against Might {_TARGET} adds {bonus}. It rolls {roll}, making {roll + bonus}: "
        f"**{verdict}**."
    )
    return Panel("Example: melee", (Diagram(16, shapes), Paragraph(text)))
