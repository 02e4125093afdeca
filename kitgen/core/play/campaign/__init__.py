"""A campaign: its chart of battles, its results, and what they make of its armies."""
