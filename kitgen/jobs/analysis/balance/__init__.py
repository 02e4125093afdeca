"""Is this game fair? Many played games, and changes that would even them."""
