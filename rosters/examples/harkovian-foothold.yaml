# A scenario for: kitgen battle goza.yaml harkovia.yaml --scenario harkovian-foothold.yaml
# Stated in the author's post: Harkovians hold a foothold in Goza. All the rest is ours.
scenario: The Harkovian Foothold
turns: 6
attacker: Goza
defender: Harkovia
win_by: markers

story: >
  The Harkovians have landed, and dug in around a fishing village. Goza must take back the mill and the
  crossroads before more ships come.

set_up:
  - Harkovia deploys first, in its zone on the north edge. Goza then deploys in its own, on the south edge.

map:
  size: [48, 36]
  zones:
    attacker: {edge: south, depth: 8}
    defender: {edge: north, depth: 8}
  terrain:
    - {kind: road, at: [22, 0], size: [4, 36]}
    - {kind: road, at: [0, 16], size: [48, 4]}
    - {kind: river, name: Millstream, at: [13, 0], size: [2, 36]}
    - {kind: impassable, name: Sea rocks, at: [43, 9], size: [5, 7]}
    - {kind: bunker, at: [28, 28], size: [4, 3]}
    - {kind: building, name: Mill, at: [7, 21], size: [6, 5]}
    - {kind: building, name: Smokehouse, at: [35, 10], size: [6, 5]}
    - {kind: wood, at: [4, 6], size: [9, 7]}
    - {kind: wood, at: [36, 23], size: [9, 7]}
    - {kind: wall, from: [15, 13], to: [21, 13]}
    - {kind: wall, from: [27, 23], to: [33, 23]}
  markers:
    - {name: The mill yard, at: [10, 18]}
    - {name: The crossroads, at: [24, 19]}
    - {name: The quay road, at: [38, 17]}
