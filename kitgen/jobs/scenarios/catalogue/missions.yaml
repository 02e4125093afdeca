# The missions of `kitgen scenario`.
#
# Areas are [west, south, width, depth] in inches, on a table of 48 by 36, or 36 by 48 if the mission is
# played `lengthwise`. They are stretched to other tables, and `turns` follows the length of the march.
# A story must read well whether an army's name is singular or plural, and name no distance or terrain.
# `late` is a side's notch in terms.LATENESS, with the name of the rule. `road` is where the main road runs.
# `helps` lists the steps that even a game, mildest first. terms.py says what each does.

meeting:
  name: Meeting engagement
  also: [meeting engagement, pitched battle]
  titles: ["Encounter at {place}", "The Clash at {place}", "First Blood at {place}"]
  story: >-
    Neither {attacker} nor {defender} expected to find an enemy at {place}. Now the scouts have blundered
    into each other, and both columns are shaking out into line. There is nothing here worth holding. All
    that matters is who will be fit to march tomorrow.
  story_without_armies: >-
    Neither army expected to find an enemy at {place}. Now the scouts have blundered into each other, and
    both columns are shaking out into line. There is nothing here worth holding. All that matters is who
    will be fit to march tomorrow.
  win_by: points
  turns: 6
  zones: [[0, 0, 48, 6], [0, 30, 48, 6]]
  helps: &firefight
    attacker: [attacker cover, attacker cover, defender late, attacker cover, defender late, defender late,
               defender late, defender late, defender late, defender late, defender late]
    defender: [defender cover, defender cover, attacker late, defender cover, attacker late, attacker late,
               attacker late, attacker late, attacker late, attacker late, attacker late]

frontline:
  name: Front line
  also: [take and hold]
  titles: ["The Line at {place}", "No Man’s Land at {place}", "The Push at {place}"]
  story: >-
    For a week {attacker} and {defender} have watched each other across {place}. Three abandoned posts lie
    between the lines, and whoever has them tonight will have the whole sector by morning. Nobody has
    troops enough to be strong at all three.
  story_without_armies: >-
    For a week two armies have watched each other across {place}. Three abandoned posts lie between the
    lines, and whoever has them tonight will have the whole sector by morning. Nobody has troops enough to
    be strong at all three.
  win_by: markers
  turns: 6
  zones: [[0, 0, 48, 6], [0, 30, 48, 6]]
  markers: [[9, 18], [24, 18], [39, 18]]
  marker_names: [Listening post, Signal mast, Old dugout, Field telephone, Gun pit]
  helps: &race
    attacker: [attacker forward, attacker cover, defender late, attacker forward, defender late, defender back,
               defender late, defender late, defender late, defender late, defender late, defender late]
    defender: [defender forward, defender cover, attacker late, defender forward, attacker late, attacker back,
               attacker late, attacker late, attacker late, attacker late, attacker late, attacker late]

scramble:
  name: Scramble
  also: [salvage, supply drop]
  titles: ["The Drop at {place}", "Windfall at {place}", "The Scramble for {place}"]
  story: >-
    A supply ship broke up over {place} in the night, and its cargo lies scattered for anyone to take.
    Both {attacker} and {defender} have sent whoever was awake. The rest are following as fast as they can.
  story_without_armies: >-
    A supply ship broke up over {place} in the night, and its cargo lies scattered for anyone to take.
    Both armies have sent whoever was awake. The rest are following as fast as they can.
  win_by: markers
  turns: 7
  zones: [[0, 0, 18, 9], [30, 27, 18, 9]]
  markers: [[24, 18], [8, 21], [40, 15], [19, 30], [29, 6]]
  crowded: {zones: [[0, 0, 36, 8], [12, 28, 36, 8]], markers: [[24, 18], [6, 22], [42, 14], [12, 14], [36, 22]]}
  marker_names: [Fuel cells, Medical stores, Ammunition, Pay chest, Flight recorder, Rations, Spare parts]
  late: {attacker: [3, Still on the road], defender: [3, Still on the road]}
  helps:
    attacker: [attacker forward, attacker early, defender late, attacker forward, attacker early, defender late,
               attacker early, defender late, attacker forward, defender late, defender late]
    defender: [defender forward, defender early, attacker late, defender forward, defender early, attacker late,
               defender early, attacker late, defender forward, attacker late, attacker late]

