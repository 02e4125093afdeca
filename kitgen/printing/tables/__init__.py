"""Sets tables."""
