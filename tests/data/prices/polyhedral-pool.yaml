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
    armour: medium
    weapons: &id003 [cannon]
    rules: &id004 [Targeter]
    share: 1
    size: 3
  - type: infantry
    tier: hero
    armour: medium
    weapons: *id003
    rules: *id004
    share: 1
    size: 3
- - type: infantry
    tier: hero
    armour: medium
    weapons: [cannon]
    rules: [Targeter]
    share: 1
    size: 3
- - type: infantry
    tier: hero
    armour: medium
    weapons: [cannon]
    rules: [Targeter]
    share: 1
    size: 3
  - type: infantry
    tier: hero
    armour: none
    weapons: [mortar]
    share: 1
    size: 10
- - type: heavy_vehicle
    tier: hero
    armour: none
    weapons: [autogun]
    share: 1
    size: 8
  - type: heavy_vehicle
    tier: hero
    armour: none
    weapons: [carbine, heavy_destroyer, heavy_destroyer]
    rules: [Targeter]
    share: 2
    size: 1
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [lance, repeater]
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [pistol]
    rules: [Medic]
    share: 1
    size: 1
  - {type: infantry, tier: veteran, armour: medium, share: 1, size: 8}
  - type: infantry
    tier: veteran
    armour: none
    weapons: [small_arms]
    share: 3
    size: 8
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [lance, shotgun]
    share: 1
    size: 1
  - type: infantry
    tier: veteran
    armour: none
    weapons: [small_arms]
    share: 3
    size: 8
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [pistol]
    rules: [Medic]
    share: 1
    size: 1
  - {type: infantry, tier: veteran, armour: medium, share: 1, size: 1}
  - type: infantry
    tier: veteran
    armour: none
    weapons: [small_arms]
    share: 3
    size: 8
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [small_arms]
    share: 3
    size: 8
  - {type: infantry, tier: veteran, armour: medium, share: 1, size: 1}
- - type: heavy_vehicle
    tier: regular
    armour: very_heavy
    weapons: [autogun, mortar, shotgun]
    rules: [Shielded, Slow]
    share: 2
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 3
    size: 12
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 3
    size: 12
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [grenade]
    rules: [Shielded, Slow]
    share: 2
    size: 5
- - type: heavy_vehicle
    tier: regular
    armour: very_heavy
    weapons: [pistol]
    rules: [Shielded, Slow]
    share: 2
    size: 5
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 3
    size: 12
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [power_sword]
    rules: [Duellist, Fleet]
    share: 1
    size: 1
- - type: infantry
    tier: basic
    armour: heavy
    weapons: &id005 [stalker_rifle]
    rules: &id006 [Slow, Targeter]
    share: 3
    size: 5
  - type: infantry
    tier: basic
    armour: heavy
    weapons: *id005
    rules: *id006
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [carbine, lance]
    rules: [Fleet]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [stalker_rifle]
    share: 3
    size: 8
- - type: infantry
    tier: basic
    armour: heavy
    weapons: &id007 [stalker_rifle]
    rules: &id008 [Slow, Targeter]
    share: 3
    size: 10
  - type: infantry
    tier: basic
    armour: heavy
    weapons: *id007
    rules: *id008
    share: 3
    size: 5
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [stalker_rifle]
    rules: [Slow, Targeter]
    share: 3
    size: 5
- - type: heavy_vehicle
    tier: regular
    armour: light
    weapons: [flamer, repeater]
    share: 2
    size: 12
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Hardy]
    share: 3
    size: 12
- - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [flamer, repeater]
    share: 2
    size: 12
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Slow]
    share: 3
    size: 12
- - {type: beast, tier: basic, armour: none, share: 3, size: 1}
  - type: infantry
    tier: veteran
    armour: light
    weapons: [lance]
    rules: [Medic, Shielded]
    share: 3
    size: 1
- - {type: beast, tier: basic, armour: none, share: 3, size: 1}
- - type: infantry
    tier: basic
    armour: heavy
    weapons: &id009 [stalker_rifle]
    rules: [Slow, Targeter]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: vehicle
    tier: basic
    armour: heavy
    weapons: *id009
    rules: [Marksman]
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [stalker_rifle]
    rules: [Slow, Targeter]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: vehicle
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    rules: [Marksman]
    share: 3
    size: 5
