"""Reads a campaign file."""
