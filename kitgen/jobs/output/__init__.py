"""Delivers bytes to the output folder."""
