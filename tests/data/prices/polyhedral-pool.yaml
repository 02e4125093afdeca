# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - type: beast
    tier: hero
    armour: light
    weapons: [autogun]
    share: 1
    size: 8
  - type: beast
    tier: hero
    armour: light
    weapons: [autogun]
    share: 3
    size: 8
- - type: beast
    tier: veteran
    armour: light
    weapons: [autogun]
    share: 3
    size: 8
- - type: beast
    tier: hero
    armour: light
    weapons: [autogun]
    share: 3
    size: 8
- - type: beast
    tier: basic
    armour: none
    weapons: [power_sword]
    share: 3
    size: 10
  - type: beast
    tier: hero
    armour: light
    weapons: [autogun]
    share: 1
    size: 8
- - type: beast
    tier: veteran
    armour: light
    weapons: [autogun]
    share: 3
    size: 8
  - type: infantry
    tier: basic
    armour: medium
    weapons: [flamer]
    rules: [Blademaster, Targeter]
    share: 3
    size: 8
  - type: infantry
    tier: basic
    armour: medium
    weapons: [repeater]
    share: 3
    size: 12
- - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 1
    size: 8
  - type: vehicle
    tier: hero
    armour: light
    weapons: [autogun, autogun, autogun, autogun, autogun, autogun]
    rules: [Marksman]
    share: 1
    size: 10
- - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 1
    size: 8
  - type: vehicle
    tier: hero
    armour: heavy
    weapons: [autogun, autogun, autogun, autogun, autogun, autogun]
    rules: [Marksman]
    share: 1
    size: 10
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [small_arms]
    share: 1
    size: 8
  - type: vehicle
    tier: hero
    armour: heavy
    weapons: [autogun, autogun, autogun, autogun, autogun, autogun]
    rules: [Marksman]
    share: 1
    size: 10
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [small_arms]
    share: 1
    size: 8
  - type: vehicle
    tier: hero
    armour: heavy
    weapons: [autogun, autogun, autogun, autogun, autogun, autogun]
    rules: [Marksman]
    share: 1
    size: 10
- - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 1
    size: 8
  - type: vehicle
    tier: regular
    armour: heavy
    weapons: [autogun, autogun, autogun, autogun, autogun, autogun]
    rules: [Marksman]
    share: 1
    size: 10
- - type: beast
    tier: basic
    armour: none
    weapons: [power_sword]
    share: 3
    size: 10
  - type: beast
    tier: basic
    armour: none
    weapons: [power_sword]
    share: 3
    size: 10
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 5
- - type: beast
    tier: basic
    armour: none
    weapons: [power_sword]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 5
- - type: beast
    tier: basic
    armour: none
    weapons: [power_sword]
    share: 3
    size: 10
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 5
- - {type: beast, tier: basic, armour: none, share: 3, size: 10}
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 5
- - {type: beast, tier: regular, armour: very_heavy, share: 3, size: 3}
  - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [small_arms]
    share: 1
    size: 8
- - type: infantry
    tier: hero
    armour: very_heavy
    weapons: &id001 [stalker_rifle]
    rules: &id002 [Duellist, Slow]
    share: 3
    size: 10
  - type: infantry
    tier: hero
    armour: very_heavy
    weapons: *id001
    rules: *id002
    share: 3
    size: 12
- - {type: beast, tier: regular, armour: heavy, share: 3, size: 3}
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [small_arms]
    share: 1
    size: 5
- - {type: beast, tier: regular, armour: heavy, share: 3, size: 3}
  - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 2
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [small_arms]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Marksman, Targeter]
    share: 1
    size: 8
- - {type: beast, tier: regular, armour: heavy, share: 3, size: 3}
  - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 2
    size: 8
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Marksman, Targeter]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Marksman, Targeter]
    share: 1
    size: 8
- - {type: beast, tier: regular, armour: heavy, share: 3, size: 3}
  - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 2
    size: 8
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Marksman, Targeter]
    share: 5
    size: 8
- - type: beast
    tier: basic
    armour: medium
    weapons: [lance]
    rules: [Medic]
    share: 3
    size: 8
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Marksman, Targeter]
    share: 1
    size: 8
- - type: heavy_vehicle
    tier: basic
    armour: heavy
    weapons: [destroyer, destroyer, destroyer, destroyer]
    rules: [Jump Pack]
    share: 1
    size: 12
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Marksman, Targeter]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: light
    weapons: [power_sword]
    rules: [Duellist]
    share: 3
    size: 3
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Marksman, Targeter]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Steady Aim]
    share: 3
    size: 8
- - {type: beast, tier: regular, armour: heavy, share: 5, size: 3}
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Marksman, Targeter]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Steady Aim]
    share: 3
    size: 8
