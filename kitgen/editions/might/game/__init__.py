"""Whole Might games. Tactics weigh the odds; the resolver rolls every die."""
