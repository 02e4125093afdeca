# Your house rules. They change nothing until a roster names this file: write "rules: house-rules.yaml"
# in a text roster, or choose house-rules.yaml under Rules on a spreadsheet's first row of units.
# Give only what differs from the edition. Delete the "# " before an example to switch it on.

name: House rules
version: first draft    # printed with the name on every card and sheet
extends: polyhedral     # or another house-rules file

# Add a tier or an armour, or change its die.
# tiers: {militia: d4}
# armour: {force field: d20}

# Change a type's move or melee bonus.
# types: {beast: {move: 10, melee: 3}}

# Change the rolls that are needed.
# to_hit: {cover: 5}
# saves: {bunker: 3}

# Change a weapon, add one, or remove one with null.
# weapons:
#   repeater: {shots: 2d3}
#   flamer: {shots: d6, save: 5, range: 8, attacks_buildings: true}
#   rocket: {save: 8, harms_large: true, uses: 1}
#   power_sword: {melee: 2}
#   stalker_rifle: null

# Special rules, which a unit takes with "special_rules: [Marksman]". Cards and odds follow their effects.
# special_rules: {Marksman: {ignores_cover: true}, Tough: {wounds: 3}, Scout: May move before turn 1.}

# Correct the computed points: add to a figure's cost, or multiply it.
# prices: {repeater: 4, vehicle: x1.5}

# Change how much of an army's limit may go on large figures, or lift that with null.
# muster: {large: 60%}

# Change what follows a campaign's battle, or switch a rule off with null.
# campaign: {recovery: 5, experience: null}

# Your own kinds of terrain, for scenarios' maps.
# terrain: {thicket: {slows: true, hides: true, gives: cover}, lava: {impassable: true}}

# Rules in words for everyone, under movement, melee or shooting.
# game_rules: {shooting: {Night: Nobody sees further than 24 inches.}}
# phases: {Morale: {after: shooting, text: A unit that lost half its figures falls back.}}
# standalone: true     # print these as a game of their own, with no marks
