# The rules that prices are fitted and tested under: the game's own, with what a club might add.
extends: might
special_rules:
  Marksman: {ignores_cover: true}
  Steady Aim: {rerolls: [hits]}
  Rapid Fire: {dice: 1}
  Poor Shot: {dice: -2}
  Stealthy: {foe_dice: -1}
  Frail: {wounds: 1}
  Tough: {wounds: 3}
  Hulking: {wounds: 4, foe_dice: 1}
  Brawler: {melee: 1}
  Blademaster: {melee: 2}
  Duellist: {rerolls: [melee]}
  Fleet: {move: 3}
  Jump Pack: {move: 3, flies: true}
