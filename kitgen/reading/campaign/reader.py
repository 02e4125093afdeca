"""Reads a campaign file, and checks that its links and results hold together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from kitgen.core import limits
from kitgen.core.appearance.factions import make_distinct, make_faction
from kitgen.core.play.campaign.chart import DRAW, Campaign, Result, Side, Stage, reachable_from
from kitgen.core.play.campaign.entries import Report
from kitgen.core.problems import Invalid, Place, Problems, quoted, refusal
from kitgen.core.schema.fields import Values
from kitgen.core.schema.value_types import NAME
from kitgen.core.schema.values import Entries, Node
from kitgen.core.words import Vocabulary, comparable_form
from kitgen.reading.campaign.fields import CAMPAIGN
from kitgen.reading.documents import read_single_document
from kitgen.reading.source import FileArgument, source_of


def read_campaign(named: FileArgument, problems: Problems) -> Campaign:
    """Read a campaign file. Raises KitgenError with its faults; warnings go to `problems`."""
    file_problems, source = Problems(), source_of(named)
    top = read_single_document(source, "campaign", file_problems)
    _refuse_rules_in_place(top)
    values = CAMPAIGN.read(top, file_problems)
    _check_counts(values, file_problems)
    _check_names(values, file_problems)
    # Links cannot be judged until every name is known.
    file_problems.raise_errors()
    linker = _Linker(values, file_problems)
    stages = linker.stages()
    results = linker.results(stages)
    file_problems.raise_errors()
    _warn_if_endless(stages, file_problems)
    problems.add(*file_problems)
    return Campaign(
        values.get("name", source.path.stem),
        values.get("story", ""),
        linker.sides,
        stages,
        results,
        top.place,
        values.get("rules", ""),
        values.places.get("rules", top.place),
        values.get("seed", 0),
        values.get("disbanded", ()),
    )


def _refuse_rules_in_place(top: Node) -> None:
    """Raise KitgenError for house rules that are written into the campaign's own file."""
    for key, value in top.pairs if isinstance(top, Entries) else ():
        if comparable_form(key.text) in ("campaign", "rules") and isinstance(value, Entries):
            remedy = (
                "Write them in a house-rules file, such as 'extends: polyhedral' and "
                "'campaign: {recovery: 5}', and name it here as 'rules: club.yaml'."
            )
            raise refusal(key.place, "a campaign's file cannot hold its rules", remedy)


def _check_counts(values: Values, problems: Problems) -> None:
    if "sides" in values and len(values["sides"]) != 2:
        cause = f"a campaign has two sides, and this has {len(values['sides'])}"
        problems.error(values.places["sides"], cause, "List two; allies count as one side.")
    for side in values.get("sides", ()):
        if len(side.get("armies", ())) > limits.CAMPAIGN_ARMIES:
            cause = f"the side is over the limit of {limits.CAMPAIGN_ARMIES} armies"
            problems.error(side.places["armies"], cause, "Split it into several campaigns.")
    if values.get("battles") == [] and not problems.errors:
        problems.error(values.places["battles"], "there are no battles", "List at least one.")
    for key in ("battles", "endings"):
        if len(values.get(key, ())) > limits.BATTLES:
            cause = f"the campaign is over the limit of {limits.BATTLES} {key}"
            problems.error(values.places[key], cause, "Split it into several campaigns.")


def _check_names(values: Values, problems: Problems) -> None:
    sides = values.get("sides", [])
    _check_names_differ(sides, problems)
    _check_names_differ([*values.get("battles", []), *values.get("endings", [])], problems)
    for side, key in ((side, key) for side in sides for key in ("name", "short")):
        if comparable_form(side.get(key, "")) == DRAW:
            problems.error(side.places[key], f"a side cannot be called '{DRAW}'", "Rename it.")


