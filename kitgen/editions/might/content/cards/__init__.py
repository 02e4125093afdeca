"""A Might card: the front spares the player every comparison, and the back gives its odds."""
