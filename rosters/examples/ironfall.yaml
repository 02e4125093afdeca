# A club's own edition: a game of its own, based on Deathzap. The rules are ours.
# Print it with   kitgen build rosters/house-baronor.yaml --rules rosters/examples/ironfall.yaml

name: Ironfall
version: first edition
extends: polyhedral
standalone: true          # print these as the rules of the game, with no marks on what they change

to_hit: {cover: 5}
types:
  beast: {move: 25 cm}    # any distance may have its unit
weapons:
  repeater: {shots: 2d3}
  flamer: {shots: d6, save: 5, range: 8, ignores_cover: true}

# Each phase is a text, before or after another: roll off, movement, shooting, or one of your own.
phases:
  Morale:
    after: shooting
    text: A unit that lost half its figures this turn needs 4+ on its Attack die, or flees a full move.
  Rally:
    before: movement
    text: A unit that fled last turn may only move in this one.
