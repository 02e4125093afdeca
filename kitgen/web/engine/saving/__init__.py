"""Changing files without losing anything: their text, their comments and their past."""
