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
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 5
    size: 1
- - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 1
    size: 1
- - type: infantry
    tier: elite
    armour: none
    weapons: [destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: infantry
    tier: regular
    armour: light
    weapons: [small_arms]
    rules: [Jump Pack]
    share: 1
    size: 5
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 1
    size: 5
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [destroyer]
    rules: [Jump Pack, Medic]
    share: 1
    size: 5
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 5
- - type: beast
    tier: basic
    armour: medium
    rules: [Fleet]
    share: 3
    size: 5
  - type: beast
    tier: basic
    armour: none
    weapons: [carbine, power_sword]
    rules: [Lucky, Marksman]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [repeater]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: medium
    weapons: [rocket, stalker_rifle]
    rules: [Lucky]
    share: 1
    size: 8
- - type: infantry
    tier: elite
    armour: none
    rules: [Blademaster]
    share: 1
    size: 8
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [destroyer]
    rules: &id001 [Marksman]
    share: 1
    size: 8
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [repeater]
    rules: *id001
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: none
    rules: [Blademaster]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [pistol]
    share: 3
    size: 8
  - type: vehicle
    tier: regular
    armour: medium
    weapons: [fusion_gun, lance]
    rules: [Lucky, Stealthy]
    share: 1
    size: 12
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [pistol]
    share: 3
    size: 8
  - type: vehicle
    tier: regular
    armour: medium
    weapons: [fusion_gun, lance]
    rules: [Lucky, Stealthy]
    share: 1
    size: 12
- - type: beast
    tier: regular
    armour: heavy
    weapons: [pistol]
    share: 3
    size: 8
  - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [repeater]
    rules: &id002 [Marksman]
    share: 3
    size: 8
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [destroyer]
    rules: *id002
    share: 1
    size: 8
- - type: infantry
    tier: hero
    armour: medium
    weapons: [rocket]
    rules: &id003 [Stealthy]
    share: 1
    size: 12
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [destroyer]
    rules: [Jump Pack, Medic]
    share: 1
    size: 5
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [repeater]
    rules: *id003
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: medium
    weapons: [repeater]
    rules: [Stealthy]
    share: 3
    size: 5
  - type: infantry
    tier: elite
    armour: light
    weapons: [cannon]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [repeater]
    rules: [Stealthy]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: light
    weapons: [repeater]
    rules: [Shielded, Stealthy]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: light
    weapons: [destroyer]
    rules: [Medic]
    share: 1
    size: 5
- - type: infantry
    tier: elite
    armour: light
    weapons: [rocket]
    share: 1
    size: 10
  - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: hero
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
- - type: infantry
    tier: basic
    armour: light
    weapons: [destroyer, small_arms]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [lance]
    share: 3
    size: 1
  - {type: vehicle, tier: basic, armour: very_heavy, share: 2, size: 8}
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [repeater]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: [Steady Aim]
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: light
    weapons: [rocket]
    rules: [Slow]
    share: 1
    size: 1
  - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 10
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [repeater]
    share: 3
    size: 5
- - type: infantry
    tier: elite
    armour: medium
    weapons: [rocket]
    rules: [Slow]
    share: 1
    size: 1
  - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 10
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
    share: 3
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
    tier: elite
    armour: heavy
    weapons: [stalker_rifle]
    share: 3
    size: 5
  - type: vehicle
    tier: elite
    armour: heavy
    weapons: [rocket]
    share: 1
    size: 8
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket]
    share: 1
    size: 8
- - type: infantry
    tier: elite
    armour: medium
    weapons: [carbine]
    share: 3
    size: 5
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [heavy_destroyer]
    rules: [Targeter]
    share: 1
    size: 8
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [flamer, small_arms]
    rules: [Shielded]
    share: 5
    size: 5
  - type: monster
    tier: hero
    armour: none
    weapons: [rocket]
    rules: [Fleet]
    share: 2
    size: 10
- - type: beast
    tier: basic
    armour: light
    rules: [Duellist, Medic]
    share: 1
    size: 12
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [flamer, small_arms]
    rules: [Shielded]
    share: 5
    size: 5
  - type: vehicle
    tier: hero
    armour: none
    weapons: [rocket]
    rules: [Fleet]
    share: 2
    size: 10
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
    share: 2
    size: 3
- - type: infantry
    tier: hero
    armour: none
    weapons: [repeater, rocket]
    rules: [Marksman]
    share: 1
    size: 8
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
    rules: [Shielded]
    share: 2
    size: 8
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [heavy_destroyer]
    rules: &id004 [Medic, Stealthy]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: heavy
    weapons: [repeater]
    rules: *id004
    share: 3
    size: 8
  - type: vehicle
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: vehicle
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: heavy_vehicle
    tier: hero
    armour: none
    weapons: [stalker_rifle, stalker_rifle, stalker_rifle, stalker_rifle, stalker_rifle]
    rules: [Marksman]
    share: 2
    size: 5
  - {type: infantry, tier: hero, armour: light, share: 3, size: 10}
- - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: elite
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
  - type: monster
    tier: elite
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: infantry
    tier: elite
    armour: medium
    weapons: [repeater]
    share: 1
    size: 8
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [lance]
    rules: [Slow, Steady Aim]
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [lance]
    rules: [Slow, Steady Aim]
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: medium
    weapons: [repeater]
    share: 1
    size: 3
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [lance]
    rules: [Slow, Steady Aim]
    share: 3
    size: 8
- - type: beast
    tier: elite
    armour: medium
    weapons: [repeater]
    share: 1
    size: 3
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [lance]
    rules: [Slow, Steady Aim]
    share: 3
    size: 8
- - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 10
  - type: vehicle
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 5
- - type: infantry
    tier: regular
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: vehicle
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [destroyer]
    rules: [Hardy, Tough]
    share: 1
    size: 5
  - type: infantry
    tier: veteran
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: vehicle
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [destroyer]
    rules: [Hardy, Tough]
    share: 1
    size: 5
  - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: vehicle
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 8
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    rules: [Duellist, Stealthy]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [rocket, stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: regular
    armour: light
    weapons: [rocket]
    rules: [Lucky, Stealthy]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 8
- - type: infantry
    tier: regular
    armour: light
    weapons: [rocket]
    rules: &id005 [Lucky, Stealthy]
    share: 1
    size: 8
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    rules: *id005
    share: 3
    size: 8
