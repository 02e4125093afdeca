# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [grenade]
    rules: [Lucky, Targeter]
    share: 1
    size: 5
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [grenade]
    rules: [Lucky, Targeter]
    share: 3
    size: 5
- - type: beast
    tier: elite
    armour: heavy
    weapons: &id001 [grenade]
    rules: &id002 [Blademaster, Slow]
    share: 3
    size: 5
  - type: beast
    tier: elite
    armour: none
    weapons: *id001
    rules: *id002
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [grenade]
    rules: [Lucky, Targeter]
    share: 1
    size: 5
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [grenade]
    rules: [Lucky, Targeter]
    share: 1
    size: 5
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [cannon]
    rules: [Steady Aim]
    share: 3
    size: 3
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [cannon]
    rules: [Steady Aim]
    share: 3
    size: 1
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [cannon]
    rules: [Steady Aim]
    share: 3
    size: 1
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [cannon]
    rules: [Steady Aim]
    share: 3
    size: 3
- - type: infantry
    tier: hero
    armour: light
    weapons: [cannon]
    rules: [Steady Aim]
    share: 3
    size: 1
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Jump Pack]
    share: 1
    size: 5
- - type: infantry
    tier: veteran
    armour: none
    weapons: [autogun]
    rules: [Jump Pack]
    share: 3
    size: 8
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    share: 1
    size: 5
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    share: 2
    size: 5
- - {type: beast, tier: regular, armour: none, share: 5, size: 1}
- - {type: beast, tier: regular, armour: none, share: 5, size: 3}
  - type: infantry
    tier: veteran
    armour: none
    weapons: [fusion_gun, pistol]
    share: 1
    size: 1
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [fusion_gun, pistol]
    rules: [Targeter]
    share: 3
    size: 3
- - {type: beast, tier: regular, armour: none, share: 3, size: 3}
  - type: vehicle
    tier: veteran
    armour: none
    weapons: [fusion_gun, pistol]
    share: 1
    size: 3
- - type: infantry
    tier: hero
    armour: very_heavy
    weapons: &id003 [power_sword]
    share: 1
    size: 12
  - type: infantry
    tier: hero
    armour: very_heavy
    weapons: *id003
    share: 1
    size: 12
  - type: monster
    tier: elite
    armour: very_heavy
    weapons: [fusion_gun, mortar, mortar]
    rules: [Steady Aim]
    share: 2
    size: 12
- - type: infantry
    tier: hero
    armour: very_heavy
    weapons: [fusion_gun]
    share: 1
    size: 12
  - type: monster
    tier: elite
    armour: very_heavy
    weapons: [fusion_gun, mortar, mortar]
    rules: [Steady Aim]
    share: 2
    size: 12
  - type: monster
    tier: elite
    armour: very_heavy
    weapons: [fusion_gun, mortar, mortar]
    rules: [Steady Aim]
    share: 3
    size: 12
- - type: infantry
    tier: hero
    armour: very_heavy
    weapons: &id004 [power_sword]
    share: 1
    size: 12
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: *id004
    share: 1
    size: 12
  - type: monster
    tier: elite
    armour: very_heavy
    weapons: [fusion_gun, mortar, mortar]
    rules: [Steady Aim]
    share: 2
    size: 12
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: &id005 [fusion_gun]
    share: 1
    size: 12
  - type: infantry
    tier: hero
    armour: very_heavy
    weapons: *id005
    share: 1
    size: 12
  - type: monster
    tier: elite
    armour: very_heavy
    weapons: [fusion_gun, mortar, mortar]
    rules: [Steady Aim]
    share: 2
    size: 12
- - type: infantry
    tier: hero
    armour: none
    weapons: [autogun, pistol, stalker_rifle]
    share: 1
    size: 8
  - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
- - type: infantry
    tier: hero
    armour: none
    weapons: [power_sword]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [power_sword]
    rules: [Targeter]
    share: 3
    size: 3
  - type: infantry
    tier: veteran
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [power_sword]
    rules: [Targeter]
    share: 3
    size: 3
  - type: infantry
    tier: veteran
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
  - type: infantry
    tier: hero
    armour: none
    weapons: [power_sword]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [great_claw]
    rules: [Steady Aim]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 3
    size: 5
- - type: infantry
    tier: hero
    armour: medium
    weapons: [power_sword]
    share: 1
    size: 8
  - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Duellist, Steady Aim]
    share: 3
    size: 12
- - type: infantry
    tier: hero
    armour: none
    weapons: [power_sword]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
- - type: beast
    tier: veteran
    armour: heavy
    weapons: [stalker_rifle]
    share: 1
    size: 12
  - type: infantry
    tier: elite
    armour: none
    weapons: [rocket]
    rules: [Hardy, Shielded]
    share: 1
    size: 5
