# The landscapes of `kitgen scenario`.
#
# `pieces` gives the fewest and the most of each kind on a table of 48 by 36 inches. A river's pieces are its
# reaches, and a road's its straight stretches. A `field` is four or five walls. Kinds in `street` stand along
# the roads. `names` go to a kind's pieces in turn, and a single name to all of them.

farmland:
  name: Farmland
  also: [farm, fields, countryside, village]
  scene: It is farming country, all lanes and walled fields.
  places: [Harrow End, Tithe Green, Marl Cross, Oxley, Barley Stoke, Coldharvest, Fallow Down, Anvil Green]
  pieces: {road: [2, 3], building: [3, 4], field: [1, 2], wood: [3, 4], hill: [1, 1], rough: [0, 1]}
  street: [building]
  names: {building: [Farmhouse, Barn, Inn, Smithy, Granary, Chapel, Stables, Dairy], rough: Ploughland}

forest:
  name: Forest
  also: [woods, woodland, jungle]
  scene: The trees stand close here, and every clearing is a risk.
  places: [Blackbough, Rook Hollow, Tanner’s Chase, Elder Shaw, Wolfpit, Ashen Ride, Owlcote, Deepholt]
  pieces: {road: [1, 3], building: [1, 2], wood: [7, 8], hill: [1, 1], rough: [1, 2], wall: [1, 2]}
  street: [building]
  names: {building: [Lodge, Sawmill, Kiln, Cabin], rough: Thicket, wall: Log pile}

town:
  name: Ruined town
  also: [city, urban, ruins]
  scene: Half the town is rubble, and the other half is waiting its turn.
  places: [Foundry Gate, Saint Orrin, Cinder Market, Old Varrow, Tollgate, Kessel Junction, Lamplight, Carrow]
  pieces: {road: [2, 3], building: [4, 5], ruins: [4, 5], crater: [2, 3], wall: [2, 3], wood: [1, 1], rough: [0, 1]}
  street: [building, ruins]
  straight_roads: true
  names:
    building: [Town hall, Warehouse, Station, School, Bank, Foundry, Hotel, Bakery, Library, Garage]
    wood: Park
    wall: Barricade
    rough: Rubble

river:
  name: River valley
  also: [valley, riverside]
  scene: A river winds through the valley, and the roads all make for its fords.
  places: [Heron Ford, Withy Bank, Eel Reach, Sallow Mill, Otter Wade, Greywater, Rushy Mead, Drover’s Ford]
  pieces: {river: [4, 5], road: [1, 2], building: [2, 3], field: [0, 1], wood: [4, 5], hill: [1, 2], rough: [1, 1],
           wall: [1, 1]}
  street: [building]
  names: {building: [Mill, Toll house, Inn, Boathouse, Tannery, Cottage], rough: Marsh}

badlands:
  name: Badlands
  also: [desert, wasteland, wastes]
  scene: Nothing grows here. There is only rock, dust and the craters of an older war.
  places: [Dry Well, Buzzard Gap, Rust Flats, Station Nine, Bitter Pan, Glass Mesa, Mule’s Rest, Scoria]
  pieces: {road: [1, 1], impassable: [2, 3], hill: [3, 4], crater: [4, 5], ruins: [1, 2], building: [1, 2], rough: [1, 2]}
  street: [building, ruins]
  names: {building: [Pump house, Relay hut, Assay office, Depot], impassable: Boulders, rough: Soft sand}

highlands:
  name: Highlands
  also: [hills, moor, uplands, mountains]
  scene: It is high, bare country, where a whole company can hide behind the next rise.
  places: [Raven Scar, Cold Fell, Whin Moor, Skerrow Pass, High Cairn, Gallow Rigg, Windgate, Black Tarn]
  pieces: {road: [1, 3], hill: [4, 5], impassable: [1, 1], wood: [2, 2], field: [1, 1], building: [1, 2], ruins: [1, 1], rough: [1, 1]}
  street: [building]
  names: {building: [Croft, Bothy, Byre, Shearing shed], impassable: Tarn, rough: Bog, ruins: Old tower}
