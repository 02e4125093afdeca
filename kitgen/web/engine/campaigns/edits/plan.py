"""Makes the changes to a campaign's own fields, its sides, its battles and its endings."""

from kitgen.core.play.campaign.chart import DRAW
from kitgen.core.problems import Invalid, quoted
from kitgen.core.words import comparable_form
from kitgen.jobs.loading.rules import edition_named
from kitgen.web.engine.armies.changes import plain_from_form, refuse_unseen_value
from kitgen.web.engine.armies.drafts import draft_named
from kitgen.web.engine.armies.exchange import army_names, distinct_name, own_name
from kitgen.web.engine.armies.library import create_army
from kitgen.web.engine.campaigns.edits.mentions import army_mentions, reworded, side_mentions, stage_mentions
from kitgen.web.engine.campaigns.outline import Outline, mentions_under, name_of
from kitgen.web.engine.campaigns.reading import reading_of
from kitgen.web.engine.campaigns.results.form import ResultForm
from kitgen.web.engine.campaigns.results.saving import keep_rolls
from kitgen.web.engine.campaigns.views.values import plan_values
from kitgen.web.engine.keyed.changer import Changer
from kitgen.web.engine.keyed.parts import Part, text_of
from kitgen.web.engine.messages import Arguments, Gone, malformed
from kitgen.web.engine.saving.plain import KeyPath, Plain
from kitgen.web.engine.scenarios.library import keep_once, scenario_document
from kitgen.web.engine.scenarios.made_up import keep_if_possible
from kitgen.web.engine.session import SAMPLE_PREFIX, Session, relative_name

_PLAIN_KEYS = {"sides": ("colour",), "battles": ("points", "notes"), "endings": ("notes",)}


