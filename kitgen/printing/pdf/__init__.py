"""Writes and joins PDF files."""
