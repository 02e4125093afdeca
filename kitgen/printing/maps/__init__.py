"""Maps of a games table: its terrain, the signs of play, and the key."""
