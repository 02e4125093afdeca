"""What every edition has in common."""
