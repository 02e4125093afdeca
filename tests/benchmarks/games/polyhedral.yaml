# The rules that prices are fitted and tested under: the game's own, with what a club might add.
extends: polyhedral
special_rules:
  Marksman: {ignores_cover: true}
  Steady Aim: {rerolls: [hits]}
  Targeter: {to_hit: 1}
  Stealthy: {foe_to_hit: -1}
  Shielded: {to_save: 1}
  Lucky: {rerolls: [saves]}
  Medic: {recovers: 5}
  Hardy: {wounds: 2}
  Tough: {wounds: 3}
  Duellist: {melee: 1, rerolls: [melee]}
  Blademaster: {melee: 5}
  Fleet: {move: 3}
  Jump Pack: {move: 3, flies: true}
  Slow: {move: -2}
weapons:
  pistol: {range: 12}
  autogun: {range: 24}
  carbine: {range: 18, shots: 2}
  shotgun: {range: 6, shots: 3}
  flamer: {range: 8, blast: 2, ignores_cover: true, attacks_buildings: true}
  fusion_gun: {range: 6, save: 8, harms_large: true}
  lance: {save: 7, range: 18, damage: 2, harms_large: true}
  mortar: {blast: 2, min_range: 12, indirect: true, to_hit: -1}
  cannon: {blast: 3, save: 6, harms_large: true, attacks_buildings: true}
  rocket: {save: 8, harms_large: true, uses: 1}
  power_sword: {melee: 2}
  great_claw: {melee: 1, damage: 2, rerolls: [melee]}
