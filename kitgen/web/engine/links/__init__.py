"""Shares an army by a link, and shows and keeps one that comes by a link."""
