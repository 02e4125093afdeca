"""Scenarios, their tables, played games and campaigns, as plain data."""
