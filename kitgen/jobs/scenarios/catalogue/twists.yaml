# The twists of `kitgen scenario`. About half of all scenarios have one.
#
# `effects` go under the scenario's special_rules, and `story` at the end of its story. A twist is drawn only
# if the table has what it `needs`, and the mission has no rule with the same effect.

Night:
  effects: {sight: 18}
  story: There will be no moon.
Fog:
  effects: {sight: 12}
  story: The fog has not lifted since dawn.
Dusk:
  effects: {all_in_cover: true, from_turn: 4}
  story: The light is already going.
Gathering storm:
  effects: {sight: 12, from_turn: 3}
  story: A storm is coming, and will soon blot out everything.
Drifting smoke:
  effects: {all_in_cover: true, from_turn: 2}
  story: The first shots will set the dry ground alight.
Paved road:
  effects: {road_bonus: 3}
  story: The road, at least, is a good one.
  needs: road
Dawn attack:
  effects: {first_move: attacker}
  story: It begins at first light.
Counterstroke:
  effects: {first_move: defender, from_turn: 3}
  story: A counterstroke is planned, if the line holds long enough.
