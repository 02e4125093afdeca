"""Printable battle kits for Deathzap."""
