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
    armour: heavy
    weapons: [small_arms]
    share: 3
    size: 8
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [rocket]
    share: 1
    size: 5
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [lance, lance, lance]
    share: 1
    size: 5
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [small_arms]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: none
    weapons: [destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 3
    size: 8
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [rocket]
    share: 1
    size: 5
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [repeater, rocket]
    rules: [Shielded]
    share: 1
    size: 5
- - type: infantry
    tier: hero
    armour: none
    weapons: [repeater, rocket]
    rules: [Shielded]
    share: 1
    size: 5
- - type: infantry
    tier: elite
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 1
    size: 8
- - type: infantry
    tier: elite
    armour: none
    weapons: [repeater, rocket]
    rules: [Shielded]
    share: 1
    size: 5
- - type: beast
    tier: basic
    armour: medium
    weapons: [carbine]
    rules: [Targeter]
    share: 3
    size: 1
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [carbine]
    rules: [Targeter]
    share: 3
    size: 1
- - type: infantry
    tier: basic
    armour: medium
    weapons: [carbine]
    rules: [Targeter]
    share: 3
    size: 1
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [pistol]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [pistol]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: light
    weapons: [cannon]
    share: 1
    size: 8
  - type: infantry
    tier: elite
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 3
    size: 1
- - type: infantry
    tier: basic
    armour: medium
    weapons: [repeater]
    rules: [Steady Aim]
    share: 3
    size: 8
  - type: infantry
    tier: hero
    armour: very_heavy
    weapons: [mortar]
    share: 3
    size: 1
- - type: infantry
    tier: basic
    armour: medium
    weapons: [repeater]
    rules: [Steady Aim]
    share: 3
    size: 8
  - type: infantry
    tier: hero
    armour: very_heavy
    weapons: [mortar]
    rules: [Duellist, Marksman]
    share: 3
    size: 1
- - type: infantry
    tier: elite
    armour: medium
    weapons: [repeater]
    rules: [Steady Aim]
    share: 3
    size: 8
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [mortar]
    share: 3
    size: 1
- - type: beast
    tier: hero
    armour: light
    weapons: [lance]
    rules: [Slow]
    share: 3
    size: 1
  - type: heavy_vehicle
    tier: regular
    armour: medium
    weapons: [carbine, lance, shotgun]
    share: 1
    size: 5
- - type: beast
    tier: hero
    armour: light
    weapons: [lance]
    rules: [Slow]
    share: 3
    size: 1
  - type: heavy_vehicle
    tier: regular
    armour: heavy
    weapons: [carbine, lance, shotgun]
    share: 1
    size: 5
- - type: beast
    tier: hero
    armour: light
    rules: [Slow]
    share: 3
    size: 1
  - type: heavy_vehicle
    tier: regular
    armour: medium
    weapons: [carbine, lance, shotgun]
    share: 1
    size: 5
- - type: beast
    tier: hero
    armour: light
    rules: [Slow]
    share: 3
    size: 1
  - type: heavy_vehicle
    tier: regular
    armour: heavy
    weapons: [carbine, lance, shotgun]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [cannon]
    share: 1
    size: 10
- - type: infantry
    tier: elite
    armour: light
    weapons: [fusion_gun]
    share: 3
    size: 5
  - type: vehicle
    tier: hero
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 2
    size: 5
- - type: infantry
    tier: elite
    armour: light
    weapons: [cannon]
    share: 1
    size: 5
  - type: infantry
    tier: elite
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [destroyer, stalker_rifle]
    rules: [Blademaster]
    share: 1
    size: 10
- - type: infantry
    tier: basic
    armour: light
    weapons: [great_claw]
    share: 3
    size: 5
  - type: monster
    tier: hero
    armour: heavy
    weapons: [lance]
    rules: [Tough]
    share: 2
    size: 12
- - type: infantry
    tier: elite
    armour: medium
    weapons: [fusion_gun]
    share: 3
    size: 5
  - type: vehicle
    tier: hero
    armour: medium
    weapons: [heavy_destroyer]
    share: 2
    size: 5
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [destroyer]
    share: 1
    size: 5
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [small_arms]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: medium
    weapons: [autogun, stalker_rifle]
    share: 3
    size: 5
  - type: vehicle
    tier: hero
    armour: medium
    weapons: [heavy_destroyer]
    share: 2
    size: 5
- - type: infantry
    tier: elite
    armour: none
    weapons: [autogun, stalker_rifle]
    share: 3
    size: 5
  - type: vehicle
    tier: hero
    armour: medium
    weapons: [heavy_destroyer]
    share: 2
    size: 5
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [small_arms]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [destroyer]
    share: 1
    size: 5
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [heavy_destroyer]
    rules: &id001 [Slow]
    share: 1
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [repeater]
    rules: *id001
    share: 3
    size: 5
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [heavy_destroyer]
    rules: [Medic]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [stalker_rifle]
    rules: [Stealthy]
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 5
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [repeater]
    rules: &id002 [Duellist]
    share: 3
    size: 5
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [rocket]
    rules: *id002
    share: 1
    size: 5
- - {type: beast, tier: basic, armour: medium, share: 3, size: 12}
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 5
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [destroyer]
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
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 3
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [destroyer]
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
    tier: veteran
    armour: light
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 3
- - {type: beast, tier: basic, armour: medium, share: 3, size: 12}
  - type: infantry
    tier: basic
    armour: medium
    weapons: [repeater]
    share: 3
    size: 5
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [grenade, mortar]
    share: 2
    size: 5
  - type: infantry
    tier: elite
    armour: heavy
    weapons: [power_sword]
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: none
    weapons: [heavy_destroyer]
    rules: &id003 [Targeter]
    share: 1
    size: 5
  - type: infantry
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    rules: *id003
    share: 3
    size: 5
- - type: infantry
    tier: veteran
    armour: light
    weapons: [rocket]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: light
    weapons: [stalker_rifle]
    share: 5
    size: 5
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [rocket]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [small_arms]
    share: 3
    size: 5
- - type: beast
    tier: regular
    armour: heavy
    weapons: [great_claw, power_sword]
    share: 3
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    rules: &id004 [Slow]
    share: 3
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [rocket]
    rules: *id004
    share: 1
    size: 8
- - type: beast
    tier: regular
    armour: heavy
    weapons: [great_claw, power_sword]
    share: 2
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    rules: &id005 [Slow]
    share: 3
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [rocket]
    rules: *id005
    share: 1
    size: 8
- - type: beast
    tier: regular
    armour: heavy
    weapons: [great_claw, power_sword]
    share: 2
    size: 8
  - type: beast
    tier: regular
    armour: heavy
    weapons: [great_claw, power_sword]
    share: 3
    size: 8
- - type: beast
    tier: regular
    armour: heavy
    weapons: [great_claw, power_sword]
    share: 5
    size: 8
- - type: infantry
    tier: elite
    armour: light
    weapons: [stalker_rifle]
    share: 5
    size: 5
  - type: infantry
    tier: veteran
    armour: light
    weapons: &id006 [rocket]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: light
    weapons: *id006
    share: 1
    size: 10
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [destroyer, repeater]
    rules: [Stealthy]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: light
    weapons: [stalker_rifle]
    share: 5
    size: 5
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [destroyer, repeater]
    rules: [Stealthy]
    share: 1
    size: 10
- - type: infantry
    tier: veteran
    armour: light
    weapons: [rocket]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [stalker_rifle]
    share: 5
    size: 5
- - type: beast
    tier: regular
    armour: light
    weapons: [great_claw, power_sword]
    share: 2
    size: 8
  - type: infantry
    tier: basic
    armour: medium
    weapons: [destroyer]
    rules: [Jump Pack]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 8
- - type: beast
    tier: regular
    armour: heavy
    weapons: [great_claw, power_sword]
    share: 2
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: &id007 [repeater]
    rules: &id008 [Slow]
    share: 3
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: *id007
    rules: *id008
    share: 3
    size: 8
- - type: infantry
    tier: regular
    armour: light
    weapons: [rocket]
    rules: &id009 [Lucky, Stealthy]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    rules: *id009
    share: 3
    size: 8