- - type: infantry
    tier: basic
    armour: light
    weapons: [small_arms]
    share: 2
    size: 8
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [autogun, small_arms]
    share: 3
    size: 1
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Targeter]
    share: 1
    size: 1
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [autogun, small_arms]
    share: 3
    size: 1
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [shotgun]
    rules: [Targeter]
    share: 1
    size: 1
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [autogun, small_arms]
    share: 3
    size: 1
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Targeter]
    share: 1
    size: 1
- - type: heavy_vehicle
    tier: basic
    armour: medium
    weapons: [cannon, fusion_gun]
    share: 2
    size: 8
  - type: infantry
    tier: elite
    armour: medium
    weapons: [rocket]
    share: 3
    size: 3
- - type: infantry
    tier: basic
    armour: medium
    weapons: [rocket]
    rules: [Shielded]
    share: 3
    size: 5
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [autogun, small_arms]
    share: 3
    size: 1
  - type: infantry
    tier: veteran
    armour: none
    weapons: [power_sword]
    share: 3
    size: 5
- - type: heavy_vehicle
    tier: basic
    armour: medium
    weapons: [cannon, fusion_gun]
    share: 2
    size: 8
  - type: infantry
    tier: elite
    armour: medium
    weapons: [rocket]
    share: 3
    size: 1
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [autogun, small_arms]
    share: 3
    size: 1
  - type: infantry
    tier: hero
    armour: medium
    weapons: [power_sword]
    rules: [Marksman]
    share: 5
    size: 1
  - type: infantry
    tier: regular
    armour: medium
    weapons: [cannon]
    rules: [Lucky, Medic]
    share: 3
    size: 8
- - type: heavy_vehicle
    tier: hero
    armour: heavy
    weapons: [carbine, heavy_destroyer]
    share: 2
    size: 3
  - type: infantry
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    rules: [Hardy]
    share: 3
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [shotgun]
    rules: [Targeter]
    share: 1
    size: 1
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [autogun, small_arms]
    share: 3
    size: 1
  - type: infantry
    tier: hero
    armour: medium
    weapons: [power_sword]
    rules: [Marksman]
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [autogun, small_arms]
    share: 3
    size: 1
  - type: infantry
    tier: hero
    armour: medium
    weapons: [power_sword]
    rules: [Marksman]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: medium
    weapons: [cannon]
    rules: [Lucky, Medic]
    share: 3
    size: 8
- - type: heavy_vehicle
    tier: hero
    armour: very_heavy
    weapons: [grenade, mortar]
    share: 2
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [power_sword]
    share: 3
    size: 8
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
  - type: infantry
    tier: regular
    armour: light
    rules: [Medic]
    share: 1
    size: 12
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [autogun, small_arms]
    share: 3
    size: 1
  - type: infantry
    tier: regular
    armour: medium
    weapons: [cannon]
    rules: [Lucky, Medic]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [power_sword]
    rules: [Marksman]
    share: 5
    size: 1
- - type: beast
    tier: elite
    armour: medium
    weapons: [stalker_rifle]
    rules: [Medic]
    share: 3
    size: 8
  - type: beast
    tier: hero
    armour: very_heavy
    weapons: [grenade]
    rules: [Slow]
    share: 3
    size: 8
  - type: monster
    tier: regular
    armour: light
    weapons: [carbine, grenade]
    rules: [Medic]
    share: 1
    size: 12
- - type: beast
    tier: elite
    armour: none
    weapons: [autogun]
    rules: [Fleet]
    share: 3
    size: 8
- - type: beast
    tier: elite
    armour: none
    weapons: [autogun]
    rules: [Fleet]
    share: 3
    size: 8
  - type: beast
    tier: veteran
    armour: medium
    rules: [Jump Pack]
    share: 3
    size: 3
  - type: infantry
    tier: veteran
    armour: none
    weapons: [rocket]
    share: 1
    size: 3
- - {type: beast, tier: veteran, armour: medium, share: 3, size: 3}
  - {type: beast, tier: veteran, armour: medium, share: 3, size: 3}
  - type: infantry
    tier: veteran
    armour: none
    weapons: [rocket]
    share: 1
    size: 3
- - type: beast
    tier: elite
    armour: none
    weapons: [autogun]
    rules: [Fleet]
    share: 2
    size: 8
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [small_arms]
    share: 3
    size: 10
- - type: beast
    tier: basic
    armour: medium
    rules: [Duellist]
    share: 5
    size: 3
- - type: beast
    tier: basic
    armour: medium
    rules: [Duellist]
    share: 1
    size: 3
- - type: beast
    tier: basic
    armour: medium
    rules: [Duellist]
    share: 1
    size: 8
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 3
    size: 10
- - type: beast
    tier: basic
    armour: medium
    weapons: [autogun, carbine]
    rules: [Duellist]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: none
    weapons: [rocket]
    share: 1
    size: 8
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: none
    weapons: [rocket]
    share: 1
    size: 10
