"""A campaign's state as plain data, and in the words that its pages and the terminal share."""

from typing import Any

from kitgen.core.numbers import format_number
from kitgen.core.play.campaign.chart import Side
from kitgen.core.play.campaign.forces import ArmyState, Service, UnitState
from kitgen.core.play.campaign.replay import Standing, War
from kitgen.core.words import capitalise_first, list_in_words


def war_as_json(war: War) -> dict[str, Any]:
    """Return the JSON that `kitgen campaign` prints."""
    campaign, current = war.campaign, war.campaign.current
    return {
        "name": campaign.name,
        "next": current.name if current.links else None,
        "ending": None if current.links else current.name,
        "standings": [{"name": side.faction.name, **_counts(war.standing(side))} for side in ranked(war)],
        "armies": [
            {
                "name": army.name,
                "side": army.side.faction.name,
                **_counts(war.standing(army.side, army)),
                "figures": army.figures,
                "points": army.points,
                "units": [_unit_as_json(army, unit) for unit in army.units if unit.has_joined],
            }
            for army in war.armies
        ],
    }


def _counts(standing: Standing) -> dict[str, int]:
    return {"played": standing.played, **standing._asdict()}


def _unit_as_json(army: ArmyState, unit: UnitState) -> dict[str, Any]:
    return {
        "name": unit.name,
        "figures": unit.figures,
        "full_strength": sum(unit.full),
        "experience": unit.experience,
        "promotions": unit.promotions,
        "rank": rank_in_words(army, unit),
        "points": army.points_now(unit),
        "record": [service._asdict() for service in unit.record],
    }


def ranked(war: War) -> list[Side]:
    """Return the sides with the one that has won more first."""
    return sorted(war.campaign.sides, key=lambda side: -war.standing(side).won)


def rank_in_words(army: ArmyState, unit: UnitState) -> str:
    """Return a unit's tier or Might as it stands, such as "veteran, regular" for a mixed squad."""
    lines = army.as_it_stands(unit, unit.left if unit.figures else unit.full).figures
    return ", ".join(dict.fromkeys(map(army.edition.promotion().rank_of, lines)))


def strength_in_words(figures: int, full: int) -> str:
    """Return "3" for a unit at full strength, and otherwise such as "2 of 3"."""
    return str(full) if figures == full else f"{figures} of {full}"


def experience_in_words(war: War, army: ArmyState, unit: UnitState) -> str:
    """Return such as "3 of 4" for a unit that is earning a promotion, and otherwise just "3"."""
    price = war.rules.promotion
    return f"{unit.experience} of {price}" if price and army.can_be_promoted(unit) else str(unit.experience)


def service_in_words(service: Service, *, with_dice: bool = False) -> str:
    """Say what a game did to a unit, such as "lost 2, 1 recovered". Empty if it only fought."""
    rolled = f" (rolled {', '.join(map(str, service.dice))})" if with_dice and service.dice else ""
    parts = (
        (service.joined, "joined"),
        (service.lost, f"lost {service.lost}"),
        (service.recovered or rolled, f"recovered {service.recovered or 'none'}{rolled}"),
        (service.promotions, "promoted"),
        (service.bought, f"bought back {service.bought}"),
    )
    return ", ".join(words for happened, words in parts if happened)


def spending_in_words(war: War) -> str:
    """Say what each side has spent on reinforcements since the last game, or "" if it may spend nothing."""
    spending = war.games[-1].spending if war.games and war.campaign.current.links else {}
    each = [
        f"{side.short} has spent {format_number(spent)} of {allowed} points"
        for side, (spent, allowed) in spending.items()
        if allowed
    ]
    return (
        capitalise_first(f"reinforcements after game {len(war.games)}: {list_in_words(each)}.")
        if each
        else ""
    )
