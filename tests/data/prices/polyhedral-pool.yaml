# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - type: beast
    tier: regular
    armour: light
    rules: [Hardy]
    share: 3
    size: 1
- - type: beast
    tier: hero
    armour: light
    rules: [Hardy]
    share: 3
    size: 1
- - type: beast
    tier: regular
    armour: none
    rules: [Hardy]
    share: 3
    size: 1
  - type: infantry
    tier: basic
    armour: none
    weapons: [lance]
    share: 3
    size: 8
- - type: beast
    tier: regular
    armour: none
    rules: [Hardy]
    share: 3
    size: 1
- - type: heavy_vehicle
    tier: hero
    armour: none
    weapons: [destroyer, destroyer, shotgun]
    rules: [Targeter]
    share: 2
    size: 3
  - type: heavy_vehicle
    tier: hero
    armour: none
    weapons: [pistol]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [mortar, repeater]
    rules: [Targeter]
    share: 3
    size: 5
- - type: heavy_vehicle
    tier: hero
    armour: none
    weapons: [destroyer, destroyer, shotgun]
    rules: [Targeter]
    share: 2
    size: 3
  - type: heavy_vehicle
    tier: hero
    armour: none
    weapons: [pistol]
    share: 1
    size: 8
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [mortar, repeater]
    rules: [Targeter]
    share: 3
    size: 5
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [destroyer]
    rules: [Blademaster, Shielded]
    share: 3
    size: 12
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [destroyer]
    rules: [Blademaster, Shielded]
    share: 2
    size: 12
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [pistol]
    rules: [Medic]
    share: 1
    size: 1
  - type: infantry
    tier: veteran
    armour: none
    weapons: [small_arms]
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [grenade, shotgun, stalker_rifle]
    rules: [Medic]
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
  - type: infantry
    tier: veteran
    armour: none
    weapons: [small_arms]
    share: 3
    size: 8
- - type: infantry
    tier: regular
    armour: none
    weapons: [power_sword]
    rules: [Duellist, Fleet]
    share: 1
    size: 1
- - type: infantry
    tier: hero
    armour: none
    rules: [Fleet]
    share: 3
    size: 5
  - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [power_sword]
    rules: [Duellist, Fleet]
    share: 1
    size: 1
  - type: vehicle
    tier: regular
    armour: none
    weapons: [stalker_rifle]
    share: 1
    size: 12
- - type: infantry
    tier: regular
    armour: light
    weapons: [power_sword]
    rules: [Duellist, Fleet]
    share: 1
    size: 5
- - type: infantry
    tier: regular
    armour: very_heavy
    weapons: [power_sword]
    rules: [Duellist, Fleet]
    share: 1
    size: 5
- - {type: infantry, tier: hero, armour: light, share: 2, size: 8}
  - type: infantry
    tier: hero
    armour: medium
    weapons: [repeater]
    rules: [Shielded]
    share: 3
    size: 12
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [stalker_rifle]
    rules: [Slow, Targeter]
    share: 3
    size: 5
  - type: infantry
    tier: hero
    armour: medium
    weapons: [repeater]
    rules: [Shielded]
    share: 3
    size: 12
  - {type: vehicle, tier: hero, armour: light, share: 2, size: 8}
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [stalker_rifle]
    rules: [Slow, Targeter]
    share: 3
    size: 5
- - type: infantry
    tier: hero
    armour: medium
    weapons: [repeater]
    rules: [Shielded]
    share: 3
    size: 12
  - {type: vehicle, tier: hero, armour: light, share: 2, size: 10}
- - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    rules: [Stealthy]
    share: 3
    size: 3
  - type: vehicle
    tier: hero
    armour: none
    weapons: [power_sword]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: very_heavy
    weapons: [fusion_gun]
    rules: [Steady Aim]
    share: 1
    size: 8
- - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    rules: [Stealthy]
    share: 3
    size: 10
  - type: vehicle
    tier: hero
    armour: none
    weapons: [power_sword]
    share: 1
    size: 8
- - type: infantry
    tier: hero
    armour: none
    weapons: [pistol, small_arms]
    rules: [Stealthy]
    share: 3
    size: 10
