"""What whole games have in common: the table, the figures, where to go, and who wins."""
