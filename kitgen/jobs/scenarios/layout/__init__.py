"""Lays terrain out on a table, as a player would."""
