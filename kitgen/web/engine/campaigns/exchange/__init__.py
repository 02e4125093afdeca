"""Starts campaigns, and copies them between workspaces."""
