"""What a unit's card has in every edition."""
