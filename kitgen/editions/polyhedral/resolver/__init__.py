"""Play with dice, as a second opinion on the odds."""
