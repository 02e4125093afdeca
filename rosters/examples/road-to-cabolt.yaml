# A scenario for: kitgen battle jendari-collective.yaml house-baronor.yaml --scenario road-to-cabolt.yaml
# Stated in the author's post: in northern Caerdonia the Collective attacks Baronor positions, and the
# Siege of Cabolt follows. The table, the objectives and the special rules are ours.
scenario: The Road to Cabolt
turns: 6
attacker: Jendari Collective
defender: House Baronor
win_by: breakthrough
units_through: 2

story: >
  Northern Caerdonia. The Jendari Collective is marching on Cabolt, and only one road will carry its
  tanks. House Baronor has dug in across it, with whatever levies and hired guns it could gather.
  If the line breaks today, the siege begins tomorrow.

objectives:
  - Jendari Collective: Win by ending any turn with figures of two units in the Goal zone, or by destroying every defender.
  - House Baronor: Win if the Collective has not won when the last turn ends.

set_up:
  - House Baronor deploys first, in the north zone. The Collective then deploys in the south zone.

special_rules:
  Dawn attack: {first_move: attacker}
  Paved road: {road_bonus: 3}

# A place is [inches from the west edge, inches from the south edge]. `at` is a south-west corner.
map:
  size: [48, 48]
  zones:
    attacker: {edge: south, depth: 12}
    defender: {edge: north, depth: 18}
  goal: {at: [8, 30], size: [32, 18]}
  terrain:
    - {kind: road, at: [22, 0], size: [4, 48]}
    - {kind: bunker, at: [27, 33], size: [4, 3]}
    - {kind: building, name: Inn, at: [15, 20], size: [6, 5]}
    - {kind: building, name: Barn, at: [29, 19], size: [6, 4]}
    - {kind: wood, at: [3, 28], size: [9, 7]}
    - {kind: wood, at: [3, 8], size: [8, 7]}
    - {kind: wood, at: [38, 24], size: [7, 10]}
    - {kind: hill, at: [12, 26], size: [6, 4]}
    - {kind: hill, at: [36, 14], size: [9, 6]}
    - {kind: wood, at: [15, 8], size: [6, 6]}
    - {kind: wall, from: [14, 31], to: [21, 31]}
    - {kind: wall, from: [26, 12], to: [33, 12]}
