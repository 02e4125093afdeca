"""The sheets that only a battle has: its briefing, its matchups and its log."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitgen.core.document.blocks import (
    Balanced,
    Block,
    Cell,
    Column,
    Columns,
    Heading,
    NewPage,
    Paragraph,
    Room,
    Row,
    Sheet,
    Table,
    bullets,
    row,
)
from kitgen.core.document.drawings import Marker, Markers
from kitgen.core.document.text import Badge, Text, Ticks, bold, join, join_with, muted
from kitgen.core.edition import Edition, ScenarioTerms
from kitgen.core.play.battlefield import Battlefield
from kitgen.core.play.scenario import WIN_ON_LOSSES, Clause, Scenario
from kitgen.core.problems import Problem
from kitgen.core.roster import Roster
from kitgen.core.words import comparable_form, count_with_noun, list_in_words
from kitgen.editions.shared import common_sheets, terrain
from kitgen.editions.shared.own_terrain import map_under_rules
from kitgen.editions.shared.ruling_mark import unless_standalone
from kitgen.jobs.loading.combining.account import Account
from kitgen.jobs.render.suggested_table import suggested_table_blocks
from kitgen.jobs.render.table_maps import set_up_blocks
from kitgen.jobs.render.whose_rules import whose_rules_blocks

SUGGESTED_TABLE = "Suggested table"
_OUR_OWN_TERMS_NOTE = (
    "Set-up, victory and points are not the author’s: the two posts that we work from give none."
)
CLOSE_ON_POINTS = (
    "The smaller share lost wins. If the look-ups give both sides the same, multiply each side’s points lost "
    "by the other’s total: the smaller result wins."
)
_UNITS_ON_ONE_LOG = 36
_LINES_ON_ONE_LOG_OF_POINTS = 22
"""With more of either, each army gets a page."""


@dataclass(frozen=True)
class Battle:
    """Two armies that meet under one set of rules, perhaps in a scenario, and the sheets for that game."""

    edition: Edition
    rosters: tuple[Roster, Roster]
    scenario: Scenario | None = None
    whose_rules: Account | None = None

    @property
    def sides(self) -> str:
        """The armies' names, as "A against B"."""
        return " against ".join(roster.name for roster in self.rosters)

    @property
    def title(self) -> str:
        return self.scenario.title.text if self.scenario else self.sides

    @property
    def turns(self) -> int:
        return (self.scenario.turns if self.scenario else None) or self.edition.rules.turns

    @property
    def on_points(self) -> bool:
        """Whether the game is won on points: by the scenario's `win_by`, or with none by our suggestion."""
        return self.scenario.win_by == "points" if self.scenario else self.edition.rules.suggests_points

    @property
    def suggested_note(self) -> Text:
        """What follows a term that the scenario leaves to our suggestion. Standalone rules need nothing."""
        return "" if self.edition.rules.standalone else muted(" (suggested)")

    def suggested_heading(self, name: str) -> Heading:
        """Return the heading over terms that the scenario leaves to our suggestions."""
        return Heading(name, aside="" if self.edition.rules.standalone else "Suggested")

    def objectives(self) -> tuple[Clause, ...]:
        """Return how the scenario is won, or nothing if that is left to the rules' suggestion.

        A scenario that does not say is won on losses, unless house rules have their own victory.
        """
        if not self.scenario:
            return ()
        on_losses = Clause("", WIN_ON_LOSSES, self.scenario.title.place)
        return self.scenario.objectives_to_print() or (
            (on_losses,) if self.edition.rules.suggests_points else ()
        )

    def victory(self) -> tuple[Paragraph, ...]:
        """Return a reminder of how the game is won, unless the scenario says that in its own words."""
        if self.scenario and self.scenario.objectives:
            return ()
        words = " ".join(clause.text for clause in self.objectives()) or self.edition.rules.suggestion(
            "victory"
        )
        return (Paragraph(join(bold("Victory. "), words)),) if words else ()

    def each_way(self) -> tuple[tuple[Roster, Roster], ...]:
        """Return the armies as (own, enemy), once for each player."""
        first, second = self.rosters
        return (first, second), (second, first)

    def unkillable_warnings(self) -> list[Problem]:
        """Warn of each unit that the other army cannot kill by shooting."""
        content = self.edition.content()
        return [spot for pair in self.each_way() for spot in content.unkillable_warnings(*pair)]

    def set_up_steps(self) -> tuple[Clause, ...]:
        """Return the scenario's steps for setting up, or none if it leaves that to the rules' suggestion."""
        if not self.scenario:
            return ()
        roles, steps = self.scenario.role_choice_steps(self.rosters), self.scenario.set_up_steps()
        usual = self.edition.rules.suggestion("set_up", self.turns)
        if roles and usual and not steps:
            steps = (Clause("", usual, self.scenario.title.place),)
        return *roles, *steps

    def special_rules(self) -> tuple[Clause, ...]:
        """Return the scenario's special rules, with their effects in words."""
        return self.scenario.special_rules_to_print(self.rosters) if self.scenario else ()

    def terms(self) -> ScenarioTerms:
        """Return the turn limit, victory, special rules and set-up, for the reference sheet.

        They are the scenario's, or the rules' suggestions wherever it is silent.
        """
        scenario, rules = self.scenario, self.edition.rules

        def texts(clauses: Sequence[Clause]) -> tuple[Text, ...]:
            return tuple(_clause_text(clause, self.rosters) for clause in clauses)

        def suggested(text: str) -> tuple[Text, ...]:
            return (join(text, self.suggested_note),) if text else ()

        length = count_with_noun(self.turns, "turn") + "."
        (turns,) = (length,) if scenario and scenario.turns else suggested(length)
        aims = texts(self.objectives()) or suggested(rules.suggestion("victory"))
        set_up = texts(self.set_up_steps())
        own = texts(self.special_rules())
        lines = [join(bold("Turn limit. "), turns)]
        if aims:
            lines.append(join(bold("Victory. "), join_with(aims, "\n")))
        if own:
            lines.append(join(bold("Special rules. "), join_with(own, "\n")))
        return ScenarioTerms(tuple(lines), set_up or suggested(rules.suggestion("set_up", self.turns)))

    def story_and_terms(self) -> tuple[Block, ...]:
        """Return the start of the briefing: the story, the victory, the set-up and any special rules."""
        story = self.scenario.story if self.scenario else ()
        return *(Paragraph(_clause_text(clause, ())) for clause in story), *_terms_blocks(self)

    def _field(self) -> Battlefield | None:
        field = self.scenario.map if self.scenario else None
        return map_under_rules(field, self.edition.rules) if field else None

    def table(self) -> tuple[Block, ...]:
        """Return the scenario's map and its key, or nothing if there is none."""
        return set_up_blocks(self.scenario and replace(self.scenario, map=self._field()), self.rosters)

    def terrain_effects(self) -> tuple[Block, ...]:
        """Return what each kind of terrain on the map does, or with no map every kind."""
        ground = self.edition.content().terrain()
        effects = bullets(*terrain.terrain_effect_lines(self.edition.rules, ground, self._field()))
        return (self.suggested_heading("Terrain"), Balanced(effects)) if effects else ()

    def briefing(self) -> Sheet:
        """Return the sheet to read before the game: its story, terms, terrain, both armies and any map."""
        content = self.edition.content()

        def force(roster: Roster) -> tuple[Block, ...]:
            return (
                Heading(_badge_and_name(roster)),
                Paragraph(common_sheets.army_totals(roster), leads=True),
                content.force_summary(roster),
            )

        table = self.table()
        blocks = (
            *self.story_and_terms(),
            *whose_rules_blocks(
                self.whose_rules, self.rosters, common_sheets.special_rules_in(*self.rosters)
            ),
            *self.terrain_effects(),
            Columns(force(self.rosters[0]), force(self.rosters[1])),
            *common_sheets.warning_paragraphs(self.unkillable_warnings()),
            *content.dice_to_bring(self.rosters),
            *(() if self.edition.rules.standalone else (Paragraph(_OUR_OWN_TERMS_NOTE, small=True),)),
            *((NewPage(), *table) if table else (Room(),)),
        )
        return self._sheet("Briefing", self.title, blocks)

    def suggested_table(self) -> list[Sheet]:
        """Return the sheet with a table to play on, or none if there is a scenario."""
        if self.scenario:
            return []
        name = unless_standalone(self.edition.rules, SUGGESTED_TABLE, "The table")
        return [self._sheet(name, self.title, suggested_table_blocks(self.edition, self.rosters))]

    def with_map_markers(self, tokens: Sheet) -> Sheet:
        """Return the sheet of tokens with one more for each numbered marker on the map."""
        placed = self.scenario.map.markers if self.scenario and self.scenario.map else ()
        more = tuple(Marker("Objective", str(number), strong=True) for number in range(1, len(placed) + 1))

        def with_more(block: Block) -> Block:
            if isinstance(block, Columns):
                return replace(block, left=tuple(map(with_more, block.left)))
            if isinstance(block, Markers) and not block.small:
                return replace(block, markers=(*block.markers, *more))
            return block

        return replace(tokens, blocks=tuple(map(with_more, tokens.blocks)))

    def tracker(self) -> Sheet:
        """Return the turn tracker for both sides, with a reminder of the twists and of the victory."""
        sheet = self.edition.content().tracker(self.rosters, self.turns)
        twists = (Paragraph(_clause_text(rule, ())) for rule in self.special_rules() if rule.twist)
        *turns, notes = sheet.blocks
        return replace(sheet, blocks=(*turns, *twists, *self.victory(), notes))

    def matchups(self) -> list[Sheet]:
        """Return a sheet for each player, in their army's colour, of its chances against each enemy unit."""

        def sheet(attacker: Roster, defender: Roster) -> Sheet:
            blocks = self.edition.content().matchups(attacker, defender)
            plain = self._sheet("Matchups", f"{attacker.name} against {defender.name}", blocks)
            return replace(plain, faction=attacker.faction)

        return [sheet(*pair) for pair in self.each_way()]

    def log(self) -> Sheet:
        """Return the sheet on which to tick off fallen figures and write the result."""
        content = self.edition.content()
        first, second = (
            (Heading(_badge_and_name(roster)), *content.casualty_log(roster, on_points=self.on_points))
            for roster in self.rosters
        )
        lines = [len(unit.figures) for roster in self.rosters for _, unit in roster.fielded()]
        long = sum(lines) > _LINES_ON_ONE_LOG_OF_POINTS if self.on_points else len(lines) > _UNITS_ON_ONE_LOG
        blocks = (
            *first,
            *([NewPage()] if long else []),
            *second,
            Heading("Result"),
            *self.victory(),
            _result_table(self),
            *([Paragraph(CLOSE_ON_POINTS, small=True)] if self.on_points else []),
            Room(),
        )
        return self._sheet("Casualty log and result", self.title, blocks)

    def _sheet(self, kind: str, title: str, blocks: tuple[Block, ...]) -> Sheet:
        pages = 1 + sum(isinstance(block, NewPage) for block in blocks)
        return common_sheets.under_rules(self.edition.rules, Sheet(kind, title, "", blocks, pages=pages))


