# Ready-made special rules for the polyhedral edition. They are kitgen's own, not the author's: Deathzap has none.
# Write   rules: abilities.yaml   at the top of a roster beside this file, and give a unit
# special_rules: [Marksman]   as strike-team.yaml does. Cards, odds and dice then follow them.
# Change any number, or add your own. docs/special-rules.md lists every effect.

name: kitgen’s abilities
extends: polyhedral

special_rules:
  # Shooting
  Marksman: {ignores_cover: true}          # any cover needs only the open's number
  Steady Aim: {rerolls: [hits]}            # each miss is rolled once more
  Targeter: {to_hit: 1}                    # added to its rolls to hit

  # Staying alive
  Stealthy: {foe_to_hit: -1}               # added to the roll of a shot aimed at it
  Shielded: {to_save: 1}                   # added to all its saves
  Lucky: {rerolls: [saves]}                # each failed save is rolled once more
  Medic: {recovers: 5}                     # 5 or more on a D6 undoes a failed save
  Tough: {wounds: 3}                       # it dies on losing its third wound

  # Closing in. A rule may have several effects, and words of your own.
  Duellist: {melee: 1, rerolls: [melee]}   # two dice, keeping the higher, and 1 more
  Jump Pack: {flies: true, move: 3, text: It leaps on jets.}
  Wings: {flies: true, move: 4}            # it moves over terrain and figures

  # Only text: it is printed, but the odds leave it out.
  Scout: May move once before the first turn.

weapons:
  lance: {save: 7, range: 18, damage: 2, harms_large: true}     # a failed save costs two wounds
  mortar: {blast: 2, min_range: 12, indirect: true, to_hit: -1}  # it may fire at what it cannot see
  rocket: {save: 8, harms_large: true, uses: 1}                 # it fires once in a game
  power_sword: {melee: 2}                                       # a melee weapon: it does not shoot
  great_claw: {melee: 1, damage: 2, rerolls: [melee]}           # a win costs each loser two wounds

# A new name here is a new kind of cover.
to_hit: {wall: 8}
