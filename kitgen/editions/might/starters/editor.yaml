# What the editor says of this edition.
label: Might
help: Each figure is one number, its Might. The quickest to learn, and it uses only D6.
ready_rules: examples/abilities-might.yaml
summary: [might]
wounds: [markers, wounds_to_kill]
plain_unit: {name: New unit, count: 5, might: 8}

fields:
  might:
    label: Might
    help: Its skill, arms and armour in one number. Try 5 for militia, 8 for a soldier, 14 for the elite and 24 for a tank.
    brief: "Might {value}"
  move:
    label: Move
    help: In inches. Leave it empty for the usual move.
    usual: [suggested, move]
  weapons:
    label: Weapons
    help: Only names for the card. Might alone decides a fight. Mark a melee weapon like "Sword (melee)".

profiles:
  - {help: The backbone of an army., unit: {name: Troopers, count: 6, might: 8, weapons: [Rifles]}}
  - help: Soldiers under a stronger leader.
    unit:
      name: Squad
      might: 8
      weapons: [Rifles]
      figures: [{name: Sergeant, might: 11}, {name: Troopers, count: 5}]
  - {help: "Many, cheap and poorly trained.", unit: {name: Militia, count: 10, might: 5, weapons: [Old rifles]}}
  - {help: Hardened troops in full armour., unit: {name: Veterans, count: 5, might: 11, weapons: [Rifles]}}
  - {help: A few warriors in powered suits., unit: {name: Heavy infantry, count: 3, might: 14, weapons: [Heavy guns]}}
  - {help: The one who leads the army., unit: {name: Commander, might: 18, weapons: [Pistol, Sword (melee)]}}
  - {help: Warriors with blades., unit: {name: Swordsmen, count: 5, might: 10, weapons: [Swords (melee)], icon: swordsman}}
  - {help: Hunters with bows., unit: {name: Archers, count: 6, might: 6, weapons: [Bows], icon: archer}}
  - {help: "A priest, seer or wizard.", unit: {name: Robed leader, might: 15, weapons: [Staff (melee)], icon: robed}}
  - {help: Mounted for the charge., unit: {name: Riders, count: 3, might: 10, move: 10, weapons: [Spears (melee)], icon: rider}}
  - {help: Winged troops that pass over terrain., unit: {name: Fliers, count: 4, might: 8, weapons: [Rifles], special_rules: [Wings], icon: flier}}
  - {help: Fast and fierce., unit: {name: Beasts, count: 4, might: 7, move: 10, icon: beast}}
  - {help: One huge creature., unit: {name: Monster, might: 20, icon: monster}}
  - {help: A quick machine with a gun on top., unit: {name: Light vehicle, might: 16, move: 10, icon: buggy}}
  - {help: Thick armour and a big gun., unit: {name: Tank, might: 24, weapons: [Cannon], icon: tank}}

actions:
  shoot: {label: Shoots at, help: Every figure fires., positions: true}
  melee: {label: Fights, help: One figure against one., alone: [attacker, target]}

labels: {standalone: A game of its own, foe_dice: Foe's dice, rerolls: Re-rolls}
