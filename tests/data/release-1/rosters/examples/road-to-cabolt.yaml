# A scenario for: kitgen battle jendari-collective.yaml house-baronor.yaml --scenario road-to-cabolt.yaml
# Stated in the author's post: in northern Caerdonia the Collective attacks Baronor positions, and the
# Siege of Cabolt follows. The table, the objectives and the special rules are ours.
scenario: The Road to Cabolt
turns: 6

story: >
  Northern Caerdonia. The Jendari Collective is marching on Cabolt, and only one road will carry its
  tanks. House Baronor has dug in across it, with whatever levies and hired guns it could gather.
  If the line breaks today, the siege begins tomorrow.

objectives:
  - Jendari Collective: End any turn with two units on the road behind the bunker, or destroy every defender.
  - House Baronor: Hold the road until the last turn ends.

set_up:
  - Play on a table about 4 feet square, with a road from the south edge to the north.
  - Put a bunker beside the road, 12″ from the north edge, and two buildings near the middle. Scatter woods and walls for cover.
  - House Baronor deploys first, within 18″ of the north edge. The Collective then deploys within 6″ of the south edge.

special_rules:
  Dawn attack: The Collective wins the first turn's roll-off without rolling.
  Paved road: A vehicle that stays on the road for its whole move may go 3″ further.
