"""Whole pages: type size, header, footer and choice of typesetter."""
