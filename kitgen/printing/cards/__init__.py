"""Fits cards to their size, and places them on paper."""
