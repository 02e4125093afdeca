"""Picks a legal force from a collection."""
