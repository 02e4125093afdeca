# The rules that prices are fitted and tested under: the ready special rules, and more that a club might add.
extends: ../../../rosters/examples/abilities.yaml
special_rules:
  Sword: {melee: 2}
  Blademaster: {melee: 5}
  Hardy: {wounds: 2}
  Slow: {move: -2}
weapons:
  pistol: {range: 12}
  carbine: {range: 18, shots: 2}
  shotgun: {range: 6, shots: 3}
  flamer: {range: 8, blast: 2, ignores_cover: true, attacks_buildings: true}
  fusion_gun: {range: 6, save: 8, harms_large: true}
  cannon: {blast: 3, save: 6, harms_large: true, attacks_buildings: true}
to_hit: {wall: null}   # Walls give the game's own cover, or prices would be fitted to a house rule.
