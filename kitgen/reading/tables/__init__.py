"""Finds the armies in a spreadsheet's cells."""
