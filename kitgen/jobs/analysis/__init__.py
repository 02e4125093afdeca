"""Odds, rolls and their verification."""
