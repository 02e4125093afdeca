# The Might edition of Deathzap (deathzap.co.uk).
# Every card, sheet, table and roll reads its numbers from here. Distances are inches.
format: 1
name: Deathzap Might
version: version 1

die: d6

# Dice rolled, by the attacker's Might against the target's.
dice: {half_or_less: 1, less: 2, equal: 3, more: 4, double_or_more: 5}
ratio: 2                # what "half" and "double" mean

success: {open: 5, cover: 6, close: 4}
close: {range: 6, extra_dice: 1}

# The successes that each result takes.
results: {pin: 1, wound: 2, kill: 3}
markers: {pins_per_wound: 2, wounds_to_kill: 2}
melee_kill: 7

# Ours, not the author's.
injuries: markers       # or ladder
suggested: {move: 6, deploy: 6, turns: 6, roll_off: d6}
campaign:
  recovery: 4
  winner_recovery: 3
  recovery_die: d6
  experience: 1
  winner_experience: 1  # on top of that
  promotion: 4
  might_gained: 2
  reinforcement: 10%    # of the side's first army
  loser_reinforcement: 40%
