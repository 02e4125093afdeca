"""Checks a roster's values against its rules."""