class PlanChanger:
    """Makes one change. `warnings` gathers what else it does, for the player to agree to."""

    def __init__(self, session: Session, changer: Changer) -> None:
        self._session, self._changer = session, changer
        self._values = plan_values(session, self._outline, changer.ids)
        self.warnings: list[str] = []

    @property
    def _outline(self) -> Outline:
        return Outline(self._changer.document)

    def list_out(self, key: str) -> KeyPath:
        """Have one of the lists hold an item for each of its records, and return its path."""
        outline = self._outline
        path, parts = outline.top.path_to(key), outline.lists[key]
        if parts and len({part.path for part in parts} - {path}) < len(parts):
            self._changer.put(path, [part.value for part in parts])
        return path

    def _record(self, listed: str, at: int) -> Part:
        """Return a side, battle or ending, written so that it can take keys."""
        if not (part := self._outline.lists[listed][at]).keys:
            self._changer.put(part.path, {"name": part.value})
        return self._outline.lists[listed][at]

    def _side_name(self, side_id: str) -> str:
        return self._outline.short_name(self._changer.index_of("sides", side_id))

    def _stage_name(self, stage_id: str) -> str:
        listed = "endings" if stage_id in self._changer.ids["endings"] else "battles"
        return name_of(self._outline.lists[listed][self._changer.index_of(listed, stage_id)])

    def _path_to(self, file: str) -> str:
        return relative_name(self._changer.document.file, file)

    def _army_names(self) -> list[str]:
        return [army["name"] for side in self._values["sides"] for army in side["armies"]]

    def set_own(self, key: str, change: Arguments) -> None:
        refuse_unseen_value(self._values[key], change)
        value = _text_in(change)
        if key == "rules" and value and not edition_named(value):
            value = self._path_to(value)
        self._changer.put_keys(self._outline.top, {key: value or None})
        self._changer.label = f"Change the campaign’s {key}"

    def set(self, listed: str, item_id: str, key: str, change: Arguments) -> None:
        changer, value = self._changer, _text_in(change)
        at = changer.index_of(listed, item_id)
        old = self._values[listed][at]
        refuse_unseen_value(old.get(key), change)
        kind, _, side_id = key.partition(":")
        match listed, kind:
            case "sides", "name" | "short":
                self._rename_side(at, key, value)
            case _, "name":
                self._rename_stage(listed, at, value)
            case ("battles", "attacker") | ("endings", "winner"):
                changer.put_keys(self._record(listed, at), {key: self._side_name(value) if value else None})
            case "battles", "scenario":
                changer.put_keys(
                    self._record(listed, at), {key: self._scenario_path(value) if value else None}
                )
            case "battles", "next":
                self._link(at, side_id, self._stage_name(value) if value else None)
            case "battles", "army":
                names = [(old | {key: value})[f"army:{own}"] for own in changer.ids["sides"]]
                changer.put_keys(self._record(listed, at), {"armies": [*filter(None, names)] or None})
            case _ if key in _PLAIN_KEYS[listed]:
                changer.put_keys(self._record(listed, at), {key: value or None})
            case _:
                raise malformed("path")
        changer.label = f"{'Rename' if kind == 'name' else 'Change'} {old['name']}"

    def _scenario_path(self, named: str) -> str:
        holder, file = self._session.locate(named)
        document = scenario_document(holder, file)
        if holder is not self._session:
            file = keep_once(self._session, document, "")[0]
        keep_if_possible(self._session.workspace, file)
        return self._path_to(file)

    def _link(self, battle: int, side_id: str, target: str | None) -> str:
        """Lead one of a battle's outcomes somewhere, and return where it led."""
        part = self._record("battles", battle)
        link = self._outline.links(part).get(
            None if side_id == DRAW else self._changer.index_of("sides", side_id)
        )
        key = DRAW if side_id == DRAW else self._side_name(side_id)
        self._changer.put(link.path if link else (*part.path_to("next"), key), target)
        return text_of(link.value) if link else ""

    def _set_name(self, part: Part, key: str, name: str) -> None:
        self._changer.put(part.path_to(key) if part.keys else part.path, name or None)

    def _rename_side(self, at: int, key: str, name: str) -> None:
        outline, armies = self._outline, self._army_names()
        others = [side for own, side in enumerate(self._values["sides"]) if own != at]
        taken = [DRAW, *(side[one] for side in others for one in ("name", "short"))]
        if name or key == "name":
            _refuse_taken(name, taken, "side")
        old = self._values["sides"][at]
        # The other of its two names still means it.
        kept = comparable_form(old["short" if key == "name" else "name"])
        stale = [one for one in side_mentions(outline, at, armies) if comparable_form(one.text) != kept]
        for_armies, own = list(army_mentions(outline)), old["armies"]
        self._changer.document = reworded(
            outline.document,
            [
                (one, own[0]["name"] if len(own) == 1 and one in for_armies else name or old["name"])
                for one in stale
            ],
        )
        self._set_name(self._record("sides", at) if key == "short" else self._outline.sides[at], key, name)
        # A ready shape calls its endings after its sides.
        outline = self._outline
        was, now = (f"Victory for {one}" for one in (old["short"] or old["name"], outline.short_name(at)))
        endings = [name_of(one) for one in outline.endings]
        if was in endings and comparable_form(now) not in (
            comparable_form(name_of(one)) for one in outline.stages
        ):
            self._rename_stage("endings", endings.index(was), now)

    def _rename_stage(self, listed: str, at: int, name: str) -> None:
        outline = self._outline
        stage = at + (len(outline.battles) if listed == "endings" else 0)
        _refuse_taken(
            name, [name_of(one) for own, one in enumerate(outline.stages) if own != stage], "battle or ending"
        )
        if games := self._games_at(stage):
            self.list_out("results")
            reading = reading_of(self._session, self._changer.document)
            for game in (game for game in games if game < reading.sound):
                keep_rolls(
                    self._changer, ResultForm(self._session, reading, self._changer.ids, game, Arguments({}))
                )
        outline = self._outline
        self._changer.document = reworded(
            outline.document, [(one, name) for one in stage_mentions(outline, stage)]
        )
        self._set_name(outline.stages[stage], "name", name)

    def _games_at(self, stage: int) -> list[int]:
        outline = self._outline
        return [at for at, one in enumerate(outline.results) if outline.stage_at(one.text("battle")) == stage]

    def add_stage(self, listed: str, change: Arguments) -> None:
        """Add a battle or an ending where one outcome of a battle leads. A battle leads on as that did."""
        changer, outline, given = self._changer, self._outline, Arguments(change.required("value", dict))
        name, outcome = plain_from_form(given.text("name")), given.text("outcome")
        _refuse_taken(name, list(map(name_of, outline.stages)), "battle or ending")
        source = changer.index_of("battles", given.text("after"))
        onward = self._link(source, outcome, name) or name_of(outline.battles[source])
        record: dict[str, Plain] = {"name": name}
        if listed == "battles":
            record["next"] = {outline.short_name(side): onward for side in range(len(outline.sides))}
        elif outcome != DRAW:
            record["winner"] = self._side_name(outcome)
        changer.append(self.list_out(listed), record)
        changer.note_added(listed, change)
        changer.label = f"Add {name}"

    def remove_stage(self, listed: str, item_id: str) -> None:
        """Delete a battle with its results, or an ending. What led to it leads on, or is fought again."""
        changer, at = self._changer, self._changer.index_of(listed, item_id)
        if listed == "battles" and len(changer.ids[listed]) == 1:
            raise Invalid("a campaign needs a battle", "Add another first.")
        stage = at + (len(changer.ids["battles"]) if listed == "endings" else 0)
        name = self._values[listed][at]["name"]
        for game in reversed(self._games_at(stage)):
            self.warnings.insert(0, f"The result of game {game + 1}, which was fought there, is removed.")
            self.remove_item("results", game)
        outline = self._outline
        own = outline.links(outline.stages[stage]) if listed == "battles" else {}
        for battle in (one for at_other, one in enumerate(outline.battles) if at_other != stage):
            for side, link in outline.links(battle).items():
                if outline.stage_at(text_of(link.value)) == stage:
                    ways = (text_of(one.value) for one in (own.get(side), *own.values()) if one)
                    to = next((one for one in ways if outline.stage_at(one) != stage), name_of(battle))
                    changer.put(link.path, to)
                    outcome = "A draw" if side is None else f"A win for {outline.short_name(side)}"
                    self.warnings.append(f"{outcome} at {name_of(battle)} leads to {to} instead.")
        self.remove_item(listed, at)
        changer.label = f"Delete {name}"

    def remove_item(self, listed: str, at: int) -> None:
        path = self.list_out(listed)
        self._changer.remove(self._outline.lists[listed][at].path, path)
        del self._changer.ids[listed][at]

    def add_army(self, side_id: str, change: Arguments) -> None:
        """Give a side one of the player's armies, or a copy of a sample."""
        session, at, army = self._session, self._changer.index_of("sides", side_id), change.text("value")
        if army.startswith(SAMPLE_PREFIX):
            army = create_army(session, Arguments({"sample": army}))["army"]
        draft = draft_named(session, army)
        name, path = own_name(draft), self._path_to(draft.file)
        if comparable_form(name) in map(comparable_form, self._army_names()):
            remedy = f"Copy it or rename it, such as to {quoted(distinct_name(name, army_names(session)))}."
            raise Invalid(f"the campaign has an army called {quoted(name)} already", remedy)
        if len(own := self._values["sides"][at]["armies"]) == 1:
            self._say_who_fought(own[0]["name"])
        typed = f"{path}:{name}" if len(draft.file_ids) > 1 else path
        self._changer.append(self._record("sides", at).path_to("armies"), typed)
        self._changer.label = f"Add {name}"

    def _say_who_fought(self, army: str) -> None:
        """Name a side's only army in each result, before it gets a second that might be taken for it."""
        self.list_out("results")
        for result in self._outline.results:
            named = [comparable_form(one.text) for one in mentions_under(result, "armies")]
            if result.keys and comparable_form(army) not in named:
                self._changer.append(result.path_to("armies"), army)

    def remove_army(self, side_id: str, typed: str) -> None:
        changer, at = self._changer, self._changer.index_of("sides", side_id)
        name = next((one["name"] for one in self._values["sides"][at]["armies"] if one["id"] == typed), None)
        if name is None:
            raise Gone("it was taken out elsewhere first", "Look at it as it is now.")
        outline = self._outline
        for battle in outline.battles:
            for one in reversed(mentions_under(battle, "armies")):
                if comparable_form(one.text) == comparable_form(name):
                    changer.remove(one.path, battle.path_to("armies"))
        side = outline.sides[at]
        changer.remove(
            next(one.path for one in mentions_under(side, "armies") if one.text == typed),
            side.path_to("armies"),
        )
        changer.label = f"Take out {name}"


def _text_in(change: Arguments) -> str:
    if not isinstance(value := plain_from_form(change.given.get("value")), str):
        raise malformed("value")
    return value


def _refuse_taken(name: str, taken: list[str], noun: str) -> None:
    if not comparable_form(name):
        raise Invalid(f"a {noun} needs a name", "Type one.")
    if comparable_form(name) in map(comparable_form, taken):
        raise Invalid(f"the name {quoted(name)} is taken", f"Give each {noun} a name of its own.")