def _check_names_differ(records: Iterable[Values], problems: Problems) -> None:
    seen: dict[str, Place] = {}
    for record in records:
        names = {comparable_form(record[key]): key for key in ("short", "name") if key in record}
        for name, key in names.items():
            if name in seen:
                cause = f"the name {quoted(record[key])} is used twice (first on line {seen[name].line})"
                problems.error(record.places[key], cause, "Give each a name of its own.")
            seen.setdefault(name, record.places[key])


class _Linker:
    """Turns the names that a file uses into the sides and stages that they stand for."""

    def __init__(self, values: Values, problems: Problems) -> None:
        self._values, self._problems = values, problems
        self.sides = _build_sides(values["sides"])
        self._winners: dict[str, Side | None] = {side.faction.name: side for side in self.sides}
        aliases = {side.faction.name: [side.short] for side in self.sides}
        self._side_names = Vocabulary("side", self._winners, aliases)
        self._winners[DRAW] = None
        self._winner_names = Vocabulary("winner", self._winners, aliases)
        listed = [*values["battles"], *values.get("endings", [])]
        self._stage_names = Vocabulary("battle or ending", [stage["name"] for stage in listed])
        self._badly_linked: set[str] = set()
        """Battles with a faulty link."""

    def _find_or_report(self, names: Vocabulary, typed: str, place: Place) -> str | None:
        try:
            return names.choose(typed)
        except Invalid as wrong:
            has_allies = names is not self._stage_names and any(len(side.armies) > 1 for side in self.sides)
            hint = " Name the side, and not one of its armies." if has_allies else ""
            self._problems.error(place, wrong.cause, wrong.remedy + hint)
            return None

    def _side_under_key(self, record: Values, key: str, names: Vocabulary) -> Side | None:
        """Return the side that a record names under this key. None for a draw, or if it names none."""
        name = self._find_or_report(names, record[key], record.places[key]) if key in record else None
        return self._winners[name] if name else None

    def stages(self) -> dict[str, Stage]:
        """Return the battles and then the endings, by name, and report any that cannot be reached."""

        def stage(record: Values, links: Mapping[Side | None, str], side: Side | None) -> Stage:
            terms = record.get("scenario"), record.get("points"), tuple(record.get("armies", ()))
            return Stage(record["name"], links, side, record.get("notes", ""), record.places["name"], *terms)

        battles = [
            stage(
                record, self._read_links(record), self._side_under_key(record, "attacker", self._side_names)
            )
            for record in self._values["battles"]
        ]
        endings = [
            stage(record, {}, self._side_under_key(record, "winner", self._winner_names))
            for record in self._values.get("endings", [])
        ]
        stages = {stage.name: stage for stage in (*battles, *endings)}
        self._check_all_reachable(stages)
        return stages

    def _read_links(self, battle: Values) -> dict[Side | None, str]:
        """Return the name of the stage that each outcome of a battle leads to."""
        node: Node = battle["next"]
        name, errors = battle["name"], self._problems.errors
        links: dict[Side | None, str] = {}
        given: set[str] = set()
        for key, value in node.pairs if isinstance(node, Entries) else ():
            winner = self._find_or_report(self._winner_names, key.text, key.place)
            if winner in given:
                self._problems.error(key.place, f"{quoted(key.text)} is given twice", "Keep one of them.")
            if not NAME.is_blank(value):
                given.add(winner or self._winner_names.nearest(key.text, 0.4) or "")
                target = self._read_link_target(value)
                if winner and target:
                    links[self._winners[winner]] = target
        for side in (side for side in self.sides if side.faction.name not in given):
            cause = f"{quoted(name)} does not say where a victory for {side.faction.name} leads"
            remedy = f"Under 'next:', write '{side.short}:' and a battle or an ending."
            self._problems.error(node.place, cause, remedy)
        if self._problems.errors > errors:
            self._badly_linked.add(name)
        first, second = self.sides
        return {winner: links[winner] for winner in (first, None, second) if winner in links}

    def _read_link_target(self, node: Node) -> str | None:
        try:
            typed = NAME.read(node, self._problems)
        except Invalid as wrong:
            self._problems.error(node.place, wrong.cause, wrong.remedy)
            return None
        if name := self._stage_names.find(typed):
            return name
        near = self._stage_names.nearest(typed)
        hint = f"Did you mean {quoted(near)}? If not, add" if near else "Add"
        cause = f"this leads to {quoted(typed)}, which is no battle or ending"
        self._problems.error(node.place, cause, f"{hint} it under 'battles:' or 'endings:'.")
        return None

    def _check_all_reachable(self, stages: Mapping[str, Stage]) -> None:
        def onward(name: str) -> Iterable[str]:
            return stages[name].links.values()

        start = next(iter(stages))
        found = set(reachable_from([start], onward))
        if found & self._badly_linked:
            return  # The faulty link may be the one that was meant to lead there.
        led_to = {target for name in stages for target in onward(name) if target != name}
        # Those that nothing leads to come first: mending one mends all that follow from it.
        for name in sorted(stages, key=led_to.__contains__):
            if name not in found:
                origin = f" from the first battle, {quoted(start)}" if name in led_to else ""
                remedy = "Name it under another battle's 'next:', or remove it."
                self._problems.error(stages[name].place, f"nothing leads to {quoted(name)}{origin}", remedy)
                found.update(reachable_from([name], onward))

    def results(self, stages: Mapping[str, Stage]) -> tuple[Result, ...]:
        """Return the games played so far.

        It stops at the first faulty one, since the path is unknown from there on.
        """
        results: list[Result] = []
        due = next(iter(stages.values()))
        for record in self._values.get("results", []):
            errors, place = self._problems.errors, record.places["battle"]
            battle = self._find_or_report(self._stage_names, record["battle"], place)
            winner = self._side_under_key(record, "winner", self._winner_names)
            if self._problems.errors > errors or due.name in self._badly_linked:
                break
            if battle != due.name or not due.links:
                self._problems.error(place, *_off_path_message(record["battle"], due, results))
                break
            report = Report(**{key: tuple(record[key]) for key in Report._fields if key in record})
            date, notes = record.get("date", ""), record.get("notes", "")
            results.append(Result(due.name, winner, date, notes, place, report))
            due = stages[due.after(winner)]
        return tuple(results)


