"""Applies what the player does to one scenario."""
