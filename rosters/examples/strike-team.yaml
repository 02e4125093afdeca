# An army that uses the special rules in abilities.yaml. The units and points are ours.
name: Vanguard Strike Team
rules: abilities.yaml
colour: "#0f6672"
symbol: bolt
units:
  - {name: Commander Ilse Dray, tier: hero, armour: heavy, weapons: [repeater], special_rules: [Tough, Duellist], points: 160}
  - {name: Ghost, tier: elite, armour: light, weapons: [stalker rifle], special_rules: [Marksman, Stealthy, Scout], points: 40}

  - name: Strike Squad
    tier: veteran
    armour: medium
    weapons: [small arms]
    special_rules: [Medic]                # for the whole squad
    points: 95
    figures:
      - {name: Gunner, weapons: [repeater], special_rules: [Steady Aim]}   # for this figure alone
      - {name: Troopers, count: 4}

  - {name: Sky Lancers, count: 3, tier: veteran, armour: medium, weapons: [lance], special_rules: [Jump Pack, Lucky], points: 75}
  - {name: Mortar Team, count: 2, tier: regular, armour: light, weapons: [mortar], special_rules: [Targeter], points: 25}
  - name: Aegis Walker
    type: vehicle
    tier: regular
    armour: heavy
    weapons: [destroyer]
    special_rules: [Shielded]
    points: 90
