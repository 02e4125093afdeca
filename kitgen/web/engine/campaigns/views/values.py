"""A campaign's plan as its forms show it, with ids in place of the names that link its parts."""

from kitgen.core.play.campaign.chart import DRAW
from kitgen.core.words import comparable_form
from kitgen.jobs.loading.rules import edition_named
from kitgen.web.engine.armies.exchange import base_name, own_name
from kitgen.web.engine.campaigns.library import army_named
from kitgen.web.engine.campaigns.outline import Outline, mentions_under, name_of
from kitgen.web.engine.keyed.item_ids import ItemIds
from kitgen.web.engine.keyed.parts import Part, text_of
from kitgen.web.engine.messages import Json
from kitgen.web.engine.session import Session


def plan_values(session: Session, outline: Outline, ids: ItemIds) -> Json:
    """Return the values of the campaign's own fields, and of its sides, battles and endings."""
    stage_ids, side_ids = [*ids["battles"], *ids["endings"]], ids["sides"]
    armies: list[list[Json]] = [[] for _ in side_ids]
    for side, path in outline.rosters():
        draft = army_named(session, outline, path.text)
        name = own_name(draft) if draft else base_name(path.text)
        armies[side].append({"id": path.text, "army": draft and draft.army, "name": name})

    def side_in(part: Part, key: str) -> str:
        at = outline.side_at(typed := part.text(key))
        return side_ids[at] if at is not None else "" if outline.is_draw(typed) else typed

    def common(own: str, part: Part) -> Json:
        return {"id": own, "name": name_of(part), "notes": part.text("notes")}

    def battle(own: str, part: Part) -> Json:
        values = common(own, part) | {"attacker": side_in(part, "attacker"), "points": part.text("points")}
        values["scenario"] = part.text("scenario") and outline.file_named(part.text("scenario"))
        for side, link in outline.links(part).items():
            to = outline.stage_at(typed := text_of(link.value))
            values[f"next:{DRAW if side is None else side_ids[side]}"] = (
                typed if to is None else stage_ids[to]
            )
        named = [comparable_form(one.text) for one in mentions_under(part, "armies")]
        for side_id, listed in zip(side_ids, armies, strict=True):
            values[f"army:{side_id}"] = next(
                (a["name"] for a in listed if comparable_form(a["name"]) in named), ""
            )
        return values

    rules = outline.top.text("rules")
    return {
        "name": outline.top.text("name"),
        "story": outline.top.text("story"),
        "rules": outline.file_named(rules) if rules and not edition_named(rules) else rules,
        "sides": [
            {"id": own, "name": name_of(part), "short": part.text("short"), "colour": part.text("colour")}
            | {"armies": listed}
            for own, part, listed in zip(side_ids, outline.sides, armies, strict=True)
        ],
        "battles": list(map(battle, ids["battles"], outline.battles)),
        "endings": [
            common(own, part) | {"winner": side_in(part, "winner")}
            for own, part in zip(ids["endings"], outline.endings, strict=True)
        ],
    }
