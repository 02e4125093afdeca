"""Dice, badges, diagrams, counters and measures."""