assault:
  name: Assault
  also: [attack]
  titles: ["The Storming of {place}", "The Assault on {place}", "Zero Hour at {place}"]
  story: >-
    The advance has stalled in front of {place}, where {defender} had all night to dig in. There is no way
    round. {Attacker} must cross the open ground and take the position, before the rest of its garrison
    can come up from the rear.
  win_by: markers
  turns: 7
  zones: [[0, 0, 48, 9], [0, 24, 48, 12]]
  markers: [[9, 22], [24, 24], [39, 22]]
  marker_names: [Command post, Gun pit, Observation post, Magazine, Signal mast]
  cover: {defender: 1}
  in_zone: {defender: [bunker]}
  late: {defender: [3, Up from the rear]}
  helps: &siege
    attacker: [attacker forward, defender late, attacker cover, defender late, defender back, longer,
               defender late, attacker forward, defender late, defender late, defender late]
    defender: [defender cover, defender early, attacker back, defender early, shorter, defender early,
               attacker late, defender cover, attacker late, attacker late, attacker late, attacker late,
               attacker late, attacker late]

raid:
  name: Raid
  titles: ["The Raid on {place}", "Smash and Grab at {place}", "Alarm at {place}"]
  story: >-
    The depot at {place} lies far behind the lines, and {defender} left only a few sentries on watch.
    {Attacker} must be in among the stores before the camp wakes. It will not sleep for long.
  win_by: markers
  turns: 4
  zones: [[6, 0, 36, 8], [12, 27, 24, 9]]
  markers: [[11, 22], [24, 24], [37, 22]]
  marker_names: [Fuel dump, Ammunition, Motor pool, Code books, Pay chest]
  in_zone: {defender: [building, building]}
  rules: {Surprise: {first_move: attacker}}
  late: {defender: [4, The camp wakes]}
  helps: *siege

ambush:
  name: Ambush
  titles: ["Ambush at {place}", "The Trap at {place}", "The Long Way through {place}"]
  story: >-
    The way through {place} was reported clear, so {defender} took it in column of march. The report was
    written by {attacker}. But the column has come early, and the trap must be sprung before all of the
    ambushers are in place.
  win_by: losses
  turns: 5
  zones: [[4, 0, 40, 9], [8, 21, 32, 6]]
  road: {across: 24}
  in_zone: {attacker: [shelter, shelter]}
  rules: {Sprung: {first_move: attacker}}
  late: {attacker: [3, Not yet in place]}
  helps:
    attacker: [attacker early, attacker cover, attacker early, attacker early, attacker early, defender late,
               attacker cover, defender late, defender late, defender late, defender late, defender late]
    defender: [defender cover, attacker late, defender cover, attacker late, defender cover, attacker late,
               attacker back, attacker late, attacker late]

breakout:
  name: Breakout
  also: [breakthrough]
  titles: ["Breakout from {place}", "The {place} Pocket", "The Ring round {place}"]
  story: >-
    Cut off at {place}, with food for one more day, {attacker} must break out or surrender. The cordon is
    thinnest here, and {defender} will need time to thicken it. Not everyone is going to get through.
  win_by: breakthrough
  turns: 6
  through: 33
  zones: [[12, 2, 24, 10], [0, 25, 48, 6]]
  goal: [0, 31, 48, 5]
  late: {defender: [1, Closing the ring]}
  helps: &dash
    attacker: [attacker forward, defender late, fewer through, defender late, longer, defender late,
               attacker forward, defender late, fewer through, defender late, defender late, defender late]
    defender: [defender early, defender cover, more through, attacker back, defender cover, shorter,
               more through, attacker late, attacker late, more through, attacker late, more through, shorter]

gauntlet:
  name: Gauntlet
  also: [convoy, run the gauntlet]
  titles: ["The {place} Run", "The Gauntlet at {place}", "The Last Way past {place}"]
  story: >-
    A starving town is waiting beyond {place}, and {attacker} must get the supplies to it today. The only
    route runs right across the front of {defender}. Every halt to shoot back is time that the town does
    not have.
  lengthwise: true
  win_by: breakthrough
  turns: 7
  through: 33
  zones: [[0, 0, 22, 11], [28, 22, 8, 22]]
  crowded: {zones: [[0, 0, 36, 10], [20, 26, 16, 22]]}
  goal: [0, 39, 18, 9]
  road: {along: 9}
  helps: *dash

last_stand:
  name: Last stand
  titles: ["The Last Stand at {place}", "Not One Step from {place}", "The Colours at {place}"]
  story: >-
    The retreat ends at {place}. Here {defender} planted the colours, and here they will stay. {Attacker}
    will come on in waves until they fall, or until there is nobody left to send.
  win_by: markers
  turns: 8
  zones: [[0, 0, 48, 6], [14, 20, 20, 12]]
  markers: [[24, 23]]
  marker_names: [The colours]
  under_marker: hill
  cover: {defender: 1}
  late: {attacker: [1, The second wave]}
  helps:
    attacker: [attacker early, attacker forward, attacker cover, defender late, attacker forward, defender late,
               longer, defender late, defender late, defender late, defender late, defender late, defender late]
    defender: [defender cover, attacker late, shorter, attacker late, defender cover, attacker late, shorter,
               attacker late, attacker late, shorter, attacker late, attacker late]
