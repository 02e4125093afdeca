# The polyhedral edition of Deathzap ("The Road to Cabolt", deathzap.co.uk).
# Every card, sheet, table and roll reads its numbers from here. Distances are inches.
format: 1
name: Deathzap polyhedral
version: Road to Cabolt

# The die for shooting and melee. Bigger dice fire first.
tiers: {hero: d20, elite: d12, veteran: d10, regular: d8, basic: d6}

# The save die, for armour or shields.
armour: {none: d4, light: d6, medium: d8, heavy: d10, very_heavy: d12}

types:
  infantry: {move: 6, melee: 0, large: false, slowed: true, pushes: false, fires_all: false}
  beast: {move: 12, melee: 2, large: false, slowed: false, pushes: false, fires_all: false}
  monster: {move: 9, melee: 4, large: true, slowed: false, pushes: false, fires_all: true}
  vehicle: {move: 12, melee: 2, large: true, slowed: false, pushes: true, fires_all: true}
  heavy_vehicle: {move: 6, melee: 4, large: true, slowed: false, pushes: true, fires_all: true}

weapons:
  small_arms: {shots: 1, save: 4}
  repeater: {shots: d3xd3, save: 4}
  grenade: {shots: 1, save: 4, range: 12, blast: 2, harms_large: true, attacks_buildings: true, building_range: 6}
  stalker_rifle: {shots: 1, save: 6}
  destroyer: {shots: 1, save: 6, harms_large: true, attacks_buildings: true}
  heavy_destroyer: {shots: 1, save: 8, harms_large: true, attacks_buildings: true}

to_hit: {open: 4, cover: 6, building: 4}
saves: {bunker: 2, building: 4, ram: 4}
movement: {rough_share: 0.5}
melee: {joint_bonus: 1, push_back: 1}

# Ours, not the author's.
suggested: {deploy: 6, turns: 6, roll_off: d6}
muster: {large: 40%}    # of an army's limit
campaign:
  recovery: 4
  winner_recovery: 3
  recovery_die: d6
  experience: 1
  winner_experience: 1  # on top of that
  promotion: 4
  top_tier: elite
  reinforcement: 10%    # of the side's first army
  loser_reinforcement: 40%
