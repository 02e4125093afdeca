# Ready-made special rules for the Might edition. They are kitgen's own, not the author's: Deathzap has none.
# Write   rules: abilities-might.yaml   at the top of a roster beside this file, and give a unit
# special_rules: [Marksman]   as gozan-irregulars.yaml does. Cards, odds and dice then follow them.
# Change any number, or add your own. docs/special-rules.md lists every effect.

name: kitgen’s Might abilities
extends: might

special_rules:
  # Shooting
  Marksman: {ignores_cover: true}          # cover needs only the open's number
  Steady Aim: {rerolls: [hits]}            # each failed die is rolled once more
  Rapid Fire: {dice: 1}                    # added to its shooting dice

  # Staying alive
  Stealthy: {foe_dice: -1}                 # added to the dice shot at it; one is always rolled
  Tough: {wounds: 3}                       # it takes three wound markers to kill it
  Hulking: {wounds: 4, foe_dice: 1}        # a rule may have several effects, and a drawback

  # Closing in
  Brawler: {melee: 1}                      # added to its melee roll
  Duellist: {rerolls: [melee]}             # a failed melee roll is made once more
  Jump Pack: {flies: true, move: 3, text: It leaps on jets.}
  Wings: {flies: true, move: 4}            # it moves over terrain and figures

  # Only text: it is printed, but the odds leave it out.
  Medic: In place of acting, removes a wound from a friend whose base it touches.
