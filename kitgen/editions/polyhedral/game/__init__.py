"""Whole polyhedral games. Tactics weigh the odds; the resolver rolls every die."""
