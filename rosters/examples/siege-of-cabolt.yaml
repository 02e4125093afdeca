# A scenario for: kitgen battle jendari-collective.yaml house-baronor.yaml --scenario siege-of-cabolt.yaml
# Stated in the author's post: the Siege of Cabolt follows the Road to Cabolt. All the rest is ours.
scenario: The Siege of Cabolt
turns: 6
attacker: Jendari Collective
defender: House Baronor
win_by: markers

story: >
  The road is open, and the Collective stands before the walls of Cabolt. Two bunkers cover the gate,
  and the guns have made one breach. Whoever holds the ways in at nightfall has the town.

set_up:
  - House Baronor deploys first, behind the town wall or in its bunkers. The Collective then deploys behind its siege lines.

map:
  size: [48, 36]
  zones:
    attacker: {edge: south, depth: 8}
    defender: {edge: north, depth: 12}
  terrain:
    - {kind: road, at: [22, 0], size: [4, 36]}
    - {kind: wall, name: West wall, from: [0, 24], to: [8, 24]}
    - {kind: wall, name: Gate wall, from: [12, 24], to: [17, 24]}
    - {kind: wall, name: East wall, from: [31, 24], to: [48, 24]}
    - {kind: bunker, at: [17, 23], size: [4, 3]}
    - {kind: bunker, at: [27, 23], size: [4, 3]}
    - {kind: building, name: Barracks, at: [5, 30], size: [8, 4]}
    - {kind: building, name: Granary, at: [35, 30], size: [6, 4]}
    - {kind: ruins, name: Rubble, at: [7, 13], size: [6, 11]}
    - {kind: crater, at: [16, 15], size: [4, 4]}
    - {kind: crater, at: [38, 17], size: [3, 3]}
    - {kind: building, name: Toll house, at: [28, 14], size: [5, 4]}
    - {kind: wood, name: Orchard, at: [37, 5], size: [8, 8]}
    - {kind: wood, at: [3, 4], size: [8, 8]}
    - {kind: wall, name: Siege line, from: [13, 8], to: [21, 8]}
    - {kind: wall, name: Siege line, from: [27, 8], to: [35, 8]}
  markers:
    - {name: The rubble, at: [10, 13]}
    - {name: The gate, at: [24, 23]}
    - {name: The tolls, at: [30, 13]}
