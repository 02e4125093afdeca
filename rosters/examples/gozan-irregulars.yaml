# An army that uses the special rules in abilities-might.yaml. The units and points are ours.
name: Gozan Irregulars
rules: abilities-might.yaml
colour: "#63348f"
symbol: moon
units:
  - {name: Mother Sefa, might: 17, weapons: [Pistol, Sabre], special_rules: [Tough, Duellist], points: 30}
  - {name: Reed Stalkers, count: 3, might: 10, weapons: [Long rifles], special_rules: [Marksman, Stealthy], points: 45}

  - name: River Band
    might: 8
    weapons: [Carbines]
    points: 55
    figures:
      - {name: Gunner, special_rules: [Rapid Fire]}   # for this figure alone
      - {name: Fighters, count: 4}

  - {name: Cliff Jumpers, count: 4, might: 9, special_rules: [Jump Pack, Brawler], points: 45}
  - {name: Old Dredger, might: 24, move: 4, weapons: [Harpoon gun], special_rules: [Hulking], points: 35}
