"""The whole rules for a newcomer."""
