# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - type: beast
    tier: hero
    armour: light
    weapons: [autogun]
    share: 3
    size: 8
- - type: beast
    tier: hero
    armour: light
    weapons: [autogun]
    share: 2
    size: 8
- - type: beast
    tier: hero
    armour: light
    weapons: [autogun]
    share: 2
    size: 8
  - type: beast
    tier: veteran
    armour: very_heavy
    weapons: [great_claw]
    rules: [Marksman]
    share: 1
    size: 1
- - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 1
    size: 5
- - type: infantry
    tier: basic
    armour: medium
    weapons: [grenade]
    rules: [Duellist]
    share: 3
    size: 8
- - type: infantry
    tier: regular
    armour: medium
    weapons: [grenade]
    rules: [Duellist]
    share: 3
    size: 8
- - type: infantry
    tier: basic
    armour: medium
    weapons: [flamer]
    rules: [Blademaster, Targeter]
    share: 5
    size: 8
- - type: infantry
    tier: elite
    armour: medium
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: infantry
    tier: regular
    armour: medium
    weapons: [grenade]
    rules: [Duellist]
    share: 3
    size: 5
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 5
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 1
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 10
- - type: infantry
    tier: regular
    armour: none
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 10
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 10
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 10
- - type: infantry
    tier: veteran
    armour: none
    weapons: [repeater, rocket]
    share: 1
    size: 5
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [repeater, rocket]
    share: 1
    size: 8
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: none
    weapons: [rocket]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: none
    weapons: [small_arms]
    share: 3
    size: 10
- - type: heavy_vehicle
    tier: hero
    armour: very_heavy
    weapons: [repeater, repeater, repeater]
    share: 2
    size: 12
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [destroyer, destroyer, destroyer, destroyer, destroyer, destroyer, destroyer, destroyer]
    rules: [Fleet]
    share: 3
    size: 10
- - type: heavy_vehicle
    tier: hero
    armour: very_heavy
    weapons: [repeater, repeater, repeater]
    share: 2
    size: 8
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [destroyer, destroyer, destroyer, destroyer, destroyer, destroyer, destroyer, destroyer]
    rules: [Stealthy]
    share: 3
    size: 10
- - type: heavy_vehicle
    tier: hero
    armour: very_heavy
    weapons: [repeater, repeater, repeater]
    share: 2
    size: 8
  - type: infantry
    tier: veteran
    armour: medium
    rules: [Fleet]
    share: 3
    size: 10
- - type: heavy_vehicle
    tier: hero
    armour: very_heavy
    weapons: [repeater, repeater, repeater]
    share: 2
    size: 8
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [destroyer, destroyer, destroyer, destroyer, destroyer, destroyer, destroyer, destroyer]
    rules: [Fleet]
    share: 3
    size: 10
- - type: infantry
    tier: elite
    armour: light
    weapons: [rocket]
    share: 1
    size: 10
  - type: infantry
    tier: hero
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
- - {type: beast, tier: regular, armour: medium, share: 3, size: 12}
  - type: heavy_vehicle
    tier: veteran
    armour: medium
    weapons: [mortar, mortar, mortar, mortar, mortar, mortar, mortar]
    rules: [Jump Pack]
    share: 2
    size: 1
- - type: infantry
    tier: hero
    armour: light
    weapons: [lance, power_sword]
    share: 1
    size: 10
  - type: infantry
    tier: hero
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
- - {type: beast, tier: regular, armour: medium, share: 3, size: 3}
  - type: heavy_vehicle
    tier: veteran
    armour: medium
    weapons: [mortar, mortar, mortar, mortar, mortar, mortar, mortar]
    rules: [Jump Pack]
    share: 2
    size: 1
- - type: infantry
    tier: basic
    armour: light
    weapons: [lance, lance]
    rules: [Stealthy]
    share: 1
    size: 5
  - type: vehicle
    tier: elite
    armour: light
    weapons: [mortar, pistol]
    rules: [Jump Pack]
    share: 1
    size: 3
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [heavy_destroyer]
    share: 5
    size: 12
