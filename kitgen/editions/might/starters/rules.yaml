# Your house rules. They change nothing until a roster names this file: write "rules: house-rules.yaml"
# in a text roster, or choose house-rules.yaml under Rules on a spreadsheet's first row of units.
# Give only what differs from the edition. Delete the "# " before an example to switch it on.

name: House rules
version: first draft    # printed with the name on every card and sheet
extends: might          # or another house-rules file

# Change the roll that is a success.
# success: {open: 4, cover: 5, close: 3}

# Change what counts as close, and the dice that it adds.
# close: {range: 8, extra_dice: 2}

# Change the melee total that kills.
# melee_kill: 8

# Keep only a figure's worst state, in place of separate pin and wound markers.
# injuries: ladder

# Special rules, which a unit takes with "special_rules: [Marksman]". Cards and odds follow their effects.
# special_rules: {Marksman: {ignores_cover: true}, Tough: {wounds: 3}, Scout: May move before turn 1.}

# Correct the computed points of those special rules: add to a figure's cost, or multiply it.
# prices: {Scout: 2, Tough: x1.2}

# Change what follows a campaign's battle, or switch a rule off with null.
# campaign: {recovery: 5, experience: null}

# Your own kinds of terrain, for scenarios' maps.
# terrain: {thicket: {hides: true, gives: cover}, lava: {impassable: true}}

# Rules in words for everyone, under movement, melee or shooting.
# game_rules: {shooting: {Night: Nobody sees further than 24 inches.}}
# phases: {Morale: {after: activation, text: A unit that lost half its figures falls back.}}
# standalone: true     # print these as a game of their own, with no marks
