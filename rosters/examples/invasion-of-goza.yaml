# A campaign for: kitgen campaign invasion-of-goza.yaml --next --forecast
# Stated in the author's post: the war starts with the invasion of Goza. Baronor victories lead on to
# Khef, Su Khan, the Rin Empire and Dabra; Collective victories lead into Haerkalia, Caerdonia and
# Combroth, and last to an attempt on Queen Ora's life. The branches, armies, notes and results are ours.
name: The Invasion of Goza
story: >
  Harkovian troops hold a foothold in Goza, and House Baronor means to make it a bridgehead. If Goza
  falls, the war rolls on towards Dabra. If it stands, the Jendari Collective will carry the war back
  to the Queen herself.

sides:
  - {name: House Baronor, short: Baronor, colour: "#9e1f28", symbol: crown, armies: [../house-baronor.yaml]}
  - name: Jendari Collective
    short: Collective
    colour: "#1d4f91"
    symbol: star
    armies: [../jendari-collective.yaml, strike-team.yaml]   # they take turns

# The campaign opens with the first battle. A draw that leads nowhere is fought again.
# A battle with no scenario gets a made-up one, and one with no points is fought by whole armies.
battles:
  - name: Invasion of Goza
    attacker: Baronor
    notes: The landing force breaks out of its foothold.
    next: {Baronor: Fall of Khef, Collective: Into Haerkalia, draw: The Gozan Hills}

  - name: Fall of Khef
    points: 500
    attacker: Baronor
    notes: The last town on the road out of Goza.
    next: {Baronor: Su Khan, Collective: The Gozan Hills}

  - name: The Gozan Hills
    points: 350
    notes: Both armies are spent, and patrols fight over the passes.
    next: {Baronor: Fall of Khef, Collective: Into Haerkalia}

  - name: Into Haerkalia
    points: 500
    armies: [Jendari Collective]
    attacker: Collective
    notes: The invasion is over, and the Collective crosses the border.
    next: {Baronor: The Gozan Hills, Collective: The Road to Cabolt}

  - name: Su Khan
    points: 500
    attacker: Baronor
    notes: Baronor presses on, far from its supplies.
    next: {Baronor: The Rin Empire, Collective: Fall of Khef}

  - name: The Road to Cabolt
    scenario: road-to-cabolt.yaml
    armies: [Jendari Collective]
    attacker: Collective
    notes: Northern Caerdonia.
    next: {Baronor: Into Haerkalia, Collective: Siege of Cabolt}

  - name: The Rin Empire
    points: 400
    attacker: Baronor
    notes: The Empire's squads defend their own soil.
    next: {Baronor: The Gates of Dabra, Collective: Su Khan, draw: An uneasy truce}

  - name: Siege of Cabolt
    scenario: siege-of-cabolt.yaml
    armies: [Jendari Collective]
    attacker: Collective
    notes: Bunkers and ruins. Bring destroyers.
    next: {Baronor: The Road to Cabolt, Collective: Combroth, draw: An uneasy truce}

  - name: The Gates of Dabra
    attacker: Baronor
    notes: The Collective's last stand, with everything that it has left.
    next: {Baronor: Dabra falls, Collective: The Rin Empire}

  - name: Combroth
    points: 500
    attacker: Collective
    notes: The last army between the Collective and the Queen.
    next: {Baronor: Siege of Cabolt, Collective: The Attempt on Queen Ora}

  - name: The Attempt on Queen Ora
    points: 250
    armies: [Vanguard Strike Team]
    attacker: Collective
    notes: A handful of picked figures against the royal guard.
    next: {Baronor: The Queen lives, Collective: The Queen is dead}

endings:
  - {name: Dabra falls, winner: Baronor, notes: The Collective is broken.}
  - {name: An uneasy truce, notes: Each side keeps what it holds.}
  - {name: The Queen lives, notes: "The Collective has won the field, but not the war."}
  - {name: The Queen is dead, winner: Collective, notes: House Baronor sues for peace.}

# The games played so far, in order. Remove these to start afresh.
results:
  # The players rolled for their lost figures, and then bought some back.
  # The Walker is in its roster, and joins the war only now.
  - battle: Invasion of Goza
    winner: Baronor
    date: 1 October
    armies: [House Baronor, Jendari Collective]
    lost:
      House Baronor: {Knights: 1, Caerdonian Levy: 4, Baronor Guards A: {Gunner: 1, Guards: 2}}
      Jendari Collective: {Jendari Defence Army: 5, Dragons: 2, Rin Empire Squad B: 3, Tigers: 2}
    recovered:
      House Baronor: {Knights: 1, Caerdonian Levy: 2, Baronor Guards A: {Guards: 2}}
      Jendari Collective: {Jendari Defence Army: 3, Dragons: 1, Rin Empire Squad B: 1, Tigers: 1}
    reinforced:
      House Baronor: {Caerdonian Levy: 2}
      Jendari Collective: {Jendari Defence Army: 2, Tigers: 1}
      Vanguard Strike Team: {Aegis Walker: new}

  # With no `recovered`, kitgen rolls. Only the units that fought gain experience.
  - battle: Fall of Khef
    winner: Collective
    date: 8 October
    armies: [House Baronor, Vanguard Strike Team]
    fought:
      House Baronor: [Baronor Guards A, Knights, Solar Raider Mercenaries, Caerdonian Levy]
      Vanguard Strike Team: [Commander Ilse Dray, Ghost, Strike Squad, Sky Lancers, Aegis Walker]
    lost:
      House Baronor: {Knights: 1, Solar Raider Mercenaries: 4, Caerdonian Levy: 5}
      Vanguard Strike Team: {Strike Squad: 2, Sky Lancers: 1}

  - battle: The Gozan Hills
    winner: Collective
    date: 15 October
    notes: The Rangers held the pass to the last turn.
    armies: [House Baronor, Jendari Collective]
    fought:
      House Baronor: [Baronor Guards A, Baronor Guards B, Knights, Sharpshooter, Solar Raider Chieftain]
      Jendari Collective: [Jendari Rangers, Rin Empire Squad A, Tigers]
    lost:
      House Baronor: {Baronor Guards B: 4, Sharpshooter: 1}
      Jendari Collective: {Jendari Rangers: 1, Rin Empire Squad A: 3}
    reinforced:
      House Baronor: {Baronor Guards A: {Gunner: 1}}
