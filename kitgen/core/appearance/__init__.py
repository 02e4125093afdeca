"""Colours, faction badges and pictures."""
