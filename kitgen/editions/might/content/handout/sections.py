"""The handout's sections, in the order that a newcomer needs them."""

from kitgen.core.document.blocks import Block, Columns, Heading, Panel, Paragraph, Sheet, bullets, numbered
from kitgen.core.document.text import Text, join, prose
from kitgen.core.edition import Content
from kitgen.core.roster import Weapon
from kitgen.editions.might.content import wording
from kitgen.editions.might.content.handout import examples, tables
from kitgen.editions.might.content.handout.changes import change_list
from kitgen.editions.might.rules.model import MightRules
from kitgen.editions.shared import handout_text, rule_text, ruling_mark

_TEXT_SHARE = 0.54


def handout(rules: MightRules, content: Content) -> Sheet:
    """Return the sheet that teaches the whole game."""
    before, after = wording.added_phases(rules)
    blocks = (
        *_introduction(rules),
        *_turns_section(rules),
        *before,
        *_comparing_section(rules),
        *_shooting_section(rules),
        *_markers_section(rules),
        *_melee_section(rules),
        *after,
        Heading("What to expect", aside="The chance that one attack kills a fresh figure"),
        tables.kill_chances_table(rules),
        *_card_section(rules, content),
        *rule_text.rulings_section(rules),
        *change_list(rules),
    )
    return handout_text.handout_sheet(rules, blocks)


def _die_markup(rules: MightRules) -> str:
    return f"**{rules.mark_if_changed(f'D{rules.die}', 'die')}**"


def _introduction(rules: MightRules) -> tuple[Block, ...]:
    needed = rules.success["open"]
    opening = (
        Paragraph(
            f"{handout_text.opening(rules)} a handful of D{rules.die}. "
            f"“{needed}+” means {needed} or more on the die."
        ),
        Paragraph(
            prose(
                "**Each figure has one number, its Might,** which stands for its weapons, armour and "
                "training together. So **a weapon is only a name:** it changes no roll and no range."
            )
        ),
        *handout_text.whose_rules_note(rules),
    )
    attack = numbered(
        prose("**Compare** your Might with the target’s."),
        prose("**Shoot** with the dice that this gives you."),
        prose("**Pin, wound or kill,** by how many succeed."),
    )
    melee = Paragraph(prose("**Melee** is a different roll: one die, which kills or does nothing."))
    return Heading("The game"), Columns(opening, (Panel("One attack", (*attack, melee)),), _TEXT_SHARE)


def _turns_section(rules: MightRules) -> tuple[Block, ...]:
    silent_on = "set-up, turn order, movement, victory, points or morale"
    return (
        *rule_text.two_column_section(
            handout_text.suggestions_heading(rules, "Setting up and taking turns", silent_on),
            (*rule_text.suggestion_paragraphs(rules), *handout_text.points_and_morale(rules)),
        ),
        *rule_text.game_rule_paragraphs(rules, "movement"),
    )


def _comparing_section(rules: MightRules) -> tuple[Block, ...]:
    comparing = Paragraph(
        "The greater your Might beside the target’s, the more dice you shoot with. You never need to work "
        "it out: each card lists the targets that give it each number of dice."
    )
    return (
        Heading("Compare Might", "1"),
        Columns(
            (comparing, tables.shooting_dice_table(rules)), (examples.comparing_example(rules),), _TEXT_SHARE
        ),
    )


def _shooting_section(rules: MightRules) -> tuple[Block, ...]:
    results = ", ".join(f"**{wording.successes_for(rules, result)}** to {result}" for result in rules.results)
    text: tuple[Block, ...] = (
        *bullets(
            rule_text.ruling_or_pointer(
                rules, "range", "Pick any enemy that the figure can see, **at any range**."
            ),
            prose(
                f"Roll its dice, each a {_die_markup(rules)}. What counts as a success depends on "
                "where the target is, and never on Might."
            ),
        ),
        wording.success_table(rules),
        Paragraph(prose(f"Count the successes. It takes {results}.")),
    )
    return (
        Heading("Shoot", "2"),
        Columns(text, (examples.shooting_example(rules),), _TEXT_SHARE),
        *rule_text.game_rule_paragraphs(rules, "shooting"),
    )


def _pin_effect_text(rules: MightRules) -> Text:
    if rules.values["suggestions"].get("activation") != "":
        unsaid = "is for the house to say: the author gives it no effect."
        return "" if rules.standalone else prose(f"**What a pin does** {unsaid}")
    whose = ruling_mark.unless_standalone(rules, "**What a pin does** is our suggestion. ")
    return prose(
        f"{whose}A pinned figure cannot move, shoot or fight. When its unit next acts, it gives all that up "
        "and removes the pin. A wound hinders nothing, but it stays."
    )


def _markers_section(rules: MightRules) -> tuple[Block, ...]:
    adding_up = join(
        "Put a marker by the figure, or tick its box on the card. ",
        prose(wording.markers_rule(rules)),
        " ",
        rule_text.ruling_or_pointer(rules, "injuries", "The table does the adding up."),
    )
    return (
        Heading("Pins and wounds", "3"),
        Columns(
            tuple(Paragraph(text) for text in (adding_up, _pin_effect_text(rules)) if text),
            (examples.markers_example(rules),),
            _TEXT_SHARE,
        ),
        wording.results_table(rules),
    )


def _melee_section(rules: MightRules) -> tuple[Block, ...]:
    kill = rules.mark_if_changed(rules.melee_kill, "melee_kill")
    rolling = prose(
        f"Roll **one** {_die_markup(rules)}, and add the number of dice that your Might gives you. "
        f"**{kill}** or more kills, and less does nothing. Each card has the sum done for you."
    )
    ruling = rule_text.ruling_or_pointer(rules, "melee", "Only the attacker rolls.")
    return (
        Heading("Melee", aside="A roll of its own: none of these numbers is used to shoot."),
        Columns(
            (Paragraph(join(rolling, " ", ruling)), tables.melee_rolls_table(rules)),
            (examples.melee_example(rules),),
            _TEXT_SHARE,
        ),
        *rule_text.game_rule_paragraphs(rules, "melee"),
    )


def _card_section(rules: MightRules, content: Content) -> tuple[Block, ...]:
    stats = {"might": examples.ATTACKER_MIGHT, "move": None}
    return handout_text.reading_a_card(
        rules,
        handout_text.sample_card(content, stats, [Weapon("rifles", "Rifles")]),
        prose("**The head** gives the unit’s name, how many figures it has, and what they carry."),
        prose("**The strip** gives its **Might**, what each shooting die needs, and its **Move**."),
        prose("**To attack,** find the column that holds your target’s Might."),
        prose("**Shoot** is the number of dice to roll. Each needs the number in the strip."),
        prose("**Melee** has a band of its own: the roll that kills, on one die. Never use it to shoot."),
        prose("**The foot** has boxes for each figure: P for a pin, W for a wound, D for dead."),
    )
