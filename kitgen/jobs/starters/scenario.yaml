# A scenario to start from. Print it with: kitgen battle ARMY ARMY --scenario my-scenario.yaml
# Only the first key is needed. Distances are inches.
scenario: My Scenario
story: Two patrols reach the same farm, and neither will leave it to the other.
turns: 6

# How the game is won: losses (of figures, the default), points, markers or breakthrough.
win_by: markers
# The army that takes the attacker's zone. Without one, either may.
# attacker: My Army

# These texts are printed for the players.
set_up:
  - Roll off. The winner chooses a zone, and the sides then take turns to deploy a unit.
# objectives: Your own words for how the game is won.

# A special rule is a text, or has effects, which kitgen words for you and obeys in played games.
# special_rules:
#   Livestock: No figure may shoot into the farmyard.
#   Dawn attack: {first_move: attacker}
#   Mist: {sight: 18}
#   Dusk: {all_in_cover: true, from_turn: 5}
#   Paved road: {road_bonus: 3}
#   Relief column: {reserves: 33%, side: defender, from_turn: 3}

# A place is [inches from the west edge, inches from the south edge].
map:
  size: [48, 36]
  zones:
    attacker: {edge: south, depth: 6}
    defender: {edge: north, depth: 6}
  # The kinds are wood, rough, wall, hill, building, bunker, road, river, crater, ruins and impassable.
  # `at` is the south-west corner. A wall runs from one end to the other, at any angle.
  terrain:
    - {kind: building, name: Farm, at: [21, 16], size: [6, 4]}
    - {kind: wood, at: [5, 3], size: [8, 7]}
    - {kind: wood, at: [35, 26], size: [8, 7]}
    - {kind: hill, at: [34, 8], size: [9, 6]}
    - {kind: hill, at: [5, 22], size: [9, 6]}
    - {kind: wall, from: [19, 6], to: [29, 6]}
    - {kind: wall, from: [19, 30], to: [29, 30]}
  markers:
    - {at: [10, 16]}
    - {name: Farmyard, at: [24, 18]}
    - {at: [38, 20]}
