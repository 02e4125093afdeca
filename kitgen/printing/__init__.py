"""Content blocks in, PDF and PNG bytes out. Nothing here knows the game."""
