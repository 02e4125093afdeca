"""Shares an army or a scenario by a link, and shows and keeps one that comes by a link."""
