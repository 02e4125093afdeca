"""A unit card's two faces."""