- - type: beast
    tier: basic
    armour: heavy
    weapons: [flamer]
    share: 1
    size: 8
  - type: beast
    tier: elite
    armour: none
    weapons: [carbine]
    rules: [Duellist, Fleet]
    share: 3
    size: 3
  - type: beast
    tier: veteran
    armour: light
    weapons: [stalker_rifle]
    share: 1
    size: 12
- - type: beast
    tier: regular
    armour: none
    weapons: [pistol]
    rules: [Duellist, Shielded]
    share: 1
    size: 12
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [grenade]
    rules: [Stealthy]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [cannon]
    rules: [Targeter]
    share: 1
    size: 10
- - {type: infantry, tier: regular, armour: very_heavy, share: 3, size: 1}
- - type: infantry
    tier: hero
    armour: medium
    weapons: [great_claw, power_sword]
    share: 1
    size: 8
  - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
- - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
  - type: infantry
    tier: regular
    armour: medium
    weapons: [great_claw, power_sword]
    share: 1
    size: 8
- - type: infantry
    tier: hero
    armour: very_heavy
    weapons: [pistol, small_arms]
    rules: [Stealthy]
    share: 3
    size: 10
- - type: beast
    tier: hero
    armour: very_heavy
    weapons: [power_sword]
    rules: [Steady Aim]
    share: 3
    size: 3
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [repeater]
    share: 1
    size: 5
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    rules: [Blademaster]
    share: 3
    size: 1
  - type: infantry
    tier: regular
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    rules: [Blademaster]
    share: 3
    size: 1
  - type: infantry
    tier: veteran
    armour: light
    weapons: [small_arms]
    share: 5
    size: 10
- - type: infantry
    tier: hero
    armour: none
    weapons: [power_sword]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: light
    weapons: [small_arms]
    share: 1
    size: 10
- - type: heavy_vehicle
    tier: veteran
    armour: none
    weapons: [fusion_gun]
    rules: [Shielded]
    share: 2
    size: 5
  - type: infantry
    tier: elite
    armour: medium
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: light
    weapons: [destroyer]
    share: 3
    size: 12
- - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
  - type: monster
    tier: regular
    armour: medium
    weapons: [great_claw, power_sword]
    share: 1
    size: 8
- - type: infantry
    tier: hero
    armour: light
    weapons: &id006 [small_arms]
    rules: &id007 [Targeter]
    share: 3
    size: 12
  - type: infantry
    tier: hero
    armour: light
    weapons: *id006
    rules: *id007
    share: 3
    size: 12
- - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
  - type: monster
    tier: regular
    armour: light
    weapons: [great_claw, power_sword]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 1
  - type: infantry
    tier: elite
    armour: very_heavy
    rules: [Blademaster]
    share: 3
    size: 1
  - type: infantry
    tier: veteran
    armour: light
    weapons: [small_arms]
    share: 5
    size: 10
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 1
  - type: infantry
    tier: elite
    armour: very_heavy
    rules: [Blademaster]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [small_arms]
    share: 5
    size: 10
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: very_heavy
    rules: [Blademaster]
    share: 3
    size: 12
  - type: infantry
    tier: veteran
    armour: light
    weapons: [small_arms]
    share: 5
    size: 10
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [repeater]
    rules: [Slow]
    share: 3
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    rules: [Blademaster]
    share: 3
    size: 1
  - type: infantry
    tier: regular
    armour: none
    weapons: [pistol, small_arms]
    share: 3
    size: 10
- - type: infantry
    tier: elite
    armour: very_heavy
    rules: [Blademaster]
    share: 3
    size: 1
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 1
- - type: heavy_vehicle
    tier: veteran
    armour: none
    weapons: [fusion_gun]
    rules: [Shielded]
    share: 2
    size: 5
  - type: infantry
    tier: elite
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [destroyer]
    share: 3
    size: 12
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    rules: [Shielded]
    share: 2
    size: 5
  - type: infantry
    tier: elite
    armour: medium
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [destroyer]
    share: 3
    size: 12
- - type: heavy_vehicle
    tier: veteran
    armour: none
    weapons: [fusion_gun]
    rules: [Hardy, Medic]
    share: 2
    size: 5
  - type: infantry
    tier: elite
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [destroyer]
    share: 3
    size: 12
- - type: heavy_vehicle
    tier: veteran
    armour: none
    weapons: [fusion_gun]
    rules: [Hardy, Medic]
    share: 2
    size: 5
  - type: infantry
    tier: hero
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [destroyer]
    share: 3
    size: 12
- - {type: heavy_vehicle, tier: veteran, armour: very_heavy, share: 2, size: 5}
  - type: infantry
    tier: elite
    armour: heavy
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: light
    weapons: [destroyer]
    share: 3
    size: 12
- - type: heavy_vehicle
    tier: hero
    armour: light
    weapons: [repeater]
    share: 2
    size: 5
  - type: infantry
    tier: regular
    armour: medium
    weapons: [great_claw]
    share: 3
    size: 1
