# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - type: infantry
    tier: basic
    armour: light
    weapons: [lance]
    share: 1
    size: 5
  - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 1
    size: 5
- - type: beast
    tier: elite
    armour: heavy
    weapons: [autogun]
    share: 1
    size: 8
- - type: beast
    tier: veteran
    armour: none
    weapons: [great_claw]
    share: 1
    size: 1
- - type: beast
    tier: elite
    armour: heavy
    weapons: [autogun]
    share: 1
    size: 8
  - type: infantry
    tier: basic
    armour: none
    weapons: [stalker_rifle]
    share: 1
    size: 3
- - type: infantry
    tier: elite
    armour: light
    weapons: [repeater]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 12
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [small_arms]
    share: 3
    size: 5
- - type: beast
    tier: veteran
    armour: light
    weapons: [pistol]
    rules: [Steady Aim]
    share: 1
    size: 8
- - type: infantry
    tier: elite
    armour: light
    weapons: [repeater]
    share: 3
    size: 12
  - type: infantry
    tier: veteran
    armour: light
    weapons: [heavy_destroyer]
    share: 1
    size: 12
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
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
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 1
  - {type: infantry, tier: regular, armour: very_heavy, share: 1, size: 10}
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
    tier: elite
    armour: very_heavy
    weapons: [shotgun]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [destroyer]
    share: 1
    size: 5
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Medic, Stealthy]
    share: 3
    size: 8
- - type: infantry
    tier: veteran
    armour: none
    weapons: [rocket]
    rules: &id001 [Fleet, Jump Pack]
    share: 1
    size: 12
  - type: infantry
    tier: veteran
    armour: none
    weapons: [small_arms]
    rules: *id001
    share: 3
    size: 12
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [fusion_gun, pistol]
    rules: [Targeter]
    share: 1
    size: 3
- - type: beast
    tier: regular
    armour: none
    rules: [Shielded]
    share: 3
    size: 8
  - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    share: 1
    size: 12
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [heavy_destroyer]
    share: 1
    size: 10
- - type: infantry
    tier: regular
    armour: medium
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
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: infantry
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
    tier: elite
    armour: medium
    weapons: [heavy_destroyer, small_arms]
    share: 1
    size: 12
  - type: infantry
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
    armour: light
    weapons: [small_arms]
    share: 2
    size: 8
  - {type: infantry, tier: veteran, armour: light, share: 1, size: 8}
- - type: infantry
    tier: veteran
    armour: light
    weapons: [cannon]
    rules: [Steady Aim, Targeter]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [small_arms]
    share: 3
    size: 3
- - type: infantry
    tier: regular
    armour: medium
    weapons: [heavy_destroyer]
    rules: [Jump Pack]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 10
- - type: beast
    tier: regular
    armour: medium
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 10
- - type: infantry
    tier: basic
    armour: light
    weapons: [great_claw]
    rules: [Hardy]
    share: 3
    size: 5
  - type: monster
    tier: hero
    armour: heavy
    weapons: [lance]
    rules: [Marksman, Steady Aim]
    share: 2
    size: 12
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [great_claw]
    rules: [Hardy]
    share: 3
    size: 5
  - type: monster
    tier: hero
    armour: heavy
    weapons: [lance]
    rules: [Tough]
    share: 2
    size: 12
- - type: beast
    tier: basic
    armour: none
    weapons: [stalker_rifle]
    rules: [Stealthy]
    share: 3
    size: 3
  - type: monster
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer, heavy_destroyer, heavy_destroyer]
    share: 3
    size: 8
- - type: infantry
    tier: regular
    armour: light
    weapons: [heavy_destroyer]
    rules: [Marksman]
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    rules: [Marksman]
    share: 3
    size: 3
- - type: beast
    tier: regular
    armour: medium
    weapons: [destroyer, power_sword]
    share: 1
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [lance]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [small_arms]
    rules: [Slow]
    share: 3
    size: 1
- - type: heavy_vehicle
    tier: elite
    armour: none
    weapons: [mortar, rocket, stalker_rifle]
    rules: [Marksman]
    share: 1
    size: 5
  - type: infantry
    tier: elite
    armour: none
    weapons: [repeater]
    share: 1
    size: 8
- - type: infantry
    tier: hero
    armour: none
    weapons: [destroyer]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: heavy
    weapons: [heavy_destroyer, small_arms]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [cannon]
    share: 1
    size: 5
  - type: infantry
    tier: veteran
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: heavy
    weapons: [heavy_destroyer, small_arms]
    share: 3
    size: 8
- - type: infantry
    tier: hero
    armour: light
    weapons: [cannon]
    share: 1
    size: 5
  - type: infantry
    tier: veteran
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [destroyer]
    rules: &id002 [Targeter]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [stalker_rifle]
    rules: *id002
    share: 3
    size: 8
- - type: infantry
    tier: hero
    armour: none
    weapons: [destroyer]
    rules: [Tough]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 8
- - type: infantry
    tier: hero
    armour: light
    weapons: [fusion_gun, stalker_rifle]
    rules: [Lucky]
    share: 3
    size: 3
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [destroyer]
    share: 1
    size: 12
  - type: vehicle
    tier: veteran
    armour: light
    weapons: [repeater, repeater, repeater, repeater, repeater]
    share: 1
    size: 1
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
    tier: veteran
    armour: light
    weapons: [destroyer, small_arms]
    rules: [Fleet, Slow]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: light
    weapons: [rocket]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 3
    size: 8
- - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [small_arms]
    share: 3
    size: 10
- - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [small_arms]
    share: 3
    size: 10
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [grenade, mortar]
    share: 3
    size: 5
  - type: infantry
    tier: elite
    armour: heavy
    weapons: [power_sword]
    share: 3
    size: 8
- - type: beast
    tier: elite
    armour: none
    weapons: [autogun]
    rules: [Fleet]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [destroyer, small_arms]
    share: 1
    size: 10
- - type: beast
    tier: veteran
    armour: heavy
    weapons: [carbine]
    rules: [Blademaster]
    share: 3
    size: 1
  - type: infantry
    tier: veteran
    armour: light
    weapons: [destroyer, stalker_rifle]
    share: 1
    size: 5
- - type: beast
    tier: veteran
    armour: very_heavy
    weapons: [carbine]
    rules: [Blademaster]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: light
    weapons: [destroyer, stalker_rifle]
    share: 1
    size: 5
- - type: infantry
    tier: elite
    armour: heavy
    weapons: [power_sword]
    share: 3
    size: 8
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [mortar]
    share: 2
    size: 5
- - type: beast
    tier: hero
    armour: very_heavy
    weapons: [carbine]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: heavy
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
- - type: infantry
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
- - type: infantry
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [rocket, shotgun]
    share: 1
    size: 10
