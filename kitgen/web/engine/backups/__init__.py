"""Backs up all that the editor has in one file, and restores it."""
