"""What a scenario's objectives ask of a commander."""
