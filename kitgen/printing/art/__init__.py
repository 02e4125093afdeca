"""Silhouettes, weapon icons and faction patterns, all drawn as vectors."""
