"""Lays out a flowchart."""
