"""Measures blocks, and shares them out over columns and pages."""