- - type: infantry
    tier: basic
    armour: light
    weapons: [shotgun, small_arms]
    rules: [Stealthy]
    share: 1
    size: 5
  - type: vehicle
    tier: elite
    armour: light
    weapons: [mortar, pistol]
    rules: [Jump Pack]
    share: 1
    size: 3
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [grenade, grenade, grenade]
    share: 3
    size: 12
- - type: infantry
    tier: basic
    armour: light
    rules: &id001 [Medic]
    share: 1
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [small_arms]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: light
    rules: *id001
    share: 1
    size: 5
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [small_arms]
    share: 3
    size: 5
  - {type: infantry, tier: veteran, armour: light, share: 1, size: 5}
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [small_arms]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: light
    rules: [Medic]
    share: 1
    size: 5
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [small_arms]
    share: 5
    size: 5
  - type: infantry
    tier: veteran
    armour: light
    rules: [Medic]
    share: 1
    size: 5
- - type: beast
    tier: elite
    armour: none
    weapons: [autogun]
    share: 3
    size: 3
  - type: beast
    tier: regular
    armour: none
    weapons: [autogun]
    share: 3
    size: 3
- - type: beast
    tier: elite
    armour: none
    weapons: [autogun]
    share: 3
    size: 1
- - type: beast
    tier: elite
    armour: none
    weapons: [autogun]
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 1
- - type: beast
    tier: elite
    armour: none
    weapons: [autogun]
    rules: [Shielded]
    share: 3
    size: 1
- - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 1
  - type: monster
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Fleet, Lucky]
    share: 2
    size: 3
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [destroyer, repeater]
    rules: [Targeter]
    share: 1
    size: 8
  - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: basic
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 3
- - type: infantry
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Fleet, Lucky]
    share: 2
    size: 3
- - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Fleet, Lucky]
    share: 2
    size: 3
- - type: beast
    tier: basic
    armour: medium
    weapons: [great_claw]
    share: 3
    size: 5
  - type: heavy_vehicle
    tier: regular
    armour: medium
    weapons: [lance]
    share: 2
    size: 10
- - type: beast
    tier: regular
    armour: light
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 12
- - type: beast
    tier: basic
    armour: medium
    weapons: [great_claw]
    share: 3
    size: 8
  - type: heavy_vehicle
    tier: regular
    armour: medium
    weapons: [lance]
    share: 2
    size: 10
- - type: infantry
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: veteran
    armour: heavy
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Fleet, Lucky]
    share: 2
    size: 3
- - type: infantry
    tier: basic
    armour: none
    weapons: [stalker_rifle]
    rules: [Shielded]
    share: 3
    size: 8
  - type: monster
    tier: veteran
    armour: very_heavy
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Fleet, Lucky]
    share: 2
    size: 3
- - type: infantry
    tier: hero
    armour: light
    weapons: [rocket, small_arms]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: none
    weapons: [heavy_destroyer]
    rules: &id002 [Steady Aim]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: none
    weapons: [small_arms]
    rules: *id002
    share: 3
    size: 10
- - type: infantry
    tier: elite
    armour: medium
    weapons: [heavy_destroyer]
    rules: &id003 [Medic]
    share: 1
    size: 8
  - type: infantry
    tier: elite
    armour: medium
    weapons: [stalker_rifle]
    rules: *id003
    share: 3
    size: 8
- - type: beast
    tier: basic
    armour: medium
    weapons: [great_claw]
    share: 3
    size: 8
- - type: beast
    tier: basic
    armour: medium
    weapons: [great_claw]
    share: 3
    size: 8
  - type: heavy_vehicle
    tier: regular
    armour: medium
    weapons: [lance]
    share: 2
    size: 3
- - type: infantry
    tier: hero
    armour: very_heavy
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [small_arms]
    share: 3
    size: 1
- - type: infantry
    tier: hero
    armour: very_heavy
    weapons: [stalker_rifle]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [rocket]
    share: 1
    size: 5
- - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: beast
    tier: regular
    armour: light
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 5
