"""Armies as forms: reading, checking, changing and exchanging them."""
