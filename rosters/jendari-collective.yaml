# The author's posts give no full profiles. Each unit says what they state; the rest is ours.
# The two posts that we work from give no points: kitgen computes these. The two polyhedral samples make a fair game.
name: Jendari Collective
rules: polyhedral
colour: "#1d4f91"
symbol: star
notes: The force that took the road to Cabolt, in northern Caerdonia.
points: auto
units:
  # Stated: a Ranger rolls D12 in melee and carries a repeater.
  - name: Jendari Rangers
    count: 3
    tier: elite
    armour: very heavy
    weapons: [repeater, grenades]

  # Stated: the name. A mixed squad: each line inherits what it does not say.
  - name: Rin Empire Squad
    copies: 2
    tier: regular
    armour: medium
    weapons: [small arms]
    figures:
      - {name: Sergeant, tier: veteran}
      - {name: Troopers, count: 5}

  # Stated: the name.
  - name: Jendari Defence Army
    count: 10
    tier: basic
    armour: light
    weapons: [small arms]

  # Stated: the name. We make them infantry.
  - name: Tigers
    count: 3
    tier: veteran
    armour: medium
    weapons: [small arms, grenades]

  # Stated: the name. We make them beasts.
  - name: Dragons
    count: 6
    type: beast
    tier: elite
    armour: heavy

  # Stated: it spits acid, and killed a Knight before he could fire.
  # We make it a monster of a higher tier than the Knights, and count the acid as a destroyer.
  - name: Great Dragon
    type: monster
    tier: elite
    armour: heavy
    weapons: [Acid spit (destroyer)]

  # Stated: the Collective has a tank.
  - name: Jendari Grav Tank
    type: vehicle
    tier: regular
    armour: heavy
    weapons: [heavy destroyer, repeater]