def _build_sides(records: Sequence[Values]) -> tuple[Side, Side]:
    factions = make_distinct(
        *(make_faction(side["name"], side.get("colour"), side.get("symbol")) for side in records)
    )
    first, second = (
        Side(
            replace(colours, name=side["name"]),
            side.get("short", side["name"]),
            side.places["name"],
            tuple(side.get("armies", ())),
        )
        for colours, side in zip(factions, records, strict=True)
    )
    return first, second


def _off_path_message(typed: str, due: Stage, before: Sequence[Result]) -> tuple[str, str]:
    """Return the cause and the remedy for a result that is not of the battle that was due."""
    start = f"the result for {quoted(typed)} is off the path"
    if not before:
        return (
            f"{start}: the campaign opens with {quoted(due.name)}",
            "List every game, in the order of play.",
        )
    if not due.links:
        return (
            f"{start}: the campaign has ended with {quoted(due.name)}",
            "Remove it, or mend an earlier one.",
        )
    last = before[-1]
    outcome = f"the victory of {last.winner.faction.name}" if last.winner else "the draw"
    cause = f"{start}: {outcome} at {quoted(last.battle)} leads to {quoted(due.name)}"
    return cause, "List every game in the order of play, or mend the result before it."


def _warn_if_endless(stages: Mapping[str, Stage], problems: Problems) -> None:
    sources = defaultdict(list)
    for stage in stages.values():
        for target in stage.links.values():
            sources[target].append(stage.name)
    ending = set(
        reachable_from([name for name, stage in stages.items() if not stage.links], sources.__getitem__)
    )
    if stuck := next((stage for stage in stages.values() if stage.name not in ending), None):
        cause = f"no ending can be reached from {quoted(stuck.name)}"
        problems.warn(stuck.place, cause, "Lead a victory to an ending, unless the war is meant to go on.")
