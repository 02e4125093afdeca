"""Fonts, and breaking text into lines."""
