"""Makes up scenarios: draws a mission, lays out its table, and evens it for two armies."""
