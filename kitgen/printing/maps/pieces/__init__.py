"""The picture of each kind of terrain."""