- - type: heavy_vehicle
    tier: elite
    armour: light
    weapons: [lance, small_arms]
    rules: [Shielded, Stealthy]
    share: 2
    size: 8
  - type: infantry
    tier: regular
    armour: medium
    weapons: [small_arms]
    rules: [Targeter]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [destroyer]
    rules: [Shielded]
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: heavy
    weapons: &id010 [stalker_rifle]
    rules: &id011 [Slow, Targeter]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: vehicle
    tier: basic
    armour: heavy
    weapons: *id010
    rules: *id011
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [lance, small_arms]
    rules: [Shielded, Stealthy]
    share: 2
    size: 8
  - type: infantry
    tier: regular
    armour: medium
    weapons: [small_arms]
    rules: [Targeter]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [destroyer]
    rules: [Shielded]
    share: 3
    size: 5
- - type: beast
    tier: regular
    armour: very_heavy
    weapons: [stalker_rifle]
    share: 1
    size: 10
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [mortar]
    rules: [Blademaster, Targeter]
    share: 1
    size: 10
  - type: infantry
    tier: regular
    armour: none
    weapons: [small_arms]
    rules: [Medic, Targeter]
    share: 1
    size: 10
- - type: heavy_vehicle
    tier: elite
    armour: heavy
    weapons: [lance, small_arms]
    rules: [Shielded, Stealthy]
    share: 2
    size: 8
  - type: infantry
    tier: regular
    armour: medium
    weapons: [small_arms]
    rules: [Targeter]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [destroyer]
    rules: [Shielded]
    share: 3
    size: 5
- - type: heavy_vehicle
    tier: basic
    armour: heavy
    weapons: [lance, small_arms]
    rules: [Shielded, Stealthy]
    share: 2
    size: 8
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [destroyer]
    rules: [Shielded]
    share: 3
    size: 5
- - type: beast
    tier: hero
    armour: heavy
    weapons: [flamer, stalker_rifle]
    share: 3
    size: 12
  - type: beast
    tier: regular
    armour: very_heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: light
    weapons: [stalker_rifle]
    rules: [Slow, Targeter]
    share: 5
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: vehicle
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    rules: [Marksman]
    share: 3
    size: 5
- - type: beast
    tier: basic
    armour: very_heavy
    weapons: [cannon]
    rules: [Marksman]
    share: 3
    size: 10
  - type: heavy_vehicle
    tier: veteran
    armour: very_heavy
    weapons: [cannon, heavy_destroyer, lance]
    share: 2
    size: 3
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 10
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Fleet]
    share: 3
    size: 10
- - type: beast
    tier: hero
    armour: medium
    weapons: [mortar]
    share: 3
    size: 1
  - type: infantry
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Blademaster, Jump Pack]
    share: 1
    size: 10
- - type: infantry
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 10
- - type: beast
    tier: basic
    armour: light
    weapons: [great_claw]
    rules: [Hardy]
    share: 3
    size: 10
- - type: infantry
    tier: basic
    armour: light
    weapons: [stalker_rifle]
    rules: [Slow, Targeter]
    share: 5
    size: 5
  - type: infantry
    tier: elite
    armour: heavy
    weapons: [heavy_destroyer]
    share: 3
    size: 8
  - type: vehicle
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    rules: [Marksman]
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: light
    weapons: [stalker_rifle]
    rules: [Slow, Targeter]
    share: 5
    size: 5
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: vehicle
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    rules: [Marksman]
    share: 1
    size: 5
- - type: beast
    tier: hero
    armour: none
    weapons: [carbine]
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 10
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Stealthy]
    share: 3
    size: 10
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Fleet]
    share: 2
    size: 10
  - type: infantry
    tier: elite
    armour: light
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [mortar]
    rules: [Duellist]
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: light
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Fleet]
    share: 2
    size: 10
  - type: infantry
    tier: hero
    armour: none
    weapons: [mortar]
    rules: [Duellist]
    share: 3
    size: 8
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Fleet]
    share: 2
    size: 8
  - type: infantry
    tier: elite
    armour: light
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [mortar]
    rules: [Duellist]
    share: 3
    size: 8
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Fleet]
    share: 2
    size: 8
  - type: infantry
    tier: elite
    armour: light
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: light
    weapons: [mortar]
    rules: [Duellist]
    share: 3
    size: 12
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Fleet]
    share: 2
    size: 8
  - type: infantry
    tier: hero
    armour: none
    weapons: [mortar]
    rules: [Duellist]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 3
    size: 10
- - type: beast
    tier: hero
    armour: light
    weapons: [destroyer, great_claw, small_arms]
    rules: [Fleet]
    share: 2
    size: 8
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [mortar]
    rules: [Duellist]
    share: 3
    size: 8
- - type: infantry
    tier: basic
    armour: light
    weapons: [destroyer, repeater]
    share: 3
    size: 1
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 3
    size: 10
- - type: beast
    tier: hero
    armour: light
    weapons: [carbine]
    rules: [Fleet]
    share: 2
    size: 8
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [rocket]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [mortar]
    rules: [Duellist]
    share: 3
    size: 8
