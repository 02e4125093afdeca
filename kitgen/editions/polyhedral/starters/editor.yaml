# What the editor says of this edition. The numbers in {braces} come from the rules in force.
label: Polyhedral
help: Each figure has a die for its skill and one for its armour, and weapons differ. Uses D4 to D20.
ready_rules: examples/abilities.yaml
summary: [type, tier, armour]
wounds: []
plain_unit: {name: New unit, count: 5, tier: regular, armour: light, weapons: [small arms]}

fields:
  type:
    label: Type
    help: What kind of miniature it is.
    from: types
    silhouettes: {infantry: trooper, beast: beast, monster: monster, vehicle: buggy, heavy_vehicle: tank}
    detail: "moves {move}"
    choices:
      infantry: Anyone on foot, about the size of a person.
      beast: Fast and fierce, such as hounds, riders or alien hunters.
      monster: A creature that towers over a trooper. Small guns cannot harm it.
      vehicle: A buggy, skimmer or light walker. Small guns cannot harm it.
      heavy_vehicle: A tank or great war machine, slow and crushing.
  tier:
    label: Tier
    help: How skilled it is. A bigger die hits more often, fires sooner and fights better.
    from: tiers
    die: solid
    detail: "D{value}"
    choices:
      basic: Militia, conscripts or a mindless horde.
      regular: Trained soldiers. Most of an army.
      veteran: Troops who have seen many battles.
      elite: The best of the army, such as commandos or a guard.
      hero: A named leader or champion.
  armour:
    label: Armour
    help: What it wears, or its shields. A bigger die saves more often.
    from: armour
    die: hollow
    brief: "armour: {value}"
    detail: "D{value}"
    choices:
      none: Cloth, robes or bare skin.
      light: A helmet and vest, or a tough hide.
      medium: Plates over the whole body, or a thin hull.
      heavy: Powered armour, a shell or an armoured hull.
      very_heavy: The thickest suits, and a tank's armour.
  move:
    label: Move
    help: In inches. Leave it empty to move as its type does.
    usual: [types, "{type}", move]
  weapons:
    label: Weapons
    help: What each figure carries. Pick the nearest, and give it your own name if you like.
    from: weapons
    icons: {small_arms: rifle, repeater: repeater, grenade: grenade, stalker_rifle: sniper, destroyer: cannon, heavy_destroyer: heavy_cannon,
      mortar: mortar, lance: cannon, rocket: rocket, great_claw: claw}
    detail: "shots {shots}, save {save}+"
    melee_detail: "melee {melee:+}"
    melee_help: A sword, spear or claws, with no bonus. It does not shoot.
    choices:
      small_arms: A rifle, pistol or carbine.
      repeater: A machine gun, or anything that sprays shots.
      grenade: Grenades, a launcher or a flamer. Short range, and hits a group.
      stalker_rifle: A long rifle with a scope.
      destroyer: A rocket launcher or cannon that can kill a vehicle.
      heavy_destroyer: A tank's main gun, or a field gun.
    ready:
      power_sword: A melee weapon that adds 2 to the roll.
      great_claw: A melee weapon that adds 1, rolls two dice and takes two wounds.
      rocket: One shot in a game, as hard to save as a tank's gun.
      lance: A short gun that can kill a vehicle, and takes two wounds.
      mortar: Lobs a blast at what it cannot see, but not nearby.

profiles:
  - {help: The backbone of an army., unit: {name: Troopers, count: 6, tier: regular, armour: light, weapons: [small arms]}}
  - help: Riflemen with one machine gun.
    unit:
      name: Squad
      tier: regular
      armour: light
      weapons: [small arms]
      figures: [{name: Gunner, weapons: [repeater]}, {name: Troopers, count: 5}]
  - {help: "Many, cheap and poorly trained.", unit: {name: Militia, count: 10, tier: basic, armour: none, weapons: [small arms]}}
  - {help: Hardened troops in full armour., unit: {name: Veterans, count: 5, tier: veteran, armour: medium, weapons: [small arms, grenade]}}
  - {help: A few warriors in powered suits., unit: {name: Heavy infantry, count: 3, tier: elite, armour: heavy, weapons: [repeater]}}
  - {help: The one who leads the army., unit: {name: Commander, tier: hero, armour: medium, weapons: [small arms]}}
  - {help: One figure with a long rifle., unit: {name: Sniper, tier: elite, armour: light, weapons: [stalker rifle]}}
  - {help: Infantry that can kill a tank., unit: {name: Tank hunters, count: 2, tier: regular, armour: light, weapons: [destroyer]}}
  - {help: Blades and no guns., unit: {name: Swordsmen, count: 5, tier: veteran, armour: medium, weapons: [Sword (melee)], icon: swordsman}}
  - {help: "Bows, which count as rifles.", unit: {name: Archers, count: 6, tier: basic, armour: light, weapons: [Bow (small arms)], icon: archer}}
  - {help: "A priest, seer or wizard.", unit: {name: Robed leader, tier: hero, armour: none, weapons: [Staff (melee), Mind bolt (small arms)], icon: robed}}
  - {help: Mounted for the charge., unit: {name: Riders, count: 3, type: beast, tier: regular, armour: light, weapons: [Spear (melee)], icon: rider}}
  - {help: Winged troops that pass over terrain., unit: {name: Fliers, count: 4, tier: regular, armour: light, weapons: [small arms], special_rules: [Wings], icon: flier}}
  - {help: "Fast, with teeth and no guns.", unit: {name: Beasts, count: 4, type: beast, tier: regular, armour: none}}
  - {help: One huge creature., unit: {name: Monster, type: monster, tier: veteran, armour: heavy}}
  - {help: A quick machine with a gun on top., unit: {name: Light vehicle, type: vehicle, tier: regular, armour: medium, weapons: [repeater]}}
  - {help: Thick armour and a big gun., unit: {name: Tank, type: heavy vehicle, tier: regular, armour: very heavy, weapons: [heavy destroyer, repeater]}}

actions:
  shoot: {label: Shoots at, help: Every figure fires., positions: true, weapons: true}
  melee: {label: Fights, help: One figure against one., alone: [attacker, target]}
  ram: {label: Rams, help: A large figure drives through the unit., alone: [attacker]}
  building: {label: Attacks the building of, help: A hit threatens everyone inside., weapons: true}

# Names for the rules' keys, where the key itself would not do.
labels: {standalone: A game of its own, save: Saved on, to_hit: To hit, foe_to_hit: Foe's roll to hit, to_save: To save, rerolls: Re-rolls, min_range: Least range, uses: Uses in a game}
