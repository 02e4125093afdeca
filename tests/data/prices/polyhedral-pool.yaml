# The strongest lists of each round. Written by `python -m tests.benchmarks.games.fit`.
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [lance]
    share: 1
    size: 12
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [small_arms]
    rules: [Marksman]
    share: 3
    size: 1
- - type: beast
    tier: hero
    armour: none
    weapons: [shotgun]
    share: 1
    size: 10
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
    weapons: [fusion_gun]
    share: 1
    size: 12
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [small_arms]
    share: 3
    size: 1
- - type: beast
    tier: elite
    armour: heavy
    weapons: [carbine]
    share: 3
    size: 10
- - type: beast
    tier: elite
    armour: none
    weapons: [rocket]
    share: 1
    size: 12
  - type: beast
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 12
- - type: beast
    tier: hero
    armour: none
    weapons: [shotgun]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [carbine]
    share: 3
    size: 10
- - type: beast
    tier: basic
    armour: none
    weapons: [autogun]
    rules: [Blademaster]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [autogun]
    rules: [Jump Pack]
    share: 3
    size: 8
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [repeater, rocket]
    rules: [Shielded]
    share: 1
    size: 5
- - type: infantry
    tier: elite
    armour: light
    weapons: [cannon]
    share: 1
    size: 10
  - type: infantry
    tier: elite
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 10
- - type: infantry
    tier: hero
    armour: none
    weapons: [repeater, rocket]
    rules: [Shielded]
    share: 1
    size: 5
- - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [destroyer]
    rules: &id001 [Medic, Targeter]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: very_heavy
    weapons: [stalker_rifle]
    rules: *id001
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: heavy
    weapons: [fusion_gun, pistol]
    rules: [Targeter]
    share: 1
    size: 3
- - type: infantry
    tier: elite
    armour: light
    weapons: [small_arms]
    share: 1
    size: 12
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [destroyer]
    rules: [Duellist]
    share: 1
    size: 8
  - type: infantry
    tier: elite
    armour: very_heavy
    weapons: [mortar]
    share: 3
    size: 8
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [stalker_rifle]
    share: 3
    size: 8
- - type: infantry
    tier: elite
    armour: heavy
    weapons: [repeater]
    share: 3
    size: 8
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [rocket]
    share: 1
    size: 1
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
- - type: infantry
    tier: regular
    armour: light
    weapons: [destroyer]
    rules: [Medic]
    share: 1
    size: 5
  - type: infantry
    tier: regular
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: none
    weapons: [stalker_rifle]
    share: 2
    size: 5
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: infantry
    tier: hero
    armour: light
    weapons: [stalker_rifle]
    share: 3
    size: 8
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
    size: 10
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
- - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: infantry
    tier: veteran
    armour: none
    weapons: [stalker_rifle]
    share: 2
    size: 3
- - type: infantry
    tier: elite
    armour: medium
    weapons: [cannon]
    share: 1
    size: 5
  - type: infantry
    tier: elite
    armour: medium
    weapons: [stalker_rifle]
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [repeater]
    share: 3
    size: 10
  - type: infantry
    tier: elite
    armour: heavy
    weapons: [heavy_destroyer, repeater]
    share: 1
    size: 10
  - type: infantry
    tier: hero
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 12
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [repeater]
    share: 3
    size: 10
  - type: infantry
    tier: veteran
    armour: none
    weapons: [rocket]
    share: 1
    size: 12
- - type: beast
    tier: veteran
    armour: none
    weapons: [grenade]
    rules: [Fleet]
    share: 1
    size: 1
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    share: 2
    size: 8
  - type: infantry
    tier: veteran
    armour: heavy
    weapons: [repeater]
    share: 3
    size: 8
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    share: 1
    size: 8
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [repeater]
    rules: [Steady Aim]
    share: 3
    size: 8
  - type: infantry
    tier: elite
    armour: light
    weapons: [rocket]
    share: 3
    size: 1
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [flamer, small_arms]
    rules: [Shielded]
    share: 3
    size: 5
  - type: monster
    tier: hero
    armour: none
    weapons: [rocket]
    rules: [Fleet]
    share: 2
    size: 10
- - type: infantry
    tier: basic
    armour: heavy
    weapons: [heavy_destroyer]
    share: 2
    size: 8
  - type: infantry
    tier: basic
    armour: heavy
    weapons: [repeater]
    share: 3
    size: 8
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
    rules: [Shielded]
    share: 2
    size: 3
- - type: infantry
    tier: hero
    armour: none
    weapons: [stalker_rifle]
    share: 5
    size: 8
  - type: monster
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
    share: 2
    size: 3
- - type: infantry
    tier: elite
    armour: none
    weapons: [cannon, destroyer]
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
    tier: elite
    armour: light
    weapons: [heavy_destroyer]
    rules: [Medic, Slow]
    share: 1
    size: 8
  - type: infantry
    tier: elite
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
- - type: beast
    tier: elite
    armour: heavy
    weapons: [great_claw]
    rules: [Marksman]
    share: 3
    size: 1
- - type: beast
    tier: veteran
    armour: light
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 12
- - type: beast
    tier: veteran
    armour: heavy
    rules: [Blademaster, Jump Pack]
    share: 3
    size: 12
- - type: beast
    tier: elite
    armour: heavy
    weapons: [great_claw]
    rules: [Steady Aim]
    share: 3
    size: 1
- - type: infantry
    tier: elite
    armour: light
    weapons: [heavy_destroyer]
    rules: [Medic, Slow]
    share: 1
    size: 8
  - type: infantry
    tier: elite
    armour: none
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: monster
    tier: veteran
    armour: medium
    weapons: [heavy_destroyer, heavy_destroyer, heavy_destroyer, heavy_destroyer, heavy_destroyer, heavy_destroyer,
      heavy_destroyer, heavy_destroyer]
    rules: [Shielded]
    share: 2
    size: 3
- - type: infantry
    tier: elite
    armour: heavy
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
    tier: elite
    armour: heavy
    weapons: [stalker_rifle]
    share: 3
    size: 8
  - type: infantry
    tier: elite
    armour: light
    weapons: [heavy_destroyer]
    rules: [Medic, Slow]
    share: 1
    size: 8
  - type: monster
    tier: veteran
    armour: medium
    weapons: [lance, lance, lance, lance, lance, lance, lance]
    rules: [Shielded]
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
    rules: &id002 [Duellist]
    share: 1
    size: 3
  - type: beast
    tier: basic
    armour: medium
    rules: *id002
    share: 1
    size: 3
- - type: infantry
    tier: veteran
    armour: medium
    weapons: [destroyer]
    rules: [Tough]
    share: 1
    size: 5
  - type: infantry
    tier: veteran
    armour: medium
    weapons: [repeater]
    share: 3
    size: 5
- - type: infantry
    tier: basic
    armour: medium
    weapons: [destroyer]
    share: 5
    size: 1
  - type: infantry
    tier: basic
    armour: medium
    weapons: [repeater]
    share: 3
    size: 10
- - type: infantry
    tier: regular
    armour: medium
    weapons: [repeater, rocket]
    rules: [Shielded, Steady Aim]
    share: 1
    size: 5
  - type: infantry
    tier: regular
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
- - type: infantry
    tier: regular
    armour: heavy
    weapons: [repeater, rocket]
    rules: [Shielded, Steady Aim]
    share: 1
    size: 5
  - type: infantry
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
- - type: infantry
    tier: veteran
    armour: very_heavy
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
- - type: beast
    tier: basic
    armour: light
    rules: [Duellist, Hardy]
    share: 1
    size: 12
