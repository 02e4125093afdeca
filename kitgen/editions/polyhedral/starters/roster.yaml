# Your army. Change anything, save, and run kitgen build on this file.
# A line that starts with # is a comment. Indent with spaces, never tabs.

name: My Army
rules: polyhedral       # or house-rules.yaml, to play by your own
colour: navy            # a colour's name, or "#1d4f91" in quotes

# Tiers:    hero, elite, veteran, regular, basic (or the die, such as d8)
# Armour:   none, light, medium, heavy, very heavy (or the die)
# Types:    infantry, beast, monster, vehicle, heavy vehicle
# Weapons:  small arms, repeater, grenade, stalker rifle, destroyer, heavy destroyer
#           and any melee weapon, such as Sword (melee)
units:
  - name: Troopers
    count: 6            # figures in the unit
    tier: regular
    armour: light
    weapons: [small arms]   # what each figure carries, such as [small arms, grenade] or [2x repeater]
    # To use one of these lines, delete its first # and the space after it.
    # copies: 2         # two such units, on cards lettered A and B
    # points: 60        # for the whole unit

  - name: Battle Tank
    type: heavy vehicle   # infantry, unless you say otherwise
    tier: veteran
    armour: very heavy
    # Give a weapon your own name, then in brackets the one that it counts as.
    weapons: [Siege gun (heavy destroyer)]
    # move: 8           # inches, in place of the type's
    # notes: These notes are printed on the card.
    # photo: photos/tank.jpg

  # A mixed squad. Each line under figures says only how it differs from the unit.
  # - name: Command Squad
  #   tier: veteran
  #   armour: medium
  #   weapons: [small arms]
  #   figures:
  #     - {name: Captain, tier: hero}
  #     - {name: Gunner, weapons: [repeater]}
  #     - {name: Guards, count: 3}
