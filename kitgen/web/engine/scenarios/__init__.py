"""Scenarios in the editor: their files, making them up, and changing them."""