def _badge_and_name(roster: Roster) -> Text:
    return join(Badge(roster.faction), f" {roster.name}")


def _clause_text(clause: Clause, rosters: Sequence[Roster]) -> Text:
    """Return a scenario's clause as text, with its name in bold, and the badge of an army of that name."""
    if not clause.name:
        return clause.text
    badges = (
        join(Badge(r.faction), " ")
        for r in rosters
        if comparable_form(r.name) == comparable_form(clause.name)
    )
    return join(*badges, bold(f"{clause.name}: " if clause.text else clause.name), clause.text)


def _terms_blocks(battle: Battle) -> tuple[Block, ...]:
    """Return the briefing's victory and set-up, side by side, and then any special rules.

    They are the scenario's, or the rules' suggestions wherever it is silent.
    """
    scenario, rules = battle.scenario, battle.edition.rules

    def bullet_points(clauses: Sequence[Clause]) -> tuple[Block, ...]:
        return tuple(Paragraph(_clause_text(clause, battle.rosters), "•") for clause in clauses)

    def section(heading: str, clauses: Sequence[Clause], suggestion: str) -> tuple[Block, ...]:
        if clauses:
            return Heading(heading), *bullet_points(clauses)
        return (battle.suggested_heading(heading), Paragraph(suggestion, "•")) if suggestion else ()

    limited = bool(scenario and scenario.turns)
    set_up = rules.suggestion("set_up", battle.turns)
    objectives = section("Victory", battle.objectives(), rules.suggestion("victory"))
    limit = join(
        bold("Turn limit: "),
        count_with_noun(battle.turns, "turn"),
        "" if limited else battle.suggested_note,
        ".",
    )
    left = (*(objectives or (Heading("Victory"),)), Paragraph(limit, "•"))
    right = section("Set-up", battle.set_up_steps(), set_up)
    if right and not scenario:
        table = unless_standalone(battle.edition.rules, "suggested table", "table")
        right = (*right, Paragraph(f"Lay out the {table} in this pack, or any other.", "•"))
    own = bullet_points(battle.special_rules())
    used = common_sheets.special_rules_in(*battle.rosters)
    specials = tuple(Paragraph(text, "•") for text in battle.edition.content().special_rules(used))
    unplayed = [
        *(clause.name or "the scenario’s" for clause in (scenario.special_rules if scenario else ())),
        *rules.text_only_rules(used),
    ]
    left_out = (
        "these" if len(unplayed) == len(own) + len(used) else list_in_words(dict.fromkeys(unplayed), "or")
    )
    caveat = Heading(
        "Special rules", aside=f"The matchup tables take no account of {left_out}." if unplayed else ""
    )
    return (
        Columns(left, right),
        *((caveat, *own) if own or specials else ()),
        *((Balanced(specials),) if specials else ()),
    )


def _result_table(battle: Battle) -> Table:
    def blank(*cells: Cell | Text) -> Row:
        return row(*cells, *[""] * (len(columns) - len(cells)), height=2)

    on_points = (("Points lost", 0.7), ("Share lost", 0.7))
    on_markers = battle.scenario and battle.scenario.win_by == "markers"
    objectives = "Objectives held" if on_markers else "Objectives met"
    heads = (
        ("Player", 2),
        *(on_points if battle.on_points else (("Figures lost", 0.5), (objectives, 2))),
    )
    columns = (
        Column("Side", "left", 0.5, wraps=True),
        Column("Winner"),
        *(Column(head, "left", grow, boxed=True) for head, grow in heads),
    )
    sides = (
        blank(Cell(join(Badge(roster.faction), " ", bold(roster.name)), side=roster.faction), Ticks(1))
        for roster in battle.rosters
    )
    return Table(columns, (*sides, blank(bold("A draw"), Ticks(1), muted("Date:"), muted("Last turn:"))))
