# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 1
    size: 5
  - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 1
    size: 5
  - {type: infantry, tier: regular, armour: none, share: 1, size: 5}
- - type: infantry
    tier: basic
    armour: light
    weapons: [lance]
    share: 3
    size: 5
  - type: infantry
    tier: hero
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 1
    size: 5
- - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 1
    size: 5
- - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 3
    size: 5
- - {type: beast, tier: basic, armour: heavy, share: 3, size: 1}
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 3
  - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 3
    size: 5
- - {type: beast, tier: basic, armour: heavy, share: 3, size: 12}
  - type: infantry
    tier: regular
    armour: light
    weapons: [pistol]
    rules: [Jump Pack]
    share: 3
    size: 5
- - {type: beast, tier: basic, armour: heavy, share: 3, size: 12}
  - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 3
    size: 5
- - {type: beast, tier: basic, armour: heavy, share: 1, size: 1}
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [autogun]
    rules: [Steady Aim]
    share: 2
    size: 3
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [great_claw]
    share: 1
    size: 5
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: &id001 [autogun]
    rules: &id002 [Steady Aim]
    share: 2
    size: 3
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: *id001
    rules: *id002
    share: 2
    size: 3
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [repeater]
    rules: [Steady Aim]
    share: 3
    size: 5
- - {type: heavy_vehicle, tier: regular, armour: none, share: 1, size: 5}
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [repeater]
    rules: [Steady Aim]
    share: 3
    size: 5
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [fusion_gun, pistol]
    share: 1
    size: 8
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [fusion_gun, pistol]
    share: 1
    size: 8
- - type: beast
    tier: basic
    armour: medium
    weapons: [carbine]
    rules: [Targeter]
    share: 2
    size: 1
  - type: beast
    tier: regular
    armour: none
    rules: [Shielded]
    share: 3
    size: 8
  - type: infantry
    tier: regular
    armour: medium
    weapons: [mortar]
    rules: [Jump Pack]
    share: 3
    size: 1
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [fusion_gun, pistol]
    share: 1
    size: 3
- - type: beast
    tier: hero
    armour: medium
    weapons: [carbine]
    rules: [Hardy, Jump Pack]
    share: 1
    size: 5
  - type: infantry
    tier: elite
    armour: medium
    weapons: [stalker_rifle]
    rules: [Medic]
    share: 3
    size: 3
  - type: vehicle
    tier: hero
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    share: 2
    size: 5
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: beast
    tier: hero
    armour: medium
    weapons: [carbine]
    rules: [Hardy, Jump Pack]
    share: 1
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [flamer]
    share: 3
    size: 3
  - type: infantry
    tier: regular
    armour: medium
    weapons: [lance]
    rules: [Shielded]
    share: 3
    size: 10
- - type: infantry
    tier: elite
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [destroyer]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    rules: [Stealthy]
    share: 3
    size: 10
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [destroyer]
    share: 3
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    rules: [Stealthy]
    share: 3
    size: 10
- - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    rules: [Stealthy]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [destroyer]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: light
    weapons: [cannon]
    rules: [Marksman]
    share: 3
    size: 8
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [destroyer]
    share: 3
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [destroyer]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    rules: [Slow]
    share: 3
    size: 10
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [destroyer]
    share: 1
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [great_claw, shotgun, small_arms]
    share: 3
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    rules: [Stealthy]
    share: 3
    size: 10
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
    tier: elite
    armour: light
    weapons: [stalker_rifle]
    rules: [Jump Pack, Tough]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: beast
    tier: veteran
    armour: medium
    weapons: [grenade]
    rules: [Fleet]
    share: 1
    size: 1
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [fusion_gun]
    rules: [Shielded]
    share: 3
    size: 1
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [fusion_gun]
    rules: [Shielded]
    share: 3
    size: 1
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 2
    size: 8
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 2
    size: 5
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 1
    size: 5
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 2
    size: 5
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: veteran
    armour: very_heavy
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: heavy_vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
  - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 2
    size: 5
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    rules: [Marksman, Medic]
    share: 3
    size: 10
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 2
    size: 5
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    rules: [Marksman, Medic]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: elite
    armour: very_heavy
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [cannon, great_claw]
    rules: [Medic]
    share: 3
    size: 12
  - type: vehicle
    tier: elite
    armour: heavy
    weapons: [destroyer, destroyer, destroyer, destroyer, destroyer]
    share: 2
    size: 12
- - type: beast
    tier: basic
    armour: very_heavy
    weapons: [carbine, lance]
    share: 3
    size: 12
  - type: beast
    tier: elite
    armour: heavy
    weapons: [power_sword]
    rules: [Tough]
    share: 1
    size: 12
- - type: beast
    tier: veteran
    armour: very_heavy
    weapons: [power_sword]
    share: 3
    size: 8
  - type: vehicle
    tier: elite
    armour: none
    weapons: [destroyer, destroyer, destroyer, destroyer, destroyer]
    share: 2
    size: 5
- - {type: beast, tier: elite, armour: heavy, share: 3, size: 12}
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [cannon, great_claw]
    rules: [Medic]
    share: 3
    size: 12
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 2
    size: 5
  - type: infantry
    tier: regular
    armour: medium
    weapons: [stalker_rifle]
    rules: [Marksman, Medic]
    share: 3
    size: 10
- - type: infantry
    tier: veteran
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: veteran
    armour: very_heavy
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [carbine, destroyer, shotgun]
    share: 2
    size: 5
  - type: infantry
    tier: regular
    armour: medium
    weapons: [stalker_rifle]
    rules: [Marksman, Medic]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [carbine, carbine, carbine, carbine, carbine, carbine, carbine, carbine]
    rules: [Medic, Targeter]
    share: 2
    size: 5
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [cannon, great_claw]
    rules: [Medic]
    share: 3
    size: 5
  - type: vehicle
    tier: elite
    armour: heavy
    weapons: [destroyer, destroyer, destroyer, destroyer, destroyer]
    share: 2
    size: 12
